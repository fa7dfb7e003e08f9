"""Every field of `ExtractOptions`, as a flag."""

import math
from collections.abc import Sequence
from typing import Annotated

from typer import BadParameter, Option

from cqe import options
from cqe_client.v1 import quantity_service_pb2 as pb

# Asks for as much as the extractor allows: the command has no 4 MiB limit of its own.
LARGEST_RESPONSE = 2**31 - 1
_LONGEST_TIMEOUT = 365 * 24 * 3600

_PANEL = "Request options"

OffsetEncoding = Annotated[
    options.OffsetEncoding, Option(help="What offsets count.", rich_help_panel=_PANEL)
]
DecimalSeparator = Annotated[
    options.DecimalSeparator,
    Option(help="The mark between a whole number and its fraction.", rich_help_panel=_PANEL),
]
UnitPreferences = Annotated[
    list[str] | None,
    Option(
        "--unit-preference",
        metavar="SPELLING=UNIT",
        help="Fix what a spelling means, as in '$=canadian dollar'. Repeatable.",
        rich_help_panel=_PANEL,
    ),
]
Dimensions = Annotated[
    list[str] | None,
    Option(
        "--dimension",
        metavar="NAME",
        help="Keep only quantities of this dimension, such as length. Repeatable.",
        rich_help_panel=_PANEL,
    ),
]
ConvertTo = Annotated[
    list[str] | None,
    Option(
        metavar="UNIT",
        help="Also give each quantity of this unit's dimension in this unit. Repeatable.",
        rich_help_panel=_PANEL,
    ),
]
Explain = Annotated[
    bool, Option("--explain", help="Name the rules behind each quantity.", rich_help_panel=_PANEL)
]
Timeout = Annotated[
    float | None,
    Option(metavar="SECONDS", help="The time allowed for one text.", rich_help_panel=_PANEL),
]
MaxResponseBytes = Annotated[
    int,
    Option(
        min=1,
        max=LARGEST_RESPONSE,
        metavar="N",
        show_default="the extractor's limit",
        help="Fail a text whose response is larger.",
        rich_help_panel=_PANEL,
    ),
]

_OFFSET_ENCODINGS = {
    options.OffsetEncoding.CODE_POINTS: pb.OFFSET_ENCODING_CODE_POINTS,
    options.OffsetEncoding.UTF8: pb.OFFSET_ENCODING_UTF8,
    options.OffsetEncoding.UTF16: pb.OFFSET_ENCODING_UTF16,
}
_DECIMAL_SEPARATORS = {
    options.DecimalSeparator.AUTO: pb.DECIMAL_SEPARATOR_UNSPECIFIED,
    options.DecimalSeparator.POINT: pb.DECIMAL_SEPARATOR_POINT,
    options.DecimalSeparator.COMMA: pb.DECIMAL_SEPARATOR_COMMA,
}


def options_message(
    chosen: options.Options, max_response_bytes: int = LARGEST_RESPONSE
) -> pb.ExtractOptions:
    try:
        message = pb.ExtractOptions(
            offset_encoding=_OFFSET_ENCODINGS[chosen.offset_encoding],
            decimal_separator=_DECIMAL_SEPARATORS[chosen.decimal_separator],
            unit_preferences=chosen.unit_preferences,
            dimensions=chosen.dimensions,
            explain=chosen.explain,
            convert_to=chosen.convert_to,
            max_response_bytes=max_response_bytes,
        )
    except UnicodeError as error:
        raise BadParameter("a unit, spelling or dimension is not valid Unicode") from error
    if chosen.timeout is not None:
        if not chosen.timeout > 0:
            raise BadParameter("it must be more than 0", param_hint="--timeout")
        message.timeout.FromNanoseconds(math.ceil(min(chosen.timeout, _LONGEST_TIMEOUT) * 1e9))
    return message


def parse_preferences(pairs: Sequence[str]) -> dict[str, str]:
    preferences = {}
    for pair in pairs:
        spelling, _, unit = map(str.strip, pair.rpartition("="))
        if not spelling or not unit:
            raise BadParameter(f"{pair!r} is not SPELLING=UNIT", param_hint="--unit-preference")
        preferences[spelling] = unit
    return preferences
