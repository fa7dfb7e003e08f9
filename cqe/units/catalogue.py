"""Looks units up by name, spelling or dimension."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from cqe.errors import UnknownUnitError
from cqe.results import UnitKind
from cqe.units.conversion import convertible
from cqe.units.definition import Factor, UnitDefinition
from cqe.units.expressions import read_unit
from cqe.units.hints import quoted, unknown
from cqe.units.lexicon import CACHE_SIZE, Lexicon

_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """A unit with its spellings. Words match in any letter case; in symbols, case matters."""

    unit: UnitDefinition
    words: tuple[str, ...]
    symbols: tuple[str, ...]


class Catalogue(Lexicon):
    """Every known unit. `load_catalogue` builds one, which threads may then share."""

    # What "degrees" are in "it was 70 degrees outside": on no stated scale, so they do not convert.
    open_temperature = UnitDefinition(
        "degree", UnitKind.MEASURE, "temperature", bases=(("degree of an unstated scale", 1),)
    )

    def __init__(self) -> None:
        super().__init__()
        self._unit = lru_cache(CACHE_SIZE)(self._find_unit)
        self._si_unit = lru_cache(CACHE_SIZE)(self._find_si_unit)

    @cached_property
    def dimensions(self) -> tuple[str, ...]:
        """The named dimensions and those of listed units. `check_dimension` takes any formula."""
        listed = {unit.dimension for unit in self.units.values()}
        return tuple(sorted(listed | self.dimension_table.named.keys()))

    def check_dimension(self, name: str) -> None:
        """Accepts a named dimension, or a formula of them such as "currency per volume".

        Raises:
            UnknownDimensionError: No unit has this dimension.
        """
        self.dimension_table.check(name)

    def unit(self, name: str) -> UnitDefinition:
        """Returns the unit with this name, composed or not, or with this unambiguous spelling.

        Raises:
            UnknownUnitError: There is no such unit.
        """
        return self._unit(name)

    def si_unit(self, unit: UnitDefinition) -> UnitDefinition | None:
        """Returns the SI unit that `unit` converts to. Money, nouns and levels have none."""
        return self._si_unit(unit)

    def entries(self, dimension: str = "", spelling: str = "") -> list[Entry]:
        """Lists the units that match each filter given, sorted by name.

        Raises:
            UnknownDimensionError: No unit has this dimension.
        """
        if dimension:
            self.check_dimension(dimension)
        entries = list(self._entries.values())
        if spelling:
            units = sorted(self._senses(spelling.strip()), key=lambda unit: unit.name)
            entries = [self._entries.get(unit.name, Entry(unit, (), ())) for unit in units]
        return [entry for entry in entries if dimension in ("", entry.unit.dimension)]

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        texts: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
        for meaning in self.spellings:
            for name in (meaning.unit.name,) if meaning.unit else meaning.senses:
                texts[name, meaning.is_symbol].append(meaning.text)
        return {
            name: Entry(unit, tuple(texts[name, False]), tuple(texts[name, True]))
            for name, unit in sorted(self.units.items())
        }

    def _senses(self, spelling: str) -> set[UnitDefinition]:
        """Returns each unit that a whole spelling can mean."""
        if len(spelling) > _LONGEST_NAME:
            return set()
        leading = self.spellings.leading_only.get(spelling) or self.spellings.get(spelling)
        senses = {leading.unit} if leading and leading.unit else set()
        written = read_unit(self, spelling, 0, len(spelling))
        if written is None or spelling[written.end :] not in ("", "."):
            return senses
        if written.unit:
            return senses | {written.unit}
        heads = [self.units[name] for name in written.head.senses if name in self.units]
        return senses | set(map(written.resolve, heads))

    def _find_unit(self, name: str) -> UnitDefinition:
        if len(name) > _LONGEST_NAME:
            raise UnknownUnitError(unknown("unit", name, ()))
        tidy = " ".join(name.split())
        if unit := self.find(tidy):
            return unit
        senses = self._senses(tidy)
        if len(senses) == 1:
            return senses.pop()
        if unit := self.find(tidy.lower()):
            return unit
        if senses:
            choices = " or ".join(sorted(repr(sense.name) for sense in senses))
            raise UnknownUnitError(f"ambiguous unit {quoted(name)}; say {choices}")
        raise UnknownUnitError(unknown("unit", name, self.units))

    def _find_si_unit(self, unit: UnitDefinition) -> UnitDefinition | None:
        if unit.kind is not UnitKind.MEASURE:
            return None
        dimension = self.dimension_table.named.get(unit.dimension)
        si = self.find(dimension.si) if dimension and dimension.si else self._si_of_parts(unit)
        if si is None or si.bases != unit.bases:
            return None
        # "Per molar" in SI is "cubic metre per mole", whose own formula is another.
        return si if convertible(unit, si) else replace(si, dimension=unit.dimension)

    def _si_of_parts(self, unit: UnitDefinition) -> UnitDefinition | None:
        factors = []
        for part in unit.parts:
            if (si := self.si_unit(part.unit)) is None:
                return None
            factors.append(Factor(si, part.power))
        return self.compose(tuple(factors)) if factors else None
