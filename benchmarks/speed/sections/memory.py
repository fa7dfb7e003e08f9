"""The resident memory of a worker and of the front process."""

import itertools

from benchmarks.speed import texts
from benchmarks.speed.plan import Plan
from benchmarks.speed.processes import resident_megabytes
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import serving
from benchmarks.speed.targets import Target


def measure(plan: Plan) -> Findings:
    source = texts.varied(plan.sentences, "memory")
    count, size = plan.sizes.load_texts, plan.sizes.largest_document
    with serving(workers=1) as server:
        pids = [*server.worker_pids, server.front_pid]
        ready = [resident_megabytes(pid) for pid in pids]
        server.read(itertools.islice(source, count))
        working = [resident_megabytes(pid) for pid in pids]
        server.read([texts.document(source, size)])
        peak = [resident_megabytes(pid, peak=True) for pid in pids]
    rows: list[list[str | float]] = [
        ["Ready", *ready],
        [f"After {count:,} sentences", *working],
        [f"At its peak, with a document of {size:,} bytes", *peak],
    ]
    header = ["Resident MB", "Worker", "Front"]
    return Findings("Memory", [table(header, rows)], {Target.WORKER_MEMORY: peak[0]})
