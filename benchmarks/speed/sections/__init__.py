"""One module for each section of the report. Each can run alone."""

from collections.abc import Callable

from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings
from benchmarks.speed.sections import (
    arrivals,
    classifier,
    documents,
    latency,
    memory,
    profile,
    start_up,
    throughput,
)

SECTIONS: dict[str, Callable[[Plan], Findings]] = {
    "latency": latency.measure,
    "throughput": throughput.measure,
    "arrivals": arrivals.measure,
    "documents": documents.measure,
    "start-up": start_up.measure,
    "memory": memory.measure,
    "classifier": classifier.measure,
    "profile": profile.measure,
}
