"""How time grows with the length of a text, up to the size limit."""

import itertools
import statistics
import time
from collections.abc import Callable, Iterable

from benchmarks.speed import texts
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import serving
from benchmarks.speed.targets import Target
from cqe import Extractor
from cqe_client import Client, raise_for_error

SMALLEST = 1000


def measure(plan: Plan) -> Findings:
    sizes = [plan.sizes.largest_document]
    while sizes[0] // 10 >= SMALLEST:
        sizes.insert(0, sizes[0] // 10)
    documents = _documents(plan, sizes)
    extractor = Extractor()
    with serving(workers=1) as server, Client(server.address) as client:
        readers: list[Callable[[str], object]] = [
            extractor.extract,
            lambda text: raise_for_error(client.extract(text)),
        ]
        times = [_mean_milliseconds(read, plan.warm_up(), documents) for read in readers]

    growths = [
        {longer: each[longer] / each[shorter] for shorter, longer in itertools.pairwise(sizes)}
        for each in times
    ]
    rows: list[list[str | float]] = [[size] for size in sizes]
    for each, growth in zip(times, growths, strict=True):
        for row, size in zip(rows, sizes, strict=True):
            row += [each[size], growth.get(size, "")]
    header = ["Bytes", "In process, ms", "÷ the row above", "From Python, ms", "÷ the row above"]
    worst = max(ratio for growth in growths for ratio in growth.values())
    return Findings("Documents", [table(header, rows)], {Target.TENFOLD_DOCUMENT: worst})


def _documents(plan: Plan, sizes: list[int]) -> list[tuple[int, str]]:
    """The largest, with as many bytes of each smaller size before it as after, to cancel drift."""
    *smaller, largest = sizes
    side = [size for size in smaller for _ in range(largest // 5 // size)]
    source = texts.varied(plan.sentences, "documents")
    return [(size, texts.document(source, size)) for size in [*side, largest, *reversed(side)]]


def _mean_milliseconds(
    read: Callable[[str], object], warm_up: Iterable[str], documents: list[tuple[int, str]]
) -> dict[int, float]:
    for text in warm_up:
        read(text)
    times: dict[int, list[float]] = {}
    for size, text in documents:
        start = time.perf_counter()
        read(text)
        times.setdefault(size, []).append(1000 * (time.perf_counter() - start))
    return {size: statistics.fmean(each) for size, each in times.items()}
