"""The units, their spellings, and the units composed from them."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import prod

from cqe.results import UnitKind
from cqe.units.definition import Exponents, Factor, UnitDefinition
from cqe.units.dimensions import Dimensions
from cqe.units.naming import name_of, parse_name, ucum_of
from cqe.units.spellings import Spelling, SpellingTable, key_of

CACHE_SIZE = 4096


class Lexicon:
    """What reading a unit needs of the catalogue. Only loading changes it."""

    def __init__(self) -> None:
        self.units: dict[str, UnitDefinition] = {}
        self.spellings = SpellingTable()
        self.dimension_table = Dimensions()
        self.compose = lru_cache(CACHE_SIZE)(self._compose)

    def match(self, text: str, start: int, stop: int) -> Spelling | None:
        """Returns the longest spelling at `start` that does not end inside a run of letters."""
        return self.spellings.match(text, start, stop)

    def find(self, name: str) -> UnitDefinition | None:
        """Returns the unit with exactly this name, composed or not."""
        if unit := self.units.get(name):
            return unit
        factors = parse_name(name, self.units)
        return self.compose(factors) if factors else None

    def _compose(self, factors: tuple[Factor, ...]) -> UnitDefinition:
        """Returns the product of some factors. One with a name of its own is that unit."""
        parts = _merge(self._join_pairs(_flatten(factors)))
        first = parts[0]
        if parts == (Factor(first.unit),):
            return first.unit
        name = name_of(parts)
        if unit := self.units.get(name) or self._spelled(name):
            return unit
        kind = first.unit.kind if first.power > 0 else UnitKind.MEASURE
        dimension = self.dimension_table.of(name, parts)
        return UnitDefinition(
            name=name,
            kind=kind,
            dimension="" if kind is UnitKind.NOUN else dimension.name,
            ucum=ucum_of(parts) if kind is UnitKind.MEASURE else "",
            currency_code=first.unit.currency_code if kind is UnitKind.CURRENCY else "",
            factor=prod(map(_size, parts), start=Fraction(1)),
            bases=_total((part.unit.bases, part.power) for part in parts),
            approximations=_total((part.unit.approximations, part.power) for part in parts),
            converts_with=dimension.converts_with,
            parts=parts,
        )

    def _join_pairs(self, factors: list[Factor]) -> list[Factor]:
        """Turns neighbours such as kilowatt and hour into the one unit that they spell."""
        joined = factors[:1]
        for factor in factors[1:]:
            last = joined[-1]
            is_pair = last.power == factor.power and abs(last.power) == 1 and factor.amount == 1
            if is_pair and (unit := self._spelled(f"{last.unit.name} {factor.unit.name}")):
                joined[-1] = last._replace(unit=unit)
            else:
                joined.append(factor)
        return joined

    def _spelled(self, name: str) -> UnitDefinition | None:
        meaning = self.spellings.words.get(key_of(name))
        return meaning.unit if meaning else None


def _flatten(factors: tuple[Factor, ...]) -> list[Factor]:
    flat = []
    for factor in factors:
        amount = factor.amount
        for part in factor.unit.parts or (Factor(factor.unit),):
            amount *= part.amount ** abs(factor.power)
            flat.append(Factor(part.unit, part.power * factor.power, amount))
            amount = Decimal(1)
    return sorted(flat, key=lambda factor: factor.power < 0)


def _merge(factors: list[Factor]) -> tuple[Factor, ...]:
    """Makes "per second per second" a square, but leaves "gram per gram" as it is."""
    merged: dict[tuple[UnitDefinition, bool], Factor] = {}
    for unit, power, amount in factors:
        earlier = merged.get((unit, power > 0), Factor(unit, 0))
        merged[unit, power > 0] = Factor(unit, earlier.power + power, earlier.amount * amount)
    return tuple(merged.values())


def _size(part: Factor) -> Fraction:
    amount = Fraction(part.amount)
    return part.unit.factor**part.power * (amount if part.power > 0 else 1 / amount)


def _total(terms: Iterable[tuple[Exponents, int]]) -> Exponents:
    total: Counter[str] = Counter()
    for exponents, power in terms:
        for name, exponent in exponents:
            total[name] += exponent * power
    return tuple(sorted(item for item in total.items() if item[1]))
