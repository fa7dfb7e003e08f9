"""What a unit is."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from cqe.results import UnitKind

Exponents = tuple[tuple[str, int], ...]
"""Names with their powers, sorted by name."""


@dataclass(frozen=True, slots=True)
class UnitDefinition:
    """A unit. An amount of it is `amount * factor + offset` of the product of its `bases`.

    Attributes:
        bases: SI base units, or a unit that nothing else defines, such as a currency.
        approximations: The rounded or conventional sizes that went into `factor`.
        converts_with: Other dimensions that mean the same as this one.
        parts: What a composed unit is made of. Empty for any other.
    """

    name: str
    kind: UnitKind
    dimension: str = ""
    ucum: str = ""
    currency_code: str = ""
    factor: Fraction = field(default=Fraction(1), repr=False)
    offset: Fraction = field(default=Fraction(0), repr=False)
    bases: Exponents = field(default=(), repr=False)
    approximations: Exponents = field(default=(), repr=False)
    converts_with: tuple[str, ...] = field(default=(), repr=False)
    parts: tuple["Factor", ...] = field(default=(), repr=False)

    def __hash__(self) -> int:
        # Units key the caches, and hashing a Fraction is slow.
        return hash(self.name)


class Factor(NamedTuple):
    """One part of a composed unit. `amount` is the 100 of "per 100 km"; `power` leaves it out."""

    unit: UnitDefinition
    power: int = 1
    amount: Decimal = Decimal(1)

    def as_denominator(self) -> "Factor":
        return Factor(self.unit, -abs(self.power), self.amount)


def noun_unit(name: str) -> UnitDefinition:
    """Returns the unit of a counted thing, such as "passenger"."""
    return UnitDefinition(name, UnitKind.NOUN, bases=((name, 1),))
