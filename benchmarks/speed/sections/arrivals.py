"""Latency when sentences arrive at a fixed rate, whether or not the server keeps up."""

from benchmarks.speed.load import NOT_BUILT, is_built, load_of
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Findings, table
from benchmarks.speed.server import serving

TITLE = "Latency at a fixed arrival rate"
STREAMS = 4
SHARES_OF_CAPACITY = (0.25, 0.5, 0.75)


def measure(plan: Plan) -> Findings:
    if not is_built(plan):
        return Findings(TITLE, [NOT_BUILT])
    workers = plan.workers[-1]
    rows: list[list[str | float]] = []
    with serving(workers) as server, load_of(plan, paragraphs=False) as load:
        server.read(plan.warm_up())
        saturated = load.saturate(server, STREAMS, plan.sizes.load_seconds)
        capacity = saturated.answered / saturated.seconds
        for share in SHARES_OF_CAPACITY:
            rate = max(1, round(share * capacity))
            latency = load.at_rate(server, STREAMS, plan.sizes.arrival_seconds, rate).latency_ms
            figures = (float(latency[name]) for name in ("median", "p90", "p99", "max"))
            rows.append([f"{share:.0%}", rate, *figures])
    header = ["Share of capacity", "Sentences a second", "Median ms", "p90 ms", "p99 ms", "Max ms"]
    setting = f"Workers: {workers}. Streams: {STREAMS}. Capacity: {capacity:,.0f} a second."
    return Findings(TITLE, [setting, table(header, rows)])
