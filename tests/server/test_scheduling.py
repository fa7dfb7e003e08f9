import itertools
import time

import grpc
import pytest

from tests.server.helpers import KIB, MIB, Gate, failure, numbers, request
from tests.support import PATIENCE, wait_until


def settled(measure):
    """The value of `measure()` once it has stopped changing."""
    deadline = time.monotonic() + PATIENCE
    values = [None, measure()]
    while values[-1] != values[-2]:
        assert time.monotonic() < deadline, "it never settled"
        time.sleep(1)
        values.append(measure())
    return values[-1]


@pytest.mark.parametrize("size", [0, 10 * KIB, MIB])
def test_one_stream_keeps_every_worker_busy(server, connection, gate, size):
    with connection.open_stream() as (send, _):
        send(gate.request(size=size))
        send(gate.request(size=size))
        assert sorted(gate.wait_for_visitors(2)) == sorted(server.worker_pids())


def test_documents_on_every_worker_do_not_hold_up_shorter_texts(connection, gate):
    books = connection.start_batch(*[gate.request(size=500 * KIB)] * 4)
    gate.wait_for_visitors(2)
    assert numbers(connection.extract("5 kg")) == [5]
    assert numbers(connection.extract("5 kg".ljust(20 * KIB))) == [5]
    assert not books.done()


def test_a_real_document_shares_its_worker_with_a_sentence(server, connection):
    books = connection.start_batch(*[request("The box weighs 5 kg. " * 4000)] * 2)
    wait_until(lambda: server.metric("cqe_queue_depth") == 2)
    for _ in range(3):
        assert numbers(connection.extract("5 kg")) == [5]
    assert server.metric("cqe_queue_depth") == 2
    assert [len(each.quantities) for each in books.result().responses] == [4000, 4000]


def test_a_newcomer_takes_turns_with_bulk_work(server, connection, gate, tmp_path):
    bulk = connection.start_batch(*[gate.request()] * 50, *[request("It weighs 5 kg.")] * 900)
    gate.wait_for_visitors(2)
    (tmp_path / "second").mkdir()
    second_gate = Gate(tmp_path / "second")
    newcomer = connection.start_batch(*[second_gate.request()] * 40)
    wait_until(lambda: server.metric("cqe_queue_depth") == 990)
    gate.open()
    second_gate.wait_for_visitors(2)
    assert server.metric("cqe_queue_depth") > 900
    second_gate.open()
    assert (len(bulk.result().responses), len(newcomer.result().responses)) == (950, 40)


def test_a_client_that_floods_and_never_reads_is_held_back(server, connection):
    sent = 0

    def flood():
        nonlocal sent
        while sent < 20_000:
            sent += 1
            # The echoed id makes the responses as large as the requests.
            yield request("5 kg", "x" * 10 * KIB)

    call = connection.stub.Extract(flood(), timeout=PATIENCE)
    wait_until(lambda: sent)
    stalled_at = settled(lambda: sent)
    assert stalled_at < 2000
    assert numbers(connection.extract("7 kg")) == [7]

    for response in itertools.islice(call, stalled_at + 100):
        assert numbers(response) == [5]
    call.cancel()


def test_cancelled_work_is_dropped(server, connection, gate):
    with connection.open_stream() as (send, _):
        for _ in range(20):
            send(gate.request(size=5 * KIB))
        wait_until(lambda: server.metric("cqe_queue_depth") == 20)
    wait_until(lambda: server.metric("cqe_queue_depth") == 2)
    gate.open()
    wait_until(lambda: server.metric("cqe_queue_depth") == 0)
    assert len(gate.visitors()) == 2


def test_expired_work_is_dropped_even_if_a_worker_already_holds_it(server, connection, gate):
    held = connection.start_batch(gate.request(), gate.request())
    gate.wait_for_visitors(2)
    status, _ = failure(connection.batch, *[gate.request()] * 200, timeout=1)
    assert status == grpc.StatusCode.DEADLINE_EXCEEDED
    wait_until(lambda: server.metric("cqe_queue_depth") < 100)
    # The server's clock for the call started a moment after the client's.
    time.sleep(1)
    gate.open()
    held.result()
    wait_until(lambda: server.metric("cqe_queue_depth") == 0)
    assert len(gate.visitors()) == 2
