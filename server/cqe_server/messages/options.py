"""Reads `ExtractOptions`."""

from collections.abc import Mapping
from functools import lru_cache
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

# Every client sets an option or two, and sets them alike for text after text.
_CACHED_OPTIONS = 64
_LARGEST_CACHED_BYTES = 1024


def read_options(message: pb.ExtractOptions) -> Options:
    serialized = message.SerializeToString()
    is_recurring = len(serialized) <= _LARGEST_CACHED_BYTES and not message.HasField("timeout")
    return _read_serialized(serialized) if is_recurring else _read(message)


@lru_cache(_CACHED_OPTIONS)
def _read_serialized(serialized: bytes) -> Options:
    return _read(pb.ExtractOptions.FromString(serialized))


def _read(message: pb.ExtractOptions) -> Options:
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
