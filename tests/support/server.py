"""Runs a real `cqe serve` on a free loopback port.

with Server("--max-streams", 2, workers=2) as server:
    Client(server.address).extract("5 kg")
"""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

# Seconds to wait for what should take a moment. Only a failing test waits this long.
PATIENCE = 120


def cqe_command(*arguments):
    return [str(Path(sys.executable).with_name("cqe")), *map(str, arguments)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what="a condition"):
    """Return the first true result of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Server:
    """Starts on creation. Entering it waits until it is ready, and leaving it stops it.

    To restart one on the same address, pass the old one's `port`.
    """

    def __init__(self, *flags, workers=1, port=0, env=None):
        own = {name: value for name, value in os.environ.items() if not name.startswith("CQE_")}
        self.process = subprocess.Popen(
            cqe_command("serve", "--workers", workers, "--port", port, "--metrics-port", 0, *flags),
            env=own | {"CQE_LOG_LEVEL": "debug"} | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.lines = []
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            self.wait_for("ready")
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def address(self):
        return self.wait_for("listening")["address"]

    @property
    def port(self):
        return int(self.address.rpartition(":")[2])

    @property
    def log(self):
        return "".join(self.lines)

    def events(self, name):
        entries = (json.loads(line) for line in self.lines if line.startswith("{"))
        return [entry for entry in entries if entry["event"] == name]

    def wait_for(self, name, count=1):
        """Return the log's `count`th event of this name, once there is one."""
        wait_until(lambda: len(self.events(name)) >= count or not self._reader.is_alive(), name)
        assert len(self.events(name)) >= count, f"the server ended before {name!r}:\n{self.log}"
        return self.events(name)[count - 1]

    def worker_pids(self):
        """The workers that are ready, as far as the log has told."""
        lost = {event["worker"] for event in self.events("worker lost")}
        return [
            each["worker"] for each in self.events("worker ready") if each["worker"] not in lost
        ]

    def metrics_page(self):
        address = self.wait_for("listening")["metrics_address"]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{address}/metrics", timeout=PATIENCE) as page:
            return page.read().decode()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.metrics_page())
        samples = (sample for family in families for sample in family.samples)
        return sum(each.value for each in samples if (each.name, each.labels) == (name, labels))

    def terminate(self):
        """Send SIGTERM, and do not wait."""
        self.process.send_signal(signal.SIGTERM)

    def stop(self):
        """Drain it, and return its exit status."""
        self.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        return self.wait()

    def wait(self):
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self._reader.join(PATIENCE)

    def _read_log(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)
