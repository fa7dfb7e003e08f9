"""The value of one token of digits: grouping, decimal marks, exponents and slashes."""

import re
from fractions import Fraction

from cqe.options import DecimalSeparator

# No double holds more, and a longer literal would cost more than linear time.
MAX_DIGITS = 300
_MAX_POWER = 999

_POINT_STYLE = re.compile(r"(?:\d*|(?!0)\d{1,3}(?:,\d{3})+|\d{1,2}(?:,\d{2})+,\d{3})(?:\.\d+)?")
_COMMA_STYLE = re.compile(r"(?:\d+|(?!0)\d{1,3}(?:\.\d{3})+)(?:,\d+)?")
# With three or more digits after it, a comma more likely groups or lists.
_SURE_COMMA_STYLE = re.compile(r"\d+,\d{1,2}|0,\d+|\d{1,3}(?:\.\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,}")
_SLASHED = re.compile(r"(\d{1,4})([/⁄])(\d{1,7})")
_USUAL_DENOMINATORS = frozenset([*range(2, 11), 12, 16, 32, 64, 100, 1000])


def read_decimal(literal: str, separator: DecimalSeparator) -> Fraction | None:
    """Read "1,250.5", "1.349,90" or "2.5e-3". None if it is not a single number."""
    if len(literal) > MAX_DIGITS:
        return None
    if literal.isdecimal():
        return Fraction(int(literal))
    mantissa, _, exponent = literal.lower().partition("e")
    if (separator == DecimalSeparator.COMMA and _COMMA_STYLE.fullmatch(mantissa)) or (
        separator == DecimalSeparator.AUTO and _SURE_COMMA_STYLE.fullmatch(mantissa)
    ):
        whole, _, decimals = mantissa.replace(".", "").partition(",")
    elif _POINT_STYLE.fullmatch(mantissa):
        whole, _, decimals = mantissa.replace(",", "").partition(".")
    else:
        return None
    value = Fraction(int(whole + decimals), 10 ** len(decimals))
    return times_power_of_ten(value, exponent) if exponent else value


def times_power_of_ten(value: Fraction, exponent: str) -> Fraction:
    """A huge power is capped where no double can hold the result, which is dropped later."""
    power = int(exponent.replace("−", "-").replace("–", "-"))
    return value * Fraction(10) ** max(-_MAX_POWER, min(power, _MAX_POWER))


def read_slashed(literal: str) -> Fraction | None:
    """Read "3/8". None for a pair such as "120/80" or "50/60", which is two numbers."""
    match = _SLASHED.fullmatch(literal)
    if not match:
        return None
    numerator, denominator = int(match[1]), int(match[3])
    is_usual = numerator == 1 or denominator in _USUAL_DENOMINATORS
    if denominator and (match[2] == "⁄" or (is_usual and 0 < numerator < denominator)):
        return Fraction(numerator, denominator)
    return None
