"""Shows that `cqe extract` needs no more memory for a long CSV file than for a short one.

    python -m benchmarks.csv_memory

It compares the peak resident memory of the command and its workers, together, on 10,000 and on
100,000 rows, and fails if the longer run needs over 10% more. Every id, number and name in the
file is new, so anything that is remembered for each of them shows.
"""

import argparse
import csv
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

SHORT, LONG = 10_000, 100_000
MOST_GROWTH = 0.10
SAMPLE_SECONDS = 1

TEMPLATES = ("{name} weighs {n} kg.", "{name} rose {n}%.", "{name} costs ${n}.")
NO_QUANTITY = "{name} is sold out."
_DIGITS_AS_LETTERS = str.maketrans("0123456789", "abdegiklor")


def write_rows(path: Path, count: int, every: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "text"])
        for n in range(count):
            name = "Xy" + str(n).translate(_DIGITS_AS_LETTERS)
            template = NO_QUANTITY if n % every else TEMPLATES[n // every % len(TEMPLATES)]
            rows.writerow([f"row-{n}", template.format(name=name, n=n + 0.5)])


def resident_bytes(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for each in (process, *process.children(recursive=True)):
            total += each.memory_info().rss
    return total


def peak_bytes(rows: int, every: int, workers: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "in.csv"), Path(folder, "out.csv")
        write_rows(source, rows, every)
        cqe = Path(sys.executable).with_name("cqe")
        process = psutil.Popen([cqe, "extract", "-i", source, "-o", result, f"--workers={workers}"])
        peak = 0
        while process.poll() is None:
            peak = max(peak, resident_bytes(process))
            time.sleep(SAMPLE_SECONDS)
        if process.returncode:
            sys.exit(f"the run on {rows:,} rows failed")
        found, expected = result.read_bytes().count(b"\n") - 1, len(range(0, rows, every))
        if found != expected:
            sys.exit(f"the run on {rows:,} rows gave {found:,} quantities, not {expected:,}")
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--every", type=int, default=1, help="one row in this many has a quantity")
    args = parser.parse_args()

    peaks = {}
    for rows in (SHORT, LONG):
        peaks[rows] = peak_bytes(rows, args.every, args.workers)
        print(f"{rows:>7,} rows: {peaks[rows] / 2**20:.1f} MiB", flush=True)
    growth = peaks[LONG] / peaks[SHORT] - 1
    print(f"growth: {growth:+.1%}")
    if growth > MOST_GROWTH:
        sys.exit(f"memory grew by more than {MOST_GROWTH:.0%}")


if __name__ == "__main__":
    main()
