"""Runs `cqe serve` on a free loopback port."""

import contextlib
import json
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.processes import child_environment
from cqe_client import Client


@dataclass(frozen=True)
class Server:
    address: str
    front_pid: int
    worker_pids: list[int]

    def read(self, texts: Iterable[str]) -> None:
        with Client(self.address) as client:
            for response in client.stream(texts):
                if response.HasField("error"):
                    raise BenchmarkError(f"a text failed: {response.error.message}")


@contextlib.contextmanager
def serving(workers: int) -> Iterator[Server]:
    """Enter once it is ready."""
    cqe = str(Path(sys.executable).with_name("cqe"))
    command = [cqe, "serve", "--host=127.0.0.1", "--port=0", f"--workers={workers}"]
    environment = child_environment()
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        relay = threading.Thread(target=sys.stderr.writelines, args=[process.stderr])
        try:
            server = _await_ready(process.pid, process.stderr)
            relay.start()
            yield server
        finally:
            process.kill()  # Its workers die with it.
            if relay.is_alive():
                relay.join()


def _await_ready(pid: int, log: Iterable[str]) -> Server:
    worker_pids: list[int] = []
    other_lines = []
    for line in log:
        entry = json.loads(line) if line.startswith("{") else {}
        if entry.get("event") == "ready":
            return Server(entry["address"], pid, worker_pids)
        if entry.get("event") == "worker ready":
            worker_pids.append(entry["worker"])
        else:
            other_lines.append(line)
    raise BenchmarkError(f"the server did not start: {''.join(other_lines).strip()}")
