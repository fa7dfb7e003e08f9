import math

import grpc
import pytest

from cqe_client.v1 import quantity_service_pb2 as pb
from tests.server.helpers import FAULTS, KIB, MIB, Connection, failure, numbers, request
from tests.support import Server, wait_until

RESOURCE_EXHAUSTED = grpc.StatusCode.RESOURCE_EXHAUSTED
GOOD = request("It weighs 5 kg.")


@pytest.fixture(scope="module")
def strict_server():
    flags = ["--max-text-bytes", 10_000, "--max-batch-size", 3, "--max-response-bytes", 2000]
    twins = {"CQE_MAX_STREAMS": "2", "CQE_MAX_TIMEOUT": "45.5", "CQE_MAX_QUEUE_BYTES": "5000"}
    with Server(*flags, env=FAULTS | twins) as server:
        yield server


@pytest.fixture
def strict(strict_server):
    wait_until(lambda: strict_server.metric("cqe_streams") == 0)
    with Connection(strict_server.address) as connection:
        yield connection


def test_info_reports_the_limits_from_flags_and_from_the_environment(strict):
    assert strict.info().limits == pb.Limits(
        max_text_bytes=10_000,
        max_batch_size=3,
        max_response_bytes=2000,
        max_streams=2,
        max_timeout={"seconds": 45, "nanos": 500_000_000},
        max_message_bytes=32 * MIB,
    )


def test_text_size_is_counted_in_bytes(strict):
    largest = "5 kg " + "é " * 3331 + "é"
    fits, refused, after = strict.stream(request(largest), request(largest + ".", "big"), GOOD)
    assert numbers(fits) == numbers(after) == [5]
    assert (refused.id, refused.error.reason) == ("big", "TEXT_TOO_LARGE")
    assert "10000 bytes (max_text_bytes)" in refused.error.message


def test_a_text_far_over_the_limit_waits_for_no_worker(server, connection, gate):
    held = connection.start_batch(*[gate.request(size=100 * KIB)] * 2)
    gate.wait_for_visitors(2)
    refused, after = connection.stream(request("5 kg " * 4 * MIB), GOOD)
    assert refused.error.reason == "TEXT_TOO_LARGE"
    assert numbers(after) == [5]
    assert not held.done()


def test_only_the_transports_cap_ends_a_stream(connection):
    too_large = request("x" * connection.info().limits.max_message_bytes)
    assert failure(connection.stream, too_large) == (RESOURCE_EXHAUSTED, None)
    assert numbers(connection.extract("5 kg")) == [5]


def test_batch_size(strict):
    assert len(strict.batch(*[GOOD] * 3)) == 3
    refusal = failure(strict.batch, *[GOOD] * 4)
    assert refusal == (grpc.StatusCode.INVALID_ARGUMENT, "BATCH_TOO_LARGE")


def test_a_request_cannot_raise_the_response_limit_past_the_servers(strict):
    refused, after = strict.stream(request("It is 5 kg. " * 50, max_response_bytes=MIB), GOOD)
    assert refused.error.reason == "RESPONSE_TOO_LARGE"
    assert "max_response_bytes is 2000" in refused.error.message
    assert numbers(after) == [5]


def test_a_batch_too_large_for_a_stock_stub_loses_only_its_largest_answer(server, connection):
    # A long concept makes a large response from little work.
    texts = [f"The {'x' * 1000} weighs 5 kg. " * count for count in (700, 800, 1, 700)]
    responses = connection.batch(*map(request, texts))
    assert [each.error.reason for each in responses] == ["", "RESPONSE_TOO_LARGE", "", ""]

    with Connection(server.address, options=[("grpc.max_receive_message_length", -1)]) as roomy:
        responses = roomy.batch(*(request(text, max_response_bytes=8 * MIB) for text in texts))
    assert [len(each.quantities) for each in responses] == [700, 800, 1, 700]


def test_streams(strict, strict_server):
    with strict.open_stream(), strict.open_stream():
        wait_until(lambda: strict_server.metric("cqe_streams") == 2)
        assert failure(strict.stream, GOOD) == (RESOURCE_EXHAUSTED, "TOO_MANY_STREAMS")
        assert numbers(strict.extract("5 kg")) == [5]
        assert strict.health() == "SERVING"
    wait_until(lambda: strict_server.metric("cqe_streams") == 0)
    assert len(strict.stream(GOOD)) == 1


def test_an_overloaded_call_is_refused_and_a_smaller_one_is_not(strict, gate):
    held = strict.start_batch(gate.request(size=8000))
    gate.wait_for_visitors()
    large = request("5 kg".ljust(8000))
    assert failure(strict.batch, large) == (RESOURCE_EXHAUSTED, "OVERLOADED")
    assert numbers(strict.extract("5 kg")) == [5]
    gate.open()
    held.result()
    assert numbers(strict.batch(large)[0]) == [5]


def test_a_requests_own_timeout(connection):
    hurried = request("It weighs 5 kg. " * 20_000, timeout={"nanos": 1_000_000})
    refused, after = connection.stream(hurried, GOOD)
    assert refused.error.reason == "TIMEOUT"
    assert refused.error.code == grpc.StatusCode.DEADLINE_EXCEEDED.value[0]
    assert numbers(after) == [5]


AWKWARD_TEXTS = {
    "1,000 numbers": "The weights were " + ", ".join(f"{n} kg" for n in range(1, 1001)),
    "no full stop": "the crate weighs 5 kg and then " * 3300,
    "400 digits": f"It costs ${'9' * 400}, or {'1' * 400}.5 kg.",
    "dollar signs": "$" * 100_000 + "5",
    "brackets": "(" * 100_000 + "5 kg",
    "overflow": "It is 1e999 m, or -1e999 m, or 1e308 light-years, or 1e300 trillion dollars.",
    "division by zero": "Add 1/0 cup, or 0/0 of it, or 5 ± 1e999 kg.",
}


def floats_in(message):
    for field, value in message.ListFields():
        for item in value if field.is_repeated else [value]:
            if field.message_type:
                yield from floats_in(item)
            elif isinstance(item, float):
                yield item


@pytest.mark.parametrize("text", AWKWARD_TEXTS.values(), ids=AWKWARD_TEXTS)
def test_awkward_text_is_answered_with_finite_numbers(connection, text):
    response = connection.extract(text + "\n\nThe box weighs 7 kg.")
    assert numbers(response)[-1] == 7
    assert all(map(math.isfinite, floats_in(response)))
