"""Lets a test stop, hold or break a real worker. Python imports this first if it is on the path.

A text that starts with "!" is an order, and any other is extracted as usual.
"""

import os
import signal
import sys
import time
from pathlib import Path


def wait_for_removal(path):
    while path.exists():
        time.sleep(0.01)


def obey(order, argument):
    if order == "!crash":
        os.kill(os.getpid(), signal.SIGKILL)
    elif order == "!raise":
        raise ValueError(argument)
    elif order == "!visit":
        with Path(argument, "visits").open("a") as visits:
            print(os.getpid(), file=visits)
        wait_for_removal(Path(argument, "closed"))


def install():
    import cqe

    class FaultyExtractor(cqe.Extractor):
        def __init__(self, **arguments):
            if gate := os.environ.get("START_GATE"):
                obey("!visit", gate)
                if Path(gate, "broken").exists():
                    raise cqe.SetupError("the model has gone")
            super().__init__(**arguments)

        def iter_quantities(self, text, options=None):
            if text.startswith("!"):
                order, _, argument = text.strip().partition(" ")
                obey(order, argument)
                return []
            return super().iter_quantities(text, options)

    cqe.Extractor = FaultyExtractor


if "cqe_server.worker" in sys.orig_argv:
    install()
