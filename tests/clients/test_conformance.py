"""Runs the conformance file, which all the clients share, against a real server."""

import json
from itertools import islice, repeat
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict, ParseDict

from cqe_client import raise_for_error
from cqe_client.v1 import quantity_service_pb2 as pb
from tests.support import PATIENCE, Server, free_port

SUITE = json.loads((Path(__file__).parents[2] / "clients/conformance.json").read_bytes())
CALLS = {
    "single": lambda client, requests: [client.extract(request) for request in requests],
    "batch": lambda client, requests: client.batch(requests),
    "stream": lambda client, requests: list(client.stream(requests)),
}


class RestartableServer:
    def __init__(self):
        self._port = free_port()
        self.address = f"127.0.0.1:{self._port}"
        self.start()

    def start(self):
        self.current = Server("--max-timeout", 3 * PATIENCE, port=self._port)


@pytest.fixture(scope="module")
def server():
    server = RestartableServer()
    try:
        server.current.wait_for("ready")
        yield server
    finally:
        assert server.current.stop() == 0, server.current.log


@pytest.fixture
def client(connect, server):
    return connect(server.address)


def expect(message, expected, name=""):
    match(MessageToDict(message, preserving_proto_field_name=True), expected, name)


def match(actual, expected, path):
    if isinstance(expected, dict):
        assert actual is not None, path
        for name, value in expected.items():
            match(actual.get(name), value, f"{path}.{name}")
    elif isinstance(expected, list):
        assert actual is not None, path
        if expected[-1] == "...":
            expected, actual = expected[:-1], actual[: len(expected) - 1]
        assert len(actual) == len(expected), path
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            match(*pair, f"{path}[{index}]")
    elif expected == "<set>":
        assert actual is not None, path
    elif expected == "<probability>":
        assert actual is not None and 0 <= actual <= 1, path
    else:
        assert actual == expected, path


def expect_native_offsets(text, quantities):
    for each in quantities:
        for span in (each.span, each.value.span, each.unit.span, *each.concept.spans):
            assert text[span.start : span.end] == span.text
        assert each.sentence.start <= each.span.start < each.span.end <= each.sentence.end


def fields_named(value, descriptor):
    """The schema's fields to which `value` gives a value, at any depth."""
    if isinstance(value, list):
        return {field for item in value for field in fields_named(item, descriptor)}
    if not isinstance(value, dict) or descriptor.GetOptions().map_entry:
        return set()
    fields = {descriptor.fields_by_name[name]: item for name, item in value.items() if item}
    return set(fields).union(*(fields_named(item, f.message_type) for f, item in fields.items()))


def fields_under(descriptor):
    if descriptor is None or descriptor.GetOptions().map_entry or descriptor.name == "Duration":
        return set()
    return set(descriptor.fields).union(*(fields_under(f.message_type) for f in descriptor.fields))


def test_no_section_is_skipped():
    sections = {"about", "cases", "info", "list_units", "large_document", "cancel", "restart"}
    assert set(SUITE) == sections


@pytest.mark.parametrize(
    ("part", "message"), [("request", pb.ExtractRequest), ("expect", pb.ExtractResponse)]
)
def test_the_cases_cover_every_field(part, message):
    covered = fields_named([case[part] for case in SUITE["cases"]], message.DESCRIPTOR)
    # The runners set and check the id themselves.
    assert {field.name for field in fields_under(message.DESCRIPTOR) - covered} == {"id"}


@pytest.mark.parametrize("call", CALLS)
def test_cases(client, call, subtests):
    requests = [
        ParseDict(case["request"], pb.ExtractRequest(id=case["name"])) for case in SUITE["cases"]
    ]
    for request, case in zip(requests, SUITE["cases"], strict=True):
        request.text *= case.get("repeat", 1)

    responses = CALLS[call](client, requests)

    for case, request, response in zip(SUITE["cases"], requests, responses, strict=True):
        with subtests.test(case["name"]):
            expect(response, {"id": case["name"], **case["expect"]})
            if not request.options.offset_encoding:
                expect_native_offsets(request.text, response.quantities)


def test_info(client):
    expect(client.info(), SUITE["info"]["expect"])


def test_list_units(client):
    scenario = SUITE["list_units"]
    expect(pb.ListUnitsResponse(units=client.list_units(**scenario["request"])), scenario["expect"])


def test_large_document(client):
    scenario = SUITE["large_document"]
    text = scenario["text"] * scenario["repeat"]
    assert len(text.encode()) == 2**20
    response = raise_for_error(client.extract(text))
    assert len(response.quantities) == scenario["quantities"]
    assert response.ByteSize() >= scenario["min_response_bytes"]
    expect_native_offsets(text, response.quantities)


def test_cancel(client):
    scenario = SUITE["cancel"]
    responses = client.stream(repeat(scenario["text"]))
    assert len(list(islice(responses, scenario["after"]))) == scenario["after"]
    responses.close()
    assert len(client.extract(scenario["text"]).quantities) == 1


def test_restart(client, server):
    scenario = SUITE["restart"]
    numbers = range(1, scenario["count"] + 1)
    requests = (pb.ExtractRequest(id=str(n), text=scenario["text"].format(n=n)) for n in numbers)
    stops = {scenario["terminate_after"]: Server.stop, scenario["kill_after"]: Server.kill}
    for n, response in zip(numbers, client.stream(requests), strict=True):
        expect(response, {"id": str(n), "quantities": [{"value": {"number": n}}]})
        if n in stops:
            stops[n](server.current)
            server.start()
