"""Streams distinct sentences through a real server, and reports how much its memory grows.

Every sentence has new numbers and a new made-up word, which is what fills vocabularies and caches.
It exits with 1 if any process grows by 5% or more after the warm-up. It needs Linux's /proc.
"""

import argparse
import contextlib
import itertools
import json
import random
import re
import string
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from cqe_client import Client

MAX_GROWTH = 0.05
SAMPLES = 10

TEMPLATES = (
    "{Word} shares fell {small}% to ${large} after the report.",
    "{Word} raised about €{small} million from {whole} investors.",
    "The {word} weighs {large} pounds and is {small} m long.",
    "More than {whole} {word}s were sold for {small} euros each.",
    "Output at {Word} rose from {small} to {large} barrels per day.",
    "The {word} sample was held at {small} ± 0.2 °C for {whole} s.",
    "{Word} gained {small} pc, while its rival lost {large}.",
    "On 3 May, {Word} shipped order {whole}, a {small}kWh battery.",
)


def distinct_sentences() -> Iterator[str]:
    chance = random.Random(0)
    for serial, template in enumerate(itertools.cycle(TEMPLATES)):
        # The serial number, spelled in letters, keeps any two sentences apart.
        word = "".join(chance.choices(string.ascii_lowercase, k=3)) + "".join(
            "bdfaelmiot"[int(digit)] for digit in str(serial)
        )
        yield template.format(
            word=word,
            Word=word.title(),
            small=f"{chance.uniform(1, 99):.3f}",
            large=f"{chance.uniform(100, 99_999):,.2f}",
            whole=chance.randrange(3000, 10**7),
        )


@contextlib.contextmanager
def running_server(workers: int) -> Iterator[tuple[str, dict[str, int]]]:
    """Yield its address, and the id of each of its processes by name."""
    cqe = str(Path(sys.executable).with_name("cqe"))
    command = [cqe, "serve", "--host=127.0.0.1", "--port=0", f"--workers={workers}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr is not None
        relay = threading.Thread(target=sys.stderr.writelines, args=[server.stderr])
        try:
            processes = {"front": server.pid}
            for line in server.stderr:
                if not line.startswith("{"):
                    sys.exit(line)
                entry = json.loads(line)
                if entry["event"] == "worker ready":
                    processes[f"worker {len(processes)}"] = entry["worker"]
                elif entry["event"] == "ready":
                    relay.start()
                    yield entry["address"], processes
                    return
        finally:
            server.terminate()
            if relay.is_alive():
                relay.join()


def resident_mib(pid: int) -> float:
    match = re.search(r"VmRSS:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert match, f"process {pid} has died"
    return int(match[1]) / 1024


def send(client: Client, sentences: Iterator[str], count: int) -> int:
    """Return the number of quantities found."""
    quantities = 0
    for response in client.stream(itertools.islice(sentences, count)):
        if response.HasField("error"):
            sys.exit(f"a sentence failed: {response.error.reason}: {response.error.message}")
        quantities += len(response.quantities)
    return quantities


def print_row(label: str, cells: list[str]) -> None:
    print(f"{label:>10}", *(f"{cell:>14}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=300_000, help="measured after the warm-up")
    parser.add_argument("--warm-up", type=int, default=20_000)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()

    sentences = distinct_sentences()
    step = arguments.sentences // SAMPLES
    with running_server(arguments.workers) as (address, processes), Client(address) as client:
        print_row("sentences", [f"{name} MiB" for name in processes])
        quantities = 0
        samples = []
        for done, count in enumerate([arguments.warm_up, *[step] * SAMPLES]):
            quantities += send(client, sentences, count)
            samples.append([resident_mib(pid) for pid in processes.values()])
            print_row(f"{done * step:,}", [f"{size:.1f}" for size in samples[-1]])

    growths = [last / first - 1 for first, last in zip(samples[0], samples[-1], strict=True)]
    print_row("growth", [f"{growth:+.1%}" for growth in growths])
    print(f"{quantities:,} quantities found")
    if max(growths) >= MAX_GROWTH:
        sys.exit(f"memory grew by {MAX_GROWTH:.0%} or more")


if __name__ == "__main__":
    main()
