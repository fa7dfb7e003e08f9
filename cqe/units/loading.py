"""Builds the catalogue from the built-in files and a user's own."""

from pathlib import Path

from cqe.units.catalogue import Catalogue
from cqe.units.defining import DEFINING_KEYS, define, regular_plural
from cqe.units.definition import UnitDefinition
from cqe.units.dimensions import Dimension
from cqe.units.files import Table, UnitFile, check_spelling, expand, read_file
from cqe.units.hints import quoted, unknown
from cqe.units.prefixes import prefixes_named
from cqe.units.spellings import Meaning, key_of

DATA = Path(__file__).parent / "data"
# A file may use the units of those before it.
BUILT_IN = (
    "dimensions sizes si time customary science clinical energy computing ratios compounds "
    "currencies money spellings ambiguous"
).split()
_SENSES_THAT_ARE_NO_UNIT = frozenset(
    {"none", "temperature", "thousand", "million", "billion", "trillion"}
)


def load_catalogue(extra: Path | None = None) -> Catalogue:
    """Returns the built-in units, with the changes that the unit file `extra` makes.

    Raises:
        CatalogueError: A file is unreadable or has a mistake.
    """
    catalogue = Catalogue()
    files = [read_file(DATA / f"{name}.toml", is_built_in=True) for name in BUILT_IN]
    _Layer(catalogue, files).load()
    if extra is not None:
        _Layer(catalogue, [read_file(Path(extra))]).load()
    return catalogue


class _Layer:
    """Files that load as one. Their `disable` lists act on earlier layers and implied spellings."""

    def __init__(self, catalogue: Catalogue, files: list[UnitFile]) -> None:
        self._catalogue = catalogue
        self._table = catalogue.spellings
        self._files = files
        self._sizes = {name: size for file in files for name, size in file.section("sizes")}
        self._disabled: dict[str, UnitFile] = {}
        self._found: set[str] = set()

    def load(self) -> None:
        for file in self._files:
            self._disable(file)
        for file in self._files:
            for name, entry in file.section("ambiguous"):
                with file.blame("ambiguous", name):
                    self._add_group(name, entry)
        for file in self._files:
            for name, entry in file.section("dimensions"):
                with file.blame("dimensions", name):
                    self._add_dimension(name, entry)
            for name, entry in file.section("units"):
                with file.blame("units", name):
                    self._add_unit(name, entry)
        # Anything composed so far may since have been given a name of its own.
        self._catalogue.compose.cache_clear()
        for file in self._files:
            self._finish(file)

    def _disable(self, file: UnitFile) -> None:
        with file.blame("disable"):
            for spelling in expand(file.content.get("disable", [])):
                self._disabled[spelling] = file
                if self._table.remove(spelling):
                    self._found.add(spelling)

    def _add_dimension(self, name: str, entry: Table) -> None:
        lists = {key: tuple(value) for key, value in entry.items() if key != "si"}
        if name != " ".join(check_spelling(name).lower().split()) or " per " in f" {name}":
            raise ValueError("a name must be lower case, with single spaces and without 'per'")
        self._catalogue.dimension_table.add(Dimension(name, entry.get("si", ""), **lists))

    def _add_unit(self, name: str, entry: Table) -> None:
        is_new = not DEFINING_KEYS.isdisjoint(entry)
        unit = self._new_unit(name, entry) if is_new else self._known_unit(name)
        self._catalogue.units[unit.name] = unit
        plural = entry.get("plural", regular_plural(name))
        names = [name, check_spelling(plural)] if plural else [name]
        words, symbols = expand(entry.get("words", [])), expand(entry.get("symbols", []))
        if is_new or "plural" in entry:
            self._imply(unit, names, ())
        for word in words:
            self._store(Meaning(word, False, unit))
        for symbol in symbols:
            self._store(Meaning(symbol, True, unit))
        for key in ("signs", "leading_signs"):
            for sign in expand(entry.get(key, [])):
                self._store(Meaning(sign, True, unit, can_lead=True), key == "leading_signs")
        stems = expand(entry["stems"]) if "stems" in entry else symbols
        self._add_prefixed(unit, entry.get("prefixes", []), names + words, stems)

    def _known_unit(self, name: str) -> UnitDefinition:
        if unit := self._catalogue.find(name):
            return unit
        problem = unknown("unit", name, self._catalogue.units)
        raise ValueError(f"{problem} (a new unit needs a 'dimension' or a 'size')")

    def _new_unit(self, name: str, entry: Table) -> UnitDefinition:
        if name in self._catalogue.units:
            raise ValueError("this unit exists already; an entry can only add spellings to it")
        unit = define(self._catalogue, check_spelling(name), entry, self._sizes.get(name))
        dimension = self._catalogue.dimension_table.named.get(unit.dimension)
        if "size" in entry and "dimension" in entry and dimension and dimension.si:
            si = self._catalogue.find(dimension.si)
            if si and si.bases != unit.bases:
                raise ValueError(f"its size, {quoted(entry['size'])}, is no {unit.dimension}")
        return unit

    def _add_prefixed(
        self, unit: UnitDefinition, sets: list[str], words: list[str], stems: list[str]
    ) -> None:
        if sets and (unit.parts or unit.offset):
            raise ValueError("this unit cannot take prefixes")
        for prefix in (prefix for name in sets for prefix in prefixes_named(name)):
            prefixed = prefix.apply(unit)
            if self._catalogue.units.setdefault(prefixed.name, prefixed) is not prefixed:
                raise ValueError(f"{prefixed.name!r} exists already")
            symbols = tuple(symbol + stem for symbol in prefix.symbols.split() for stem in stems)
            self._imply(prefixed, [prefix.name + word for word in words], symbols)

    def _imply(self, unit: UnitDefinition, words: list[str], symbols: tuple[str, ...]) -> None:
        """Stores spellings that no file lists, unless they are disabled or ambiguous."""
        for is_symbol, texts in ((False, words), (True, symbols)):
            for text in texts:
                if text in self._disabled:
                    self._found.add(text)
                    continue
                meaning = Meaning(text, is_symbol, unit)
                holder = self._table.add(meaning)
                if holder.unit is not unit and unit.name not in holder.senses:
                    raise _taken(meaning, holder)

    def _store(self, meaning: Meaning, leading_only: bool = False) -> None:
        holder = self._table.add(meaning, leading_only=leading_only)
        if (holder.unit, holder.group) != (meaning.unit, meaning.group):
            raise _taken(meaning, holder)

    def _add_group(self, group: str, entry: Table) -> None:
        senses = tuple(entry.get("senses", ()))
        if len(senses) < 2:
            raise ValueError("needs two senses or more")
        for key in ("words", "symbols"):
            for text in entry.get(key, []):
                self._store(Meaning(text, key == "symbols", None, group, senses))

    def _finish(self, file: UnitFile) -> None:
        """Does what needs every unit of the layer."""
        for name, entry in file.section("ambiguous"):
            with file.blame("ambiguous", name):
                self._finish_group(entry)
        for name, entry in file.section("dimensions"):
            with file.blame("dimensions", name):
                for unit in filter(None, [entry.get("si"), *entry.get("units", [])]):
                    self._check_dimension_of(unit, name)
        with file.blame("any_case"):
            for symbol in expand(file.content.get("any_case", [])):
                key = key_of(symbol)
                if key not in self._table.symbols:
                    raise ValueError(f"{quoted(symbol)} is not a symbol of any unit")
                self._table.any_case[key.lower()] = self._table.symbols[key]
        self._table.doubtful.update(file.content.get("doubtful", []))
        with file.blame("disable"):
            for spelling, source in self._disabled.items():
                if source is file and spelling not in self._found:
                    raise ValueError(f"{quoted(spelling)} is not a spelling of any unit")

    def _check_dimension_of(self, name: str, dimension: str) -> None:
        unit = self._catalogue.find(name)
        if unit is None:
            raise ValueError(unknown("unit", name, self._catalogue.units))
        kindred = self._catalogue.dimension_table.named[dimension].converts_with
        if unit.dimension not in (dimension, *kindred) and dimension not in unit.converts_with:
            raise ValueError(f"{name!r} is a unit of {unit.dimension}")

    def _finish_group(self, entry: Table) -> None:
        units = self._catalogue.units
        for sense in entry["senses"]:
            if sense not in units and sense not in _SENSES_THAT_ARE_NO_UNIT:
                raise ValueError(unknown("sense", sense, units))
        commonest = units.get(entry["senses"][0])
        if commonest is None or not commonest.currency_code:
            return
        # A currency's sign or abbreviation may lead its number, but "pesos" may not.
        for table, key in ((self._table.symbols, "symbols"), (self._table.words, "words")):
            for text in entry.get(key, []):
                if key == "symbols" or len(text) <= 2:
                    table[key_of(text)] = table[key_of(text)]._replace(can_lead=True)


def _taken(meaning: Meaning, holder: Meaning) -> ValueError:
    owners = " or ".join(map(repr, (holder.unit.name,) if holder.unit else holder.senses))
    return ValueError(
        f"{quoted(meaning.text)} already means {owners}; list it in `disable` to free it"
    )
