"""A caller's options, checked against the catalogue and ready for the stages to use."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from cqe.errors import InvalidOptionError, UnknownUnitError
from cqe.options import DecimalSeparator, OffsetEncoding, Options
from cqe.units import Catalogue, Spelling, UnitDefinition

# Checking an option costs time that no text limit accounts for.
MAX_OPTION_ITEMS = 256
MAX_OPTION_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Settings:
    catalogue: Catalogue
    options: Options
    preferences: Mapping[str, str]
    targets: tuple[UnitDefinition, ...]

    def preferred_sense(self, spelling: Spelling) -> str | None:
        return self.preferences.get(_preference_key(spelling)) if self.preferences else None


def check_options(catalogue: Catalogue, options: Options) -> Settings:
    """Raise an `InvalidOptionError` that names the first thing wrong with `options`."""
    _check_choice("offset_encoding", options.offset_encoding, OffsetEncoding)
    _check_choice("decimal_separator", options.decimal_separator, DecimalSeparator)
    if options.timeout is not None and not options.timeout > 0:
        raise InvalidOptionError(f"timeout must be above zero, not {options.timeout}")
    if not (options.dimensions or options.unit_preferences or options.convert_to):
        return Settings(catalogue, options, {}, ())
    _check_sizes(options)
    for dimension in options.dimensions:
        catalogue.check_dimension(dimension)
    preferences = {}
    for written, sense in options.unit_preferences.items():
        spelling = catalogue.match(written, 0, len(written))
        if spelling is None or spelling.end < len(written):
            raise UnknownUnitError(f"unit_preferences names an unknown spelling: {written!r}")
        if sense not in spelling.senses:
            catalogue.unit(sense)
        preferences[_preference_key(spelling)] = sense
    targets = tuple(catalogue.unit(name) for name in options.convert_to)
    return Settings(catalogue, options, preferences, targets)


def _check_choice(name: str, value: str, choices: type[StrEnum]) -> None:
    if isinstance(value, choices):
        return
    try:
        choices(value)
    except ValueError:
        raise InvalidOptionError(f"{name} is {value!r}; use {' or '.join(choices)}") from None


def _check_sizes(options: Options) -> None:
    preferences = options.unit_preferences
    for name, items in (
        ("dimensions", options.dimensions),
        ("convert_to", options.convert_to),
        ("unit_preferences", preferences.keys()),
        ("unit_preferences", preferences.values()),
    ):
        if isinstance(items, str):
            raise InvalidOptionError(f"{name} takes a list of names, such as [{items!r}]")
        if len(items) > MAX_OPTION_ITEMS:
            raise InvalidOptionError(
                f"{name} has {len(items)} items; the limit is {MAX_OPTION_ITEMS}"
            )
        if any(len(item) > MAX_OPTION_LENGTH for item in items):
            raise InvalidOptionError(f"{name} has an item of over {MAX_OPTION_LENGTH} characters")


def _preference_key(spelling: Spelling) -> str:
    """One preference covers "pound" and "Pounds" alike."""
    if spelling.group:
        return f"group {spelling.group}"
    return spelling.text if spelling.is_symbol else spelling.text.lower().removesuffix("s")
