"""The systems to time, and the harness's end of the probe that runs each."""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, NamedTuple

from benchmarks.speed import probe
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.plan import Plan
from benchmarks.speed.processes import child_environment

LIBRARY = "CQE server's library"
PAPER = "the paper's code"
QUANTULUM3 = "quantulum3"
PEERS = {"paper": PAPER, "quantulum3": QUANTULUM3}


@dataclass(frozen=True)
class System:
    name: str
    command: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=dict)
    warm_up_calls: int | None = None

    @property
    def is_peer(self) -> bool:
        return self.name in PEERS.values()


def in_process(plan: Plan) -> list[System]:
    """Our library, and then the peers."""
    systems = [System(LIBRARY, _python_probe(sys.executable, "library"))]
    for peer in plan.peers:
        python, locale = plan.tools / peer / "bin" / "python", plan.tools / peer / "locale"
        if not python.exists():
            raise BenchmarkError(f"{python} is missing: run `make bench`, or give --peers no name")
        environment = {"LOCPATH": str(locale)} if locale.exists() else {}
        systems.append(System(PEERS[peer], _python_probe(python, peer), environment))
    return systems


def clients(plan: Plan) -> list[System]:
    """Python's, and Go's and Java's if they were built. Each needs a server's address."""
    systems = [System("Python", _python_probe(sys.executable, "client"))]
    go, java = plan.tools / "round-trips", plan.tools / "java"
    if go.exists():
        systems.append(System("Go", [go]))
    if (java / "RoundTrips.class").exists():
        command = ["java", "-classpath", f"{java}:{java}/*", "RoundTrips"]
        systems.append(System("Java", command, warm_up_calls=plan.sizes.java_warm_up_calls))
    return systems


def _python_probe(python: str | Path, name: str) -> list[str | Path]:
    # The paper's package shares our name. -I keeps the checkout off its import path.
    return [python, "-I", "-W", "ignore", probe.__file__, name]


class Call(NamedTuple):
    seconds: float
    quantities: int | None  # None if the call failed.


@dataclass(frozen=True)
class Probe:
    system: System
    process: subprocess.Popen[bytes]
    messages: IO[bytes]

    def time(self, texts: Sequence[str]) -> list[Call]:
        """A peer may fail on a text. If we do, the run stops: a quick error would flatter us."""
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write("".join(f"{text}\n" for text in [*texts, ""]).encode())
            self.process.stdin.flush()
        calls = []
        for text in texts:
            if not (answer := self.process.stdout.readline()):
                self.messages.seek(0)
                said = self.messages.read().decode(errors="replace").strip()
                raise BenchmarkError(f"the probe of {self.system.name} ended: {said[-2000:]}")
            nanoseconds, found = map(int, answer.split())
            if found == probe.FAILED and not self.system.is_peer:
                raise BenchmarkError(f"{self.system.name} failed on {text[:200]!r}")
            calls.append(Call(nanoseconds / 1e9, None if found == probe.FAILED else found))
        return calls


@contextlib.contextmanager
def running(system: System, *arguments: str) -> Iterator[Probe]:
    with (
        tempfile.TemporaryDirectory() as empty_folder,
        tempfile.TemporaryFile() as messages,
        subprocess.Popen(
            [*system.command, *arguments],
            cwd=empty_folder,
            env={**child_environment(), **system.environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=messages,
        ) as process,
    ):
        try:
            yield Probe(system, process, messages)
        finally:
            process.kill()
            assert process.stdin
            with contextlib.suppress(BrokenPipeError):
                process.stdin.close()
