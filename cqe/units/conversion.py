"""Exact arithmetic between units."""

from fractions import Fraction

from cqe.units.definition import UnitDefinition


def convertible(source: UnitDefinition, target: UnitDefinition) -> bool:
    """Tells whether two units measure the same thing. Torque and energy do not."""
    return source.bases == target.bases and (
        source.dimension == target.dimension
        or source.dimension in target.converts_with
        or target.dimension in source.converts_with
    )


def is_exact(source: UnitDefinition, target: UnitDefinition) -> bool:
    """Tells whether a conversion is true by definition: years to months is, to days is not."""
    return source.approximations == target.approximations


def convert(
    amount: Fraction, source: UnitDefinition, target: UnitDefinition, *, is_delta: bool
) -> Fraction:
    """Converts an amount. A delta ignores where a scale starts: a rise of 2 °C is 2 K.

    Raises:
        ValueError: The units are not `convertible`.
    """
    if not convertible(source, target):
        raise ValueError(f"cannot convert {source.name!r} to {target.name!r}")
    in_bases = amount * source.factor
    if not is_delta and (source.offset or target.offset):
        in_bases += source.offset - target.offset
    return in_bases / target.factor
