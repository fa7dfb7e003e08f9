"""Measures speed and memory, and prints Markdown. `make bench` first builds what it needs."""

import argparse
import os
import sys
import time
from pathlib import Path

from benchmarks.speed import machine, systems, texts
from benchmarks.speed.errors import BenchmarkError
from benchmarks.speed.plan import FULL, QUICK, Plan
from benchmarks.speed.processes import ONE_THREAD
from benchmarks.speed.report import verdicts
from benchmarks.speed.sections import SECTIONS
from benchmarks.speed.targets import Target
from cqe import CqeError
from cqe_server.cores import usable_cores


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("texts", type=Path, nargs="*", help='a sentence a line; in .jsonl, objects with a "text"')
    add("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS), help="default: all")
    add("--peers", nargs="*", choices=systems.PEERS, default=list(systems.PEERS))
    add("--workers", nargs="+", type=int, help="for throughput; default: 1, 2 and one a core")
    add("--tools", type=Path, default=Path("build/bench"), help="where `make bench` builds")
    add("--quick", action="store_true", help="tiny sizes, to check the harness")
    return parser.parse_args()


def make_plan(arguments: argparse.Namespace) -> Plan:
    sizes = QUICK if arguments.quick else FULL
    sentences = texts.read_texts(arguments.texts or [texts.SENTENCES])[: sizes.most_sentences]
    return Plan(
        sentences=sentences,
        warm_up_sentences=texts.read_texts([texts.WARM_UP]),
        sizes=sizes,
        tools=arguments.tools.absolute(),
        peers=arguments.peers,
        workers=sorted(set(arguments.workers or [1, 2, usable_cores()])),
    )


def main() -> None:
    arguments = parse_arguments()
    os.environ.update(ONE_THREAD)
    plan = make_plan(arguments)
    source = ", ".join(f"`{path.name}`" for path in arguments.texts or [texts.SENTENCES])
    print(machine.describe(plan, source), end="\n\n", flush=True)
    measured: dict[Target, float] = {}
    for name in arguments.sections:
        start = time.monotonic()
        findings = SECTIONS[name](plan)
        measured |= findings.measured
        print(findings, end="\n\n", flush=True)
        print(f"[{name} took {time.monotonic() - start:.0f} s]\n", file=sys.stderr)
    print(verdicts(measured))


if __name__ == "__main__":
    try:
        main()
    except (BenchmarkError, CqeError) as error:
        sys.exit(f"benchmark: {error}")
