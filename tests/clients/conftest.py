import pytest

from cqe_client import Client
from tests.clients.blocking import BlockingAsyncClient
from tests.clients.scripted import ScriptedServer
from tests.support import PATIENCE


@pytest.fixture(params=[Client, BlockingAsyncClient], ids=["sync", "async"])
def connect(request):
    """Makes patient clients of each kind in turn, and closes them after the test."""
    clients = []

    def connect(target, **settings):
        patient = {"timeout": 3 * PATIENCE, "reconnect_timeout": PATIENCE}
        clients.append(request.param(target, **patient | settings))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


@pytest.fixture
def scripted():
    with ScriptedServer() as server:
        yield server
