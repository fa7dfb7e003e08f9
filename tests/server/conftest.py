import pytest

from tests.server.helpers import FAULTS, Connection, Gate
from tests.support import Server, wait_until


@pytest.fixture(scope="session")
def shared_server():
    with Server(workers=2, env=FAULTS) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A server with default limits and two idle workers, whatever the last test did to them."""
    wait_until(lambda: shared_server.metric("cqe_queue_depth") == 0, "an empty queue")
    wait_until(lambda: len(shared_server.worker_pids()) == 2, "two workers")
    wait_until(lambda: shared_server.metric("cqe_workers") == 2, "two workers")
    return shared_server


@pytest.fixture
def connection(server):
    with Connection(server.address) as connection:
        yield connection


@pytest.fixture
def gate(tmp_path):
    gate = Gate(tmp_path)
    yield gate
    gate.open()
