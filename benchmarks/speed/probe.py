"""Times one system, in a process and an environment of its own: python -I probe.py NAME [ADDRESS]

It reads blocks of texts from standard input, one text a line, with an empty line after each block.
After a block it prints a line for each text: the nanoseconds taken, and the number of quantities
found or -1 for a failure. It ends with its input. The Go and Java probes do the same.

The peers' environments hold nothing of this project, so this file imports none of it at the top.
"""

import importlib
import itertools
import os
import queue
import sys
import time
from collections.abc import Callable

FAILED = -1

CountQuantities = Callable[[str], int]


def load_library() -> CountQuantities:
    from cqe import Extractor

    extractor = Extractor()
    return lambda text: len(extractor.extract(text))


def load_client(address: str) -> CountQuantities:
    from cqe_client import Client

    outbox: queue.SimpleQueue[str] = queue.SimpleQueue()
    responses = Client(address).stream(iter(outbox.get, None))

    def round_trip(text: str) -> int:
        outbox.put(text)
        response = next(responses)
        return FAILED if response.HasField("error") else len(response.quantities)

    return round_trip


def load_paper() -> CountQuantities:
    parser = importlib.import_module("CQE.CQE").CQE()
    return lambda text: len(parser.parse(text))


def load_quantulum3() -> CountQuantities:
    parser = importlib.import_module("quantulum3.parser")
    return lambda text: len(parser.parse(text))


LOADERS: dict[str, Callable[..., CountQuantities]] = {
    "library": load_library,
    "client": load_client,
    "paper": load_paper,
    "quantulum3": load_quantulum3,
}


def time_call(count_quantities: CountQuantities, text: str) -> str:
    start = time.perf_counter_ns()
    try:
        found = count_quantities(text)
    except Exception:
        found = FAILED
    return f"{time.perf_counter_ns() - start} {found}\n"


def main(name: str, *arguments: str) -> None:
    # Whatever a system prints must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        count_quantities = LOADERS[name](*arguments)
    except Exception as error:  # A traceback would quote the source of a black box.
        sys.exit(f"{type(error).__name__}: {error}")
    lines = (line.decode().removesuffix("\n") for line in sys.stdin.buffer)
    while block := list(itertools.takewhile(bool, lines)):
        answers.writelines([time_call(count_quantities, text) for text in block])
        answers.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
