"""The time from starting a process to its first answer."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from benchmarks.speed import systems
from benchmarks.speed.plan import Plan
from benchmarks.speed.processes import resident_megabytes
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import serving
from benchmarks.speed.targets import Target

FIRST_TEXT = "Oil rose 2% to $58 a barrel."


class Start(NamedTuple):
    seconds: float
    megabytes: float


def measure(plan: Plan) -> Findings:
    servers = {f"`cqe serve --workers {n}`": partial(_start_server, n) for n in plan.workers}
    libraries = {each.name: partial(_start_library, each) for each in systems.in_process(plan)}
    starters: dict[str, Callable[[], Start]] = {**servers, **libraries}
    starts: dict[str, list[Start]] = {name: [] for name in starters}
    for _ in range(plan.sizes.starts):
        for name, start in starters.items():
            starts[name].append(start())

    medians = {name: statistics.median_low(each) for name, each in starts.items()}
    measured = {}
    if paper := medians.get(systems.PAPER):
        measured[Target.START_UP] = max(medians[name].seconds for name in servers) / paper.seconds
    header = ["", "Seconds to the first answer", "Resident MB then, all processes"]
    rows = [(name, start.seconds, start.megabytes) for name, start in medians.items()]
    return Findings("Start-up", [table(header, rows)], measured)


def _start_server(workers: int) -> Start:
    start = time.perf_counter()
    with serving(workers) as server:
        server.read([FIRST_TEXT])
        seconds = time.perf_counter() - start
        return Start(seconds, sum(map(resident_megabytes, [server.front_pid, *server.worker_pids])))


def _start_library(system: systems.System) -> Start:
    start = time.perf_counter()
    with systems.running(system) as probe:
        probe.time([FIRST_TEXT])
        return Start(time.perf_counter() - start, resident_megabytes(probe.process.pid))
