import json

import pytest
from typer.testing import CliRunner

from cqe_server.cli import app
from tests.support import Server


class Outcome:
    def __init__(self, result):
        self.status, self.out, self.err = result.exit_code, result.stdout, result.stderr

    @property
    def responses(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def address():
    with Server() as server:
        yield server.address


@pytest.fixture
def cqe():
    """Runs the command in this process."""

    def run(*arguments):
        # Wide enough that no usage error is wrapped.
        runner = CliRunner(env={"COLUMNS": "300"})
        return Outcome(runner.invoke(app, list(map(str, arguments)), catch_exceptions=False))

    return run


@pytest.fixture
def extract(cqe, address):
    """Runs `cqe extract` against one shared server, which spares each test loading the models."""
    return lambda *arguments: cqe("extract", "--server", address, *arguments)
