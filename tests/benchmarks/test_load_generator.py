"""The load generator against a real server. Its own Go tests cover the schedule and the flags."""

import json
import subprocess

import pytest

from tests.support import PATIENCE, Server, make_certificates


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="module")
def server(certificates):
    with Server("--max-text-bytes", 100, *certificates.server_flags(mutual=True)) as server:
        yield server


@pytest.fixture
def identity(certificates):
    return ["-tls-cert", certificates.client_cert, "-tls-key", certificates.client_key]


@pytest.fixture
def load(tools, server, certificates, tmp_path):
    def run(texts, *flags):
        file = tmp_path / "texts.txt"
        file.write_text("\n".join(texts))
        limits = ["-count=10", f"-duration={PATIENCE}s", f"-timeout={PATIENCE}s"]
        target = ["-target", server.address, "-tls-ca", certificates.ca]
        command = [tools / "cqe-load", *limits, *target, *flags, file]
        return subprocess.run(command, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("pace", ["-window=2", "-rate=100"])
def test_it_sends_the_count_and_no_more(load, identity, server, pace):
    before = server.metric("cqe_requests_total")
    run = load(["It weighs 5 kg.", "It is heavy."], "-json", "-streams=3", pace, *identity)
    assert run.returncode == 0, run.stderr
    report = json.loads(run.stdout)
    assert (report["answered"], report["quantities"], report["unanswered"]) == (10, 5, 0)
    assert server.metric("cqe_requests_total") - before == 10


def test_failed_texts_are_counted_apart_and_fail_the_run(load, identity):
    run = load(["It weighs 5 kg.", "long " * 100], *identity)
    assert run.returncode == 1
    assert "answered    5 texts" in run.stdout
    assert 'failed      5 with "TEXT_TOO_LARGE"' in run.stdout


def test_a_server_that_refuses_the_handshake_is_named(load, server):
    run = load(["It weighs 5 kg."])
    assert (run.returncode, run.stdout) == (2, "")
    assert f"cannot use {server.address}" in run.stderr
