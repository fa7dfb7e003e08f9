"""A number as read from the text, before any sign or unit."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


class Form(StrEnum):
    """How a number is written. The value is the name of the rule that reads it."""

    DIGITS = "number.digits"
    FRACTION = "number.fraction"
    SCIENTIFIC = "number.scientific"
    WORDS = "number.words"
    FRACTION_WORDS = "number.fraction-words"
    RATIO = "number.ratio"
    MAGNITUDE = "number.magnitude"
    MULTIPLE = "number.multiple"


@dataclass(slots=True)
class Numeral:
    """The tokens from `first` up to `stop`. `value` includes `scale`, the "million" at its end."""

    first: int
    stop: int
    value: Fraction
    form: Form
    scale: int = 1
