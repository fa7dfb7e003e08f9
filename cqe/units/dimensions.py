"""Names the dimension of a composed unit.

Nothing cancels, because exponents mislead: litres per kilometre are no area, and a dose in
mg/kg/day is no frequency. A formula such as "length per time" takes its usual name if it has one.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cqe.errors import UnknownDimensionError
from cqe.units.definition import Factor
from cqe.units.hints import quoted, unknown
from cqe.units.naming import quotient, with_power

COUNT = "count"
CURRENCY = "currency"

_POWERS_OF_LENGTH = {2: "area", 3: "volume"}
_POWER = re.compile(r" (?:(squared)|(cubed)|to the power ([1-9][0-9]?))$")
_LONGEST_FORMULA = 200


@dataclass(frozen=True, slots=True)
class Dimension:
    """A named dimension. `data/dimensions.toml` documents the fields."""

    name: str
    si: str = ""
    formulas: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    converts_with: tuple[str, ...] = ()


class Dimensions:
    """The named dimensions."""

    def __init__(self) -> None:
        self.named: dict[str, Dimension] = {}
        self._by_formula: dict[str, Dimension] = {}
        self._by_unit: dict[str, Dimension] = {}

    def add(self, dimension: Dimension) -> None:
        """Adds a dimension whose formulas use earlier ones. Raises ValueError."""
        if dimension.name in self.named:
            raise ValueError("this dimension exists already")
        for other in dimension.converts_with:
            if other not in self.named:
                raise ValueError(unknown("dimension", other, self.named))
        for written in dimension.formulas:
            formula = self._parse(written)
            if formula is None:
                raise ValueError(f"{quoted(written)} is not a formula of earlier dimensions")
            if formula in self._by_formula or formula in self.named:
                raise ValueError(f"{quoted(written)} has a name already")
            self._by_formula[formula] = dimension
        self._by_unit.update(dict.fromkeys(dimension.units, dimension))
        self.named[dimension.name] = dimension

    def of(self, unit_name: str, factors: Sequence[Factor]) -> Dimension:
        """Returns the dimension of a composed unit. A price per share or per night is money."""
        formula = _formula(
            (factor.unit.dimension, factor.power)
            for factor in factors
            if factor.unit.dimension and (factor.power > 0 or factor.unit.dimension != COUNT)
        )
        return (
            self._by_unit.get(unit_name)
            or self._by_formula.get(formula)
            or self.named.get(formula)
            or Dimension(formula)
        )

    def check(self, name: str) -> None:
        """Raises UnknownDimensionError unless some unit can have this dimension."""
        if name in self.named:
            return
        formula = self._parse(name)
        if formula is None:
            raise UnknownDimensionError(unknown("dimension", name, self.named))
        usual = self._by_formula[formula].name if formula in self._by_formula else formula
        if usual != name:
            raise UnknownDimensionError(
                unknown("dimension", name, ()) + f"; it is called {usual!r}"
            )

    def _parse(self, written: str) -> str | None:
        """Returns a formula in its standard order, or None if it is not one."""
        if not written or len(written) > _LONGEST_FORMULA:
            return None
        above, *below = f" {written}".split(" per ")
        terms = [(term, 1) for term in above[1:].split(" times ") if above]
        powers = []
        for term, sign in [*terms, *((term, -1) for term in below)]:
            name, power = term, 1
            if found := _POWER.search(term):
                name, power = term[: found.start()], int(found[3] or (2 if found[1] else 3))
            if name not in self.named:
                return None
            powers.append((name, sign * power))
        return _formula(powers)


def _formula(powers: Iterable[tuple[str, int]]) -> str:
    above: Counter[str] = Counter()
    below: Counter[str] = Counter()
    for name, power in powers:
        (above if power > 0 else below)[name] += abs(power)
    return quotient([" times ".join(_terms(above))] if above else [], _terms(below))


def _terms(powers: Counter[str]) -> list[str]:
    if powers["length"] in _POWERS_OF_LENGTH:
        powers[_POWERS_OF_LENGTH[powers.pop("length")]] += 1
    return sorted(with_power(name, power) for name, power in powers.items())
