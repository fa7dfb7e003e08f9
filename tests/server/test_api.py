import json
import shutil
import subprocess

import grpc
import pytest
from google.protobuf import descriptor_pool
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

import cqe
from cqe_client.v1 import quantity_pb2
from cqe_client.v1 import quantity_service_pb2 as pb
from tests.server.helpers import failure, numbers, request
from tests.support import PATIENCE

GOOD = request("It weighs 5 kg.", "good").SerializeToString()
BAD_MESSAGES = {
    "text not UTF-8": (b"\x0a\x03bad\x12\x045 \xffg", "bad", "INVALID_TEXT"),
    "id not UTF-8": (b"\x0a\x01\xff\x12\x015", "\ufffd", "INVALID_MESSAGE"),
    "not protobuf": (b"\xff\xff\xff", "", "INVALID_MESSAGE"),
    "bad option": (
        request("5", "bad", dimensions=["charm"]).SerializeToString(),
        "bad",
        "UNKNOWN_DIMENSION",
    ),
    "a bug of ours": (request("!raise", "bad").SerializeToString(), "bad", "INTERNAL"),
}


def test_the_papers_example_over_the_stream(connection):
    text = "In Europe, German DAX fell 0.4 pc, while the CAC40 in France gained 0.1."
    [response] = connection.stream(request(text))
    assert [
        (each.value.number, each.unit.name, each.unit.shared, each.change, list(each.concept.words))
        for each in response.quantities
    ] == [
        (0.4, "percentage", False, quantity_pb2.CHANGE_DOWN, ["German", "DAX"]),
        (0.1, "percentage", True, quantity_pb2.CHANGE_UP, ["CAC40", "France"]),
    ]


def test_responses_keep_their_order_whatever_their_size(connection):
    sizes = [100_000, 0, 10_000, 0, 0, 2000] * 5
    requests = [request(f"{n + 1} kg".ljust(size), str(n)) for n, size in enumerate(sizes)]
    expected = [(str(n), [n + 1]) for n in range(len(sizes))]
    assert [(each.id, numbers(each)) for each in connection.stream(*requests)] == expected
    assert [(each.id, numbers(each)) for each in connection.batch(*requests)] == expected


def test_a_response_does_not_wait_for_the_next_request(connection):
    with connection.open_stream() as (send, call):
        for number in (1, 2):
            send(request(f"{number} kg"))
            assert numbers(next(call)) == [number]


def test_empty_things_get_empty_answers(connection):
    assert connection.stream() == []
    assert connection.batch() == []
    assert connection.stream(request(""), request("")) == [pb.ExtractResponse()] * 2
    assert connection.batch(request("")) == [pb.ExtractResponse()]


@pytest.mark.parametrize(("bad", "id", "reason"), BAD_MESSAGES.values(), ids=BAD_MESSAGES)
def test_a_bad_message_between_two_good_ones_leaves_both_answered(connection, bad, id, reason):
    stream = connection.channel.stream_stream("/cqe.v1.QuantityService/Extract")
    streamed = map(pb.ExtractResponse.FromString, stream(iter([GOOD, bad, GOOD]), timeout=PATIENCE))
    batch = b"".join(b"\x0a" + bytes([len(each)]) + each for each in (GOOD, bad, GOOD))
    unary = connection.channel.unary_unary("/cqe.v1.QuantityService/BatchExtract")
    batched = pb.BatchExtractResponse.FromString(unary(batch, timeout=PATIENCE)).responses

    for before, refused, after in (streamed, batched):
        assert numbers(before) == numbers(after) == [5]
        assert (refused.id, refused.error.reason) == (id, reason)


@pytest.mark.parametrize("method", ["BatchExtract", "ListUnits"])
def test_a_call_that_is_not_protobuf_is_refused(connection, method):
    call = connection.channel.unary_unary(f"/cqe.v1.QuantityService/{method}")
    assert failure(call, b"\xff\xff\xff") == (grpc.StatusCode.INVALID_ARGUMENT, "INVALID_MESSAGE")


def test_info(connection, extractor):
    info = connection.info()
    assert (info.version, info.workers) == (cqe.__version__, 2)
    assert dict(info.models) == extractor.model_ids
    assert info.limits.max_text_bytes == 1024 * 1024
    assert info.limits.max_message_bytes >= 4 * info.limits.max_text_bytes


def test_list_units(connection, extractor):
    def names(**filters):
        response = connection.stub.ListUnits(pb.ListUnitsRequest(**filters))
        return [entry.unit.name for entry in response.units]

    assert names() == [entry.unit.name for entry in extractor.catalogue.entries()]
    assert names(dimension="length", spelling="km") == ["kilometre"]
    for unknown in ("charm", "é" * 100_000):
        refusal = failure(names, dimension=unknown)
        assert refusal == (grpc.StatusCode.INVALID_ARGUMENT, "UNKNOWN_DIMENSION")


def test_health(connection):
    assert connection.health() == connection.health("cqe.v1.QuantityService") == "SERVING"


def test_reflection_gives_the_whole_schema(connection):
    pool = descriptor_pool.DescriptorPool(ProtoReflectionDescriptorDatabase(connection.channel))
    extract = pool.FindServiceByName("cqe.v1.QuantityService").methods_by_name["Extract"]
    quantity = extract.output_type.fields_by_name["quantities"].message_type
    assert quantity.full_name == "cqe.v1.Quantity"


@pytest.mark.skipif(not shutil.which("grpcurl"), reason="grpcurl is not installed")
def test_grpcurl(server):
    call = ["-d", '{"text": "It weighs 5 kg."}', server.address, "cqe.v1.QuantityService/Extract"]
    output = subprocess.check_output(["grpcurl", "-plaintext", *call], timeout=PATIENCE)
    assert json.loads(output)["quantities"][0]["unit"]["name"] == "kilogram"
