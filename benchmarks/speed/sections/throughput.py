"""Texts a second from a saturated server, by workers and streams."""

from collections.abc import Mapping
from contextlib import ExitStack
from typing import NamedTuple

from benchmarks.speed.load import NOT_BUILT, Load, Outcome, is_built, load_of
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import Server, serving
from benchmarks.speed.targets import Target

TITLE = "Throughput"
STREAMS = (1, 8)


class Throughput(NamedTuple):
    texts_per_second: float
    front_cpu_ms: float


def measure(plan: Plan) -> Findings:
    if not is_built(plan):
        return Findings(TITLE, [NOT_BUILT])
    rows: list[list[str | float]] = []
    measured = {}
    with ExitStack() as stack:
        servers = {workers: stack.enter_context(serving(workers)) for workers in plan.workers}
        for server in servers.values():
            server.read(plan.warm_up())
        for kind in ("sentences", "paragraphs"):
            load = stack.enter_context(load_of(plan, paragraphs=kind == "paragraphs"))
            for streams in STREAMS:
                is_target = (kind, streams) == ("paragraphs", 1) and {1, 2} <= servers.keys()
                rounds = 2 if is_target else 1
                results = _compare(load, servers, streams, plan.sizes.load_seconds, rounds)
                fewest = results[plan.workers[0]].texts_per_second
                rows += [
                    [kind, streams, workers, rate, rate / fewest, front_cpu_ms]
                    for workers, (rate, front_cpu_ms) in results.items()
                ]
                if is_target:
                    measured[Target.TWO_WORKERS] = results[2].texts_per_second / fewest
    header = ["Texts", "Streams", "Workers", "Texts a second", "Speed-up", "Front's CPU ms a text"]
    return Findings(TITLE, [table(header, rows)], measured)


def _compare(
    load: Load, servers: Mapping[int, Server], streams: int, seconds: float, rounds: int
) -> dict[int, Throughput]:
    """A round runs the servers in order and then in reverse, which cancels a steady drift."""
    outcomes: dict[int, list[Outcome]] = {workers: [] for workers in servers}
    for workers in [*servers, *reversed(list(servers))] * rounds:
        outcomes[workers].append(load.saturate(servers[workers], streams, seconds))
    return {workers: _pool(each) for workers, each in outcomes.items()}


def _pool(outcomes: list[Outcome]) -> Throughput:
    answered = sum(each.answered for each in outcomes)
    return Throughput(
        answered / sum(each.seconds for each in outcomes),
        1000 * sum(each.front_cpu_seconds for each in outcomes) / answered,
    )
