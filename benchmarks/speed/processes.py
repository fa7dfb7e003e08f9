"""What the server and the probes share: their environment, and how their memory is read."""

import os
import re
from pathlib import Path

from benchmarks.speed.errors import BenchmarkError

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def child_environment() -> dict[str, str]:
    """Default settings for every system, which includes caching bytecode, and one thread each."""
    inherited = os.environ.items()
    return {k: v for k, v in inherited if not k.startswith(("CQE_", "PYTHON"))} | ONE_THREAD


def resident_megabytes(pid: int, *, peak: bool = False) -> float:
    field = "VmHWM" if peak else "VmRSS"
    match = re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    if not match:
        raise BenchmarkError(f"process {pid} has died")
    return int(match[1]) * 1024 / 1e6
