import contextlib
import dataclasses
import logging
import os
from pathlib import Path
from unittest.mock import Mock

import grpc
import pytest
from cryptography.hazmat.primitives import serialization

from cqe_server.errors import ServerSetupError
from cqe_server.settings import ServerSettings, TlsFiles
from cqe_server.tls import server_credentials
from cqe_server.transport import listen
from tests.server.helpers import MIB, Connection, failure, linux_only, numbers, request
from tests.support import Server, make_certificates, wait_until


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("ours"))


def is_admitted(server, credentials):
    with Connection(server.address, credentials) as connection:
        try:
            return numbers(connection.extract("5 kg")) == [5]
        except grpc.RpcError as error:
            assert error.code() == grpc.StatusCode.UNAVAILABLE
            return False


def test_tls(certificates):
    with Server(*certificates.server_flags()) as server:
        assert is_admitted(server, certificates.channel_credentials())
        assert not is_admitted(server, None)


def test_mutual_tls_refuses_a_client_with_no_certificate_or_a_strangers(certificates, tmp_path):
    stranger = dataclasses.replace(make_certificates(tmp_path), ca=certificates.ca)
    with Server(*certificates.server_flags(mutual=True)) as server:
        assert is_admitted(server, certificates.channel_credentials(mutual=True))
        assert not is_admitted(server, certificates.channel_credentials())
        assert not is_admitted(server, stranger.channel_credentials(mutual=True))
        assert not is_admitted(server, None)
        assert server.metric("cqe_requests_total") == 1


@pytest.mark.parametrize("role", ["cert", "key", "client_ca"])
@pytest.mark.parametrize("content", [None, b"", b"not PEM \xff"])
def test_a_bad_tls_file_is_named(certificates, tmp_path, role, content):
    bad = tmp_path / "bad.pem"
    if content is not None:
        bad.write_bytes(content)
    good = {"cert": certificates.server_cert, "key": certificates.server_key}
    with pytest.raises(ServerSetupError, match=r"bad\.pem"):
        server_credentials(TlsFiles(**good | {role: bad}))


def test_an_encrypted_key_is_refused_without_a_prompt(certificates, tmp_path):
    key = serialization.load_pem_private_key(certificates.server_key.read_bytes(), None)
    locked = tmp_path / "locked.key"
    lock = serialization.BestAvailableEncryption(b"secret")
    locked.write_bytes(
        key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, lock)
    )
    with pytest.raises(ServerSetupError, match="passphrase"):
        server_credentials(TlsFiles(cert=certificates.server_cert, key=locked))


@pytest.mark.parametrize(
    ("host", "secure", "warns"),
    [
        ("127.0.0.1", False, False),
        ("::1", False, False),
        ("localhost", False, False),
        ("0.0.0.0", False, True),
        ("::", False, True),
        ("0.0.0.0", True, False),
    ],
)
def test_the_warning_about_listening_beyond_loopback(certificates, caplog, host, secure, warns):
    tls = TlsFiles(cert=certificates.server_cert, key=certificates.server_key) if secure else None
    # A stand-in, so that the tests open no port to the network.
    with caplog.at_level(logging.WARNING):
        listen(Mock(), ServerSettings(host=host, port=0, tls=tls))
    assert caplog.messages == (["listening beyond loopback without TLS"] if warns else [])


def test_users_text_reaches_neither_logs_nor_metrics(server, connection):
    secret = "Rumpelstiltskin"
    faults_before = len(server.events("extraction failed"))
    connection.stream(
        request(f"{secret} weighs 5 kg.", secret),
        request(f"!raise {secret}", secret),
        request(secret * MIB, secret),
        request("5 kg", secret, convert_to=[secret]),
    )
    failure(connection.batch, *[request(secret)] * 2000)

    assert server.wait_for("extraction failed", faults_before + 1)["exception"] == "ValueError"
    wait_until(lambda: "BATCH_TOO_LARGE" in server.log)
    assert secret not in server.log + server.metrics_page()


def network_sockets(pid):
    """The local address and port of each TCP or UDP socket of a process, as /proc writes them."""
    owned = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            owned.add(os.fspath(descriptor.readlink()))
    tables = [
        path for path in Path("/proc/net").iterdir() if path.name.rstrip("6") in {"tcp", "udp"}
    ]
    rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
    return {tuple(row[1].split(":")) for row in rows if f"socket:[{row[9]}]" in owned}


@linux_only
def test_the_only_sockets_are_the_two_ports_on_loopback(server, connection):
    assert numbers(connection.extract("It costs 5 pounds.")) == [5]
    metrics_port = int(server.wait_for("ready")["metrics_address"].rpartition(":")[2])
    sockets = network_sockets(server.process.pid)
    assert {int(port, 16) for _, port in sockets} == {server.port, metrics_port}
    assert all(address.endswith("0100007F") for address, _ in sockets)
    assert [network_sockets(pid) for pid in server.worker_pids()] == [set(), set()]
