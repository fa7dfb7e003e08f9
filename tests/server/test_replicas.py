"""Two replicas, reached directly and through the nginx configuration in deploy/."""

import contextlib
import itertools
import os
import re
import shutil
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cqe_client import Client
from tests.server.helpers import numbers, request
from tests.support import PATIENCE, Server, free_port, wait_until

NGINX_CONFIG = Path(__file__).parents[2] / "deploy/nginx.conf"


@pytest.fixture(scope="module")
def replicas():
    """A test that restarts one puts the new one in the list."""
    servers = [Server(), Server()]
    try:
        for server in servers:
            server.wait_for("ready")
        yield servers
    finally:
        for server in servers:
            server.stop()


@contextlib.contextmanager
def directly(replicas):
    yield "ipv4:" + ",".join(replica.address for replica in replicas)


@contextlib.contextmanager
def through_nginx(replicas):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("nginx is not installed: apt-get install nginx")
    address = f"127.0.0.1:{free_port()}"
    ours = {"50050": address, "50051": replicas[0].address, "50052": replicas[1].address}
    config = re.sub(r"127\.0\.0\.1:(\d+)", lambda match: ours[match[1]], NGINX_CONFIG.read_text())
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(config)
        with subprocess.Popen([nginx, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as proxy:
            try:
                yield address
            finally:
                proxy.terminate()


@contextlib.contextmanager
def load(client):
    """Keep streams and single calls going, and check every answer."""
    enough = threading.Event()

    def counting():
        # The pause leaves a small machine some time to start the new replica in.
        return itertools.takewhile(lambda _: not enough.wait(0.002), itertools.count(1))

    def stream():
        sent = []
        requests = (sent.append(n) or request(f"{n} kg", str(n)) for n in counting())
        answers = [(each.id, numbers(each)) for each in client.stream(requests)]
        assert answers == [(str(n), [n]) for n in sent]

    def call():
        for n in counting():
            assert numbers(client.extract(f"{n} kg")) == [n]

    with ThreadPoolExecutor(4) as threads:
        callers = [threads.submit(caller) for caller in (stream, stream, stream, call)]
        try:
            yield callers
        finally:
            enough.set()
            for caller in callers:
                caller.result(PATIENCE)


@pytest.mark.parametrize("ending", [Server.stop, Server.kill])
@pytest.mark.parametrize("route", [directly, through_nginx])
def test_a_restart_of_one_replica_under_load_loses_nothing(replicas, route, ending):
    with route(replicas) as address, Client(address) as client, load(client) as callers:

        def wait_for_traffic(replica, count):
            goal = replica.metric("cqe_requests_total") + count
            wait_until(
                lambda: (
                    replica.metric("cqe_requests_total") >= goal
                    or any(caller.done() for caller in callers)
                ),
                "traffic",
            )

        for replica in replicas:
            wait_for_traffic(replica, 1)
        busiest = max(replicas, key=lambda replica: replica.metric("cqe_streams"))
        wait_for_traffic(busiest, 200)
        assert busiest.metric("cqe_streams") >= 1

        ending(busiest)
        successor = replicas[replicas.index(busiest)] = Server(port=busiest.port)
        successor.wait_for("ready")
        wait_for_traffic(successor, 1)
