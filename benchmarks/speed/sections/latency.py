"""One sentence at a time: in process beside the peers, and on a stream from each client."""

import statistics
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from benchmarks.speed import systems
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import serving
from benchmarks.speed.systems import LIBRARY, PAPER, QUANTULUM3, Call, Probe
from benchmarks.speed.targets import Target

# Short enough that all meet the same load, and long enough that each finds the CPU's caches warm.
TURN_SENTENCES = 25

# Whose time is divided by whose, and by which statistic.
_RATIOS = {
    Target.MEAN_TO_PAPER: (LIBRARY, PAPER, "mean"),
    Target.MEAN_TO_QUANTULUM3: (LIBRARY, QUANTULUM3, "mean"),
    Target.P99_TO_QUANTULUM3: (LIBRARY, QUANTULUM3, "p99"),
    Target.PYTHON_ROUND_TRIP: ("Python", QUANTULUM3, "median"),
    Target.GO_ROUND_TRIP: ("Go", QUANTULUM3, "median"),
    Target.JAVA_ROUND_TRIP: ("Java", QUANTULUM3, "median"),
}


class Milliseconds(NamedTuple):
    median: float
    mean: float
    p99: float


def summarise(calls: Sequence[Call]) -> Milliseconds:
    times = sorted(1000 * call.seconds for call in calls)
    nearest_rank = (99 * len(times) - 1) // 100
    return Milliseconds(statistics.median(times), statistics.fmean(times), times[nearest_rank])


def take_turns(probes: Sequence[Probe], sentences: Sequence[str]) -> dict[str, list[Call]]:
    """Every system reads every sentence once. Who goes first rotates."""
    calls: dict[str, list[Call]] = {probe.system.name: [] for probe in probes}
    for turn, start in enumerate(range(0, len(sentences), TURN_SENTENCES)):
        first = turn % len(probes)
        for probe in [*probes[first:], *probes[:first]]:
            calls[probe.system.name] += probe.time(sentences[start : start + TURN_SENTENCES])
    return calls


def measure(plan: Plan) -> Findings:
    libraries, clients = systems.in_process(plan), systems.clients(plan)
    with ExitStack() as stack:
        probes = [stack.enter_context(systems.running(library)) for library in libraries]
        for client in clients:
            # A server each, so that none has met the sentences before.
            server = stack.enter_context(serving(workers=1))
            probes.append(stack.enter_context(systems.running(client, server.address)))
        for probe in probes:
            warm_up = probe.time(plan.warm_up(probe.system.warm_up_calls))
            if not any(call.quantities for call in warm_up):
                raise BenchmarkError(f"{probe.system.name} found nothing while warming up")
        calls = take_turns(probes, plan.sentences)

    times = {name: summarise(each) for name, each in calls.items()}

    def row(name: str) -> list[str | float]:
        found = [call.quantities for call in calls[name] if call.quantities is not None]
        ratio = times[name].mean / times[LIBRARY].mean
        return [name, *times[name], ratio, sum(found), len(calls[name]) - len(found)]

    columns = ["Median ms", "Mean ms", "p99 ms", "Mean ÷ the library's", "Quantities", "Failures"]
    return Findings(
        "One sentence at a time",
        [
            table(["In process", *columns], (row(each.name) for each in libraries)),
            table(["Round trip on a stream", *columns], (row(each.name) for each in clients)),
        ],
        {
            target: getattr(times[ours], statistic) / getattr(times[peer], statistic)
            for target, (ours, peer, statistic) in _RATIOS.items()
            if ours in times and peer in times
        },
    )
