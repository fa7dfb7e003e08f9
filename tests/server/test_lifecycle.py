import os
import signal
import socket
from pathlib import Path

import grpc
import pytest
import typer

from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.cli import app
from cqe_server.cores import usable_cores
from tests.server.helpers import (
    FAULTS,
    Connection,
    failure,
    is_running,
    linux_only,
    numbers,
    request,
)
from tests.support import Server, make_certificates, wait_until

SHUTTING_DOWN = (grpc.StatusCode.UNAVAILABLE, "SHUTTING_DOWN")


def test_workers_start_together_and_health_waits_for_them(gate):
    server = Server(workers=2, env=FAULTS | {"START_GATE": str(gate.folder)})
    try:
        gate.wait_for_visitors(2)
        with Connection(server.address) as connection:
            assert connection.health() == "NOT_SERVING"
            assert connection.health("cqe.v1.QuantityService") == "NOT_SERVING"
            early = connection.start_batch(request("5 kg"))
            gate.open()
            server.wait_for("ready")
            assert connection.health() == "SERVING"
            assert numbers(early.result().responses[0]) == [5]
    finally:
        server.stop()


@linux_only
def test_a_signal_during_warm_up_ends_everything(gate):
    server = Server(env=FAULTS | {"START_GATE": str(gate.folder)})
    [worker] = gate.wait_for_visitors()
    server.process.send_signal(signal.SIGINT)
    assert server.wait() == 0
    assert not is_running(worker)


@linux_only
def test_the_front_process_loads_no_model_code(server):
    def libraries(pid):
        return Path(f"/proc/{pid}/maps").read_text()

    assert "numpy" in libraries(server.worker_pids()[0])
    assert "numpy" not in libraries(server.process.pid)


def test_sigterm_answers_what_was_accepted_then_tells_streams_to_reconnect(gate):
    with (
        Server(env=FAULTS) as server,
        Connection(server.address) as connection,
        connection.open_stream() as (send, busy),
        connection.open_stream() as (_, idle),
    ):
        health = connection.watch_health()
        assert next(health) == "SERVING"
        for each in [gate.request(), *(request(f"{n} kg") for n in range(1, 31))]:
            send(each)
        gate.wait_for_visitors()
        batch = connection.start_batch(request("7 kg"))
        wait_until(lambda: server.metric("cqe_queue_depth") == 32)
        [worker] = server.worker_pids()

        # As a service manager does, signal every process.
        server.terminate()
        os.kill(worker, signal.SIGTERM)
        assert next(health) == "NOT_SERVING"
        assert failure(next, idle) == SHUTTING_DOWN
        assert failure(connection.stream, request("5 kg"))[0] == grpc.StatusCode.UNAVAILABLE
        wait_until(lambda: not accepts_connections(server.port), "the port to close")
        gate.open()

        assert [numbers(next(busy)) for _ in range(31)] == [[], *([n] for n in range(1, 31))]
        assert failure(next, busy) == SHUTTING_DOWN
        assert numbers(batch.result().responses[0]) == [7]
        assert server.wait() == 0
        assert not is_running(worker)
        assert not server.events("worker lost") + server.events("drain timed out")


def accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize(("drain_timeout", "signals"), [(0.5, 1), (1000, 2)])
def test_a_drain_ends_at_its_timeout_or_at_a_second_signal(gate, drain_timeout, signals):
    flags = ["--drain-timeout", drain_timeout, "--max-timeout", 1000]
    with Server(*flags, env=FAULTS) as server, Connection(server.address) as connection:
        stuck = connection.start_batch(gate.request())
        gate.wait_for_visitors()
        for _ in range(signals):
            server.terminate()
            server.wait_for("draining")
        assert server.wait() == 0
        assert stuck.code() == grpc.StatusCode.UNAVAILABLE
        assert all(line.startswith("{") for line in server.lines)


def test_a_units_file_reaches_the_workers_and_the_listing(tmp_path):
    units = tmp_path / "units.toml"
    units.write_text('version = 1\n[units.smoot]\ndimension = "length"\nwords = ["smoots"]\n')
    with Server("--units", units) as server, Connection(server.address) as connection:
        [quantity] = connection.extract("The bridge is 364 smoots long.").quantities
        [entry] = connection.stub.ListUnits(pb.ListUnitsRequest(spelling="smoots")).units
    assert (quantity.unit.name, quantity.unit.dimension) == ("smoot", "length")
    assert entry.unit.name == "smoot"


def refusal_to_start(*flags, **arguments):
    server = Server(*flags, env={"CQE_LOG_LEVEL": "info"}, **arguments)
    assert server.wait() == 2
    [line] = server.lines
    return line


def test_a_port_in_use_is_one_line(server):
    line = refusal_to_start(port=server.port)
    assert f"cannot listen on {server.address}: Address already in use" in line
    assert "already in use" in refusal_to_start("--host", "localhost", port=server.port)
    assert "cannot serve metrics" in refusal_to_start("--metrics-port", server.port)


def test_a_bad_certificate_is_one_line(tmp_path):
    files = make_certificates(tmp_path)
    line = refusal_to_start("--tls-cert", files.server_cert, "--tls-key", files.client_key)
    assert "key values mismatch" in line
    assert "--tls-key" in refusal_to_start("--tls-client-ca", files.ca)


def test_a_pipeline_that_workers_cannot_load_is_one_line():
    assert "no_such_pipeline" in refusal_to_start("--pipeline", "no_such_pipeline", workers=2)


def test_a_missing_units_file_is_one_line(tmp_path):
    assert "absent.toml" in refusal_to_start("--units", tmp_path / "absent.toml")


def test_every_flag_has_a_twin_and_is_documented():
    manual = (Path(__file__).parents[2] / "docs/operations.md").read_text()
    for flag in typer.main.get_command(app).commands["serve"].params:
        assert flag.envvar == f"CQE_{flag.name.upper()}"
        assert f"`{flag.opts[0]}`" in manual


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000\n"}, 8),
        ({"cpu.max": "250000 100000\n"}, 3),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "1600000 100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "200000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 2),
    ],
)
def test_the_default_worker_count_honours_a_cpu_limit(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert usable_cores(tmp_path) == cores
