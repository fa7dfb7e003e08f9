"""What a caller can ask of one extraction, and the limits an extractor keeps to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class OffsetEncoding(StrEnum):
    """What the offsets in a `Span` count."""

    CODE_POINTS = "code-points"
    UTF8 = "utf-8"
    UTF16 = "utf-16"


class DecimalSeparator(StrEnum):
    """`AUTO` is a point, unless a number can only be read with a decimal comma, as "1,5" can."""

    AUTO = "auto"
    POINT = "point"
    COMMA = "comma"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The options of one extraction.

    Attributes:
        unit_preferences: Fixes what a spelling means, such as `{"$": "canadian dollar"}`.
        dimensions: Keeps only quantities of these dimensions. Empty keeps all.
        explain: Fills `Quantity.rules`.
        convert_to: Unit names. Each quantity is converted to the first of its dimension.
        timeout: Seconds allowed for the text, up to `Limits.max_timeout`.
    """

    offset_encoding: OffsetEncoding = OffsetEncoding.CODE_POINTS
    decimal_separator: DecimalSeparator = DecimalSeparator.AUTO
    unit_preferences: Mapping[str, str] = field(default_factory=dict)
    dimensions: Sequence[str] = ()
    explain: bool = False
    convert_to: Sequence[str] = ()
    timeout: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The largest text in UTF-8 bytes, and the most seconds spent on one."""

    max_text_bytes: int = 1024 * 1024
    max_timeout: float = 60.0
