"""Counts the cores that this process may use."""

import math
import os
from pathlib import Path


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores it can be scheduled on, or its container's CPU limit if that is less."""
    if hasattr(os, "sched_getaffinity"):
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count() or 1
    return min(cores, _cpu_limit(cgroup) or cores)


def _cpu_limit(cgroup: Path) -> int | None:
    version_2 = ["cpu.max"]
    version_1 = ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]
    for names in (version_2, version_1):
        try:
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
        except OSError:
            continue
        # No limit is written "max" or "-1".
        return math.ceil(int(quota) / int(period)) if quota.isdigit() else None
    return None
