"""Where a worker's time goes, from samples of the stack.

A tracing profiler would charge for every call, and so blame the rules for the models' time.
"""

import itertools
import signal
import time
import traceback
from collections import Counter
from collections.abc import Sequence
from types import FrameType

from benchmarks.speed import texts
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from cqe import Extractor
from cqe_client.v1.quantity_service_pb2 import ExtractRequest
from cqe_server.messages import respond

INTERVAL_SECONDS = 0.001
HOTTEST = 8

# By the start of a module's name. A sample goes to the outermost stage on its stack.
STAGES = {
    "cqe.text": "Tokens and sentences",
    "cqe.masks": "Masks and numbers",
    "cqe.numbers": "Masks and numbers",
    "cqe.amounts": "Units, ranges and signs",
    "cqe.filters": "Filters",
    "cqe.syntax": "Parser: features and tree",
    "cqe.rules": "Noun units, bounds and trends",
    "cqe.concepts": "Concepts",
    "cqe.normalise": "Results and conversion",
    "cqe_server.messages.quantities": "Writing protobuf",
}
CLASSIFIER, NETWORK, OTHER = "Sense classifier", "Parser: the ONNX network", "Everything else"


def stage_of(modules: Sequence[str]) -> str:
    """`modules` are those of a stack's frames, outermost first."""
    if any(module.startswith("cqe.senses") for module in modules):
        return CLASSIFIER
    if any(module.startswith("onnxruntime") for module in modules):
        return NETWORK
    stages = (STAGES[start] for module in modules for start in STAGES if module.startswith(start))
    return next(stages, OTHER)


class Sampler:
    """Counts samples by stack. A stack is its frames' modules and functions, outermost first."""

    def __init__(self) -> None:
        self.stacks: Counter[tuple[tuple[str, str], ...]] = Counter()
        self._ticks = 0

    def __enter__(self) -> None:
        self._previous_handler = signal.signal(signal.SIGALRM, self._sample)
        self._start = time.perf_counter()
        signal.setitimer(signal.ITIMER_REAL, INTERVAL_SECONDS, INTERVAL_SECONDS)

    def __exit__(self, *_: object) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, self._previous_handler)

    def _sample(self, _signal: int, innermost: FrameType | None) -> None:
        # Signals that come during one native call merge, so count the ticks by the clock.
        ticks = int((time.perf_counter() - self._start) / INTERVAL_SECONDS)
        elapsed, self._ticks = ticks - self._ticks, ticks
        frames = [frame for frame, _ in traceback.walk_stack(innermost)][::-1]
        stack = tuple((f.f_globals.get("__name__", ""), f.f_code.co_qualname) for f in frames)
        self.stacks[stack] += elapsed


def measure(plan: Plan) -> Findings:
    extractor = Extractor()
    for text in plan.warm_up():
        extractor.extract(text)
    source = itertools.islice(texts.varied(plan.sentences, "profile"), plan.sizes.load_texts)
    requests = [ExtractRequest(text=text).SerializeToString() for text in source]
    sampler = Sampler()
    with sampler:
        for request in requests:
            _answer(extractor, request)

    stages: Counter[str] = Counter()
    functions: Counter[str] = Counter()
    for stack, samples in sampler.stacks.items():
        stages[stage_of([module for module, _ in stack])] += samples
        ours = [f"`{module}.{name}`" for module, name in stack if module.startswith("cqe")]
        if ours:
            functions[ours[-1]] += samples

    def rows(counts: Sequence[tuple[str, int]]) -> list[list[str | float]]:
        microseconds = 1e6 * INTERVAL_SECONDS / len(requests)
        return [[name, f"{n / stages.total():.1%}", round(n * microseconds)] for name, n in counts]

    columns = ["Share", "µs a sentence"]
    return Findings(
        "Where the time goes",
        [
            table(["Stage", *columns], rows([*stages.most_common(), ("All", stages.total())])),
            table(["Costliest functions", *columns], rows(functions.most_common(HOTTEST))),
        ],
    )


def _answer(extractor: Extractor, request: bytes) -> bytes:
    """What a worker does for one text, without its socket."""
    response = respond(extractor, ExtractRequest.FromString(request))
    if response.HasField("error"):
        raise BenchmarkError(f"a text failed: {response.error.message}")
    return response.SerializeToString()
