import dataclasses
from decimal import Decimal
from enum import Enum

import grpc
import pytest

import cqe
from cqe_client.v1 import quantity_pb2
from cqe_client.v1 import quantity_service_pb2 as pb
from cqe_server.messages import error_response, respond
from cqe_server.messages.options import read_options
from cqe_server.messages.quantities import write_quantity
from tests.server.helpers import MIB, numbers, request

SPAN = cqe.Span(3, 7, "5 kg")
UNIT = cqe.Unit(
    "pound sterling",
    cqe.UnitKind.CURRENCY,
    "currency",
    "{GBP}",
    "GBP",
    SPAN,
    shared=True,
    confidence=0.75,
    alternatives=(cqe.Alternative("pound-mass", 0.25),),
)
NUMBER = cqe.Value(number=0.0, decimal=Decimal("0.0"), tolerance=0.0, span=SPAN)
RANGE = cqe.Value(range=cqe.Range(1e-7, 3e21, Decimal("1E-7"), Decimal("3E+21")))
BARE = cqe.Quantity(
    SPAN,
    cqe.Span(0, 9),
    cqe.Value(number=1 / 3),
    None,
    cqe.Change.DOWN,
    cqe.Bound.AT_MOST,
    cqe.Trend.UP,
    cqe.Role.DELTA,
)
FULL = dataclasses.replace(
    BARE,
    value=NUMBER,
    unit=UNIT,
    concept=cqe.Concept(("German", "DAX"), (SPAN, cqe.Span(9, 12, "DAX"))),
    si=cqe.Measurement(RANGE, UNIT),
    converted=cqe.Measurement(NUMBER, UNIT),
    rules=("one", "two"),
)


def assert_same(result, message):
    """Walk the schema, so that a field which either side gains must be written too."""
    fields = message.DESCRIPTOR.fields
    assert {field.name for field in fields} == {each.name for each in dataclasses.fields(result)}
    for field in fields:
        ours, theirs = getattr(result, field.name), getattr(message, field.name)
        if field.has_presence:
            assert message.HasField(field.name) == (ours is not None), field.name
        if ours is None:
            assert field.has_presence or theirs == ""
            continue
        for one, other in zip(ours, theirs, strict=True) if field.is_repeated else [(ours, theirs)]:
            if field.message_type:
                assert_same(one, other)
            elif isinstance(one, Enum):
                assert field.enum_type.values_by_number[other].name.endswith(f"_{one.name}")
            elif isinstance(one, Decimal):
                assert Decimal(other) == one and "E" not in other
            else:
                assert one == other


@pytest.mark.parametrize("quantity", [BARE, FULL], ids=["bare", "full"])
def test_a_message_holds_every_field_of_a_result(quantity):
    message = quantity_pb2.Quantity()
    write_quantity(message, quantity)
    assert_same(quantity, message)


def test_empty_options_are_the_librarys_defaults():
    assert read_options(pb.ExtractOptions()) == cqe.Options()


def test_every_option_is_read():
    message = pb.ExtractOptions(
        offset_encoding=pb.OFFSET_ENCODING_UTF16,
        decimal_separator=pb.DECIMAL_SEPARATOR_COMMA,
        unit_preferences={"$": "canadian dollar"},
        dimensions=["length"],
        explain=True,
        convert_to=["metre"],
        timeout={"seconds": 1, "nanos": 500_000_000},
    )
    assert read_options(message) == cqe.Options(
        offset_encoding=cqe.OffsetEncoding.UTF16,
        decimal_separator=cqe.DecimalSeparator.COMMA,
        unit_preferences={"$": "canadian dollar"},
        dimensions=("length",),
        explain=True,
        convert_to=("metre",),
        timeout=1.5,
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"offset_encoding": 99}, "INVALID_OPTION"),
        ({"decimal_separator": 99}, "INVALID_OPTION"),
        ({"max_response_bytes": -1}, "INVALID_OPTION"),
        ({"timeout": {"seconds": -1}}, "INVALID_OPTION"),
        ({"convert_to": ["smoot per moment"]}, "UNKNOWN_UNIT"),
        ({"dimensions": ["charm"]}, "UNKNOWN_DIMENSION"),
    ],
)
def test_a_bad_option_is_the_responses_error(extractor, options, reason):
    response = respond(extractor, request("5 kg", "a", **options))
    assert (response.id, response.error.reason) == ("a", reason)
    assert response.error.code == grpc.StatusCode.INVALID_ARGUMENT.value[0]


def test_a_response_may_be_exactly_as_large_as_the_limit(extractor):
    size = respond(extractor, request("5 kg")).ByteSize()
    assert numbers(respond(extractor, request("5 kg", max_response_bytes=size))) == [5]
    refused = respond(extractor, request("5 kg", max_response_bytes=size - 1))
    assert refused.error.reason == "RESPONSE_TOO_LARGE"
    assert not refused.quantities


def test_an_error_always_fits_in_a_stock_stubs_limit():
    assert error_response("a", cqe.CqeError("é" * 5 * MIB)).id == "a"
    assert error_response("a" * 5 * MIB, cqe.CqeError("no")).ByteSize() < MIB
