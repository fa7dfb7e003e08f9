"""Turns exact amounts into the doubles and decimals of a result."""

from decimal import Decimal
from fractions import Fraction

from cqe.results import Range, Span, Value


def make_value(
    amount: Fraction,
    other_end: Fraction | None,
    tolerance: Fraction | None,
    *,
    is_exact: bool,
    span: Span | None = None,
) -> Value:
    margin = None if tolerance is None else float(tolerance)
    if other_end is None:
        decimal = exact_decimal(amount) if is_exact else None
        return Value(float(amount), None, decimal, margin, span)
    lower, upper = sorted((amount, other_end))
    decimals = (exact_decimal(lower), exact_decimal(upper)) if is_exact else (None, None)
    return Value(None, Range(float(lower), float(upper), *decimals), None, margin, span)


def exact_decimal(amount: Fraction) -> Decimal | None:
    """The shortest decimal equal to `amount`, or None if its digits never end."""
    numerator, denominator = amount.as_integer_ratio()
    if denominator == 1:
        return Decimal(numerator)
    # A denominator of only twos and fives divides the power of ten that has as many bits.
    places = denominator.bit_length()
    multiplier, remainder = divmod(10**places, denominator)
    if remainder:
        return None
    digits = str(numerator * multiplier)
    trimmed = digits.rstrip("0")
    return Decimal(f"{trimmed}E-{places - len(digits) + len(trimmed)}")
