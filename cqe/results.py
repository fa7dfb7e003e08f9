"""What an extraction returns. `proto/cqe/v1/quantity.proto` documents the same fields."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto


class Change(StrEnum):
    """The trend where a verb or particle directly governs the value, otherwise the bound."""

    EQUAL = auto()
    APPROXIMATE = auto()
    GREATER = auto()
    LESS = auto()
    UP = auto()
    DOWN = auto()


class Bound(StrEnum):
    """How the true amount relates to the value."""

    EXACT = auto()
    APPROXIMATE = auto()
    GREATER = auto()
    AT_LEAST = auto()
    LESS = auto()
    AT_MOST = auto()


class Trend(StrEnum):
    """The direction in which the amount moved."""

    NONE = auto()
    UP = auto()
    DOWN = auto()


class Role(StrEnum):
    """Whether the value is a level, the size of a move, or both ends of a move."""

    LEVEL = auto()
    DELTA = auto()
    TRANSITION = auto()


class UnitKind(StrEnum):
    MEASURE = auto()
    CURRENCY = auto()
    NOUN = auto()


@dataclass(frozen=True, slots=True)
class Span:
    """A half-open stretch of the text, counted in `Options.offset_encoding`."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True, slots=True)
class Range:
    """Two ends in ascending order. The decimals are None where none is exact."""

    lower: float
    upper: float
    lower_decimal: Decimal | None = None
    upper_decimal: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Value:
    """Exactly one of `number` and `range` is set. `decimal` is `number`, where it is exact."""

    number: float | None = None
    range: Range | None = None
    decimal: Decimal | None = None
    tolerance: float | None = None
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class Alternative:
    """A sense of an ambiguous spelling that the classifier ranked lower."""

    name: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Unit:
    """A normalised unit. `confidence` is set only if the classifier chose it."""

    name: str
    kind: UnitKind
    dimension: str = ""
    ucum: str = ""
    currency_code: str = ""
    span: Span | None = None
    shared: bool = False
    confidence: float | None = None
    alternatives: tuple[Alternative, ...] = ()


@dataclass(frozen=True, slots=True)
class Concept:
    """What a quantity is about: its words, and a span for each run of them."""

    words: tuple[str, ...]
    spans: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Measurement:
    """A value in another unit than the one it was written in."""

    value: Value
    unit: Unit


@dataclass(frozen=True, slots=True)
class Quantity:
    """One quantity. `sentence` has offsets only, and `rules` is filled with `Options.explain`."""

    span: Span
    sentence: Span
    value: Value
    unit: Unit | None
    change: Change
    bound: Bound
    trend: Trend
    role: Role
    concept: Concept | None = None
    si: Measurement | None = None
    converted: Measurement | None = None
    rules: tuple[str, ...] = ()
