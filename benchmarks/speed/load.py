"""Drives the Go load generator."""

import contextlib
import itertools
import json
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.speed import texts
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.plan import Plan
from benchmarks.speed.server import Server

NOT_BUILT = "Not measured: the load generator needs Go."

# Only a stuck server waits this long.
_TIMEOUT = "2m"
# Texts in flight over all streams, for each worker: enough that none waits, yet quick to drain.
_WINDOW = 32


@dataclass(frozen=True)
class Outcome:
    answered: int
    seconds: float
    latency_ms: dict[str, float]
    front_cpu_seconds: float


def is_built(plan: Plan) -> bool:
    return (plan.tools / "cqe-load").exists()


@dataclass(frozen=True)
class Load:
    program: Path
    file: Path

    def saturate(self, server: Server, streams: int, seconds: float) -> Outcome:
        window = min(256, max(1, _WINDOW * len(server.worker_pids) // streams))
        return self._run(server, streams, seconds, f"-window={window}")

    def at_rate(self, server: Server, streams: int, seconds: float, rate: int) -> Outcome:
        return self._run(server, streams, seconds, f"-rate={rate}")

    def _run(self, server: Server, streams: int, seconds: float, pace: str) -> Outcome:
        flags = [f"-target={server.address}", f"-streams={streams}", f"-duration={seconds}s", pace]
        command = [str(self.program), "-json", f"-timeout={_TIMEOUT}", *flags, str(self.file)]
        front = psutil.Process(server.front_pid)
        before = front.cpu_times()
        run = subprocess.run(command, capture_output=True, text=True)
        after = front.cpu_times()
        if run.returncode:
            raise BenchmarkError(f"the load generator failed: {run.stderr or run.stdout}")
        report = json.loads(run.stdout)
        return Outcome(
            report["answered"],
            report["seconds"],
            report["latency_ms"],
            after.user + after.system - before.user - before.system,
        )


@contextlib.contextmanager
def load_of(plan: Plan, *, paragraphs: bool) -> Iterator[Load]:
    source = texts.varied(plan.sentences, "load")
    if paragraphs:
        source = texts.paragraphs(source)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "texts.txt")
        file.write_text("\n".join(itertools.islice(source, plan.sizes.load_texts)), "utf-8")
        yield Load(plan.tools / "cqe-load", file)
