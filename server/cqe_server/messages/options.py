"""Reads `ExtractOptions`."""

from collections.abc import Mapping
from typing import TypeVar

from cqe.errors import InvalidOptionError
from cqe.options import DecimalSeparator, OffsetEncoding, Options
from cqe_client.v1 import quantity_service_pb2 as pb

_T = TypeVar("_T")

_OFFSET_ENCODINGS: dict[int, OffsetEncoding] = {
    pb.OFFSET_ENCODING_UNSPECIFIED: OffsetEncoding.CODE_POINTS,
    pb.OFFSET_ENCODING_CODE_POINTS: OffsetEncoding.CODE_POINTS,
    pb.OFFSET_ENCODING_UTF8: OffsetEncoding.UTF8,
    pb.OFFSET_ENCODING_UTF16: OffsetEncoding.UTF16,
}
_DECIMAL_SEPARATORS: dict[int, DecimalSeparator] = {
    pb.DECIMAL_SEPARATOR_UNSPECIFIED: DecimalSeparator.AUTO,
    pb.DECIMAL_SEPARATOR_POINT: DecimalSeparator.POINT,
    pb.DECIMAL_SEPARATOR_COMMA: DecimalSeparator.COMMA,
}


def read_options(message: pb.ExtractOptions) -> Options:
    if message.max_response_bytes < 0:
        raise InvalidOptionError("max_response_bytes must not be negative")
    return Options(
        offset_encoding=_known(_OFFSET_ENCODINGS, message.offset_encoding, "offset_encoding"),
        decimal_separator=_known(
            _DECIMAL_SEPARATORS, message.decimal_separator, "decimal_separator"
        ),
        unit_preferences=dict(message.unit_preferences),
        dimensions=tuple(message.dimensions),
        explain=message.explain,
        convert_to=tuple(message.convert_to),
        timeout=read_timeout(message),
    )


def read_timeout(message: pb.ExtractOptions) -> float | None:
    if not message.HasField("timeout"):
        return None
    return message.timeout.seconds + message.timeout.nanos / 1e9


def _known(values: Mapping[int, _T], number: int, field: str) -> _T:
    # A newer client may send a value that this server has never heard of.
    if number not in values:
        raise InvalidOptionError(f"unknown {field} {number}")
    return values[number]
