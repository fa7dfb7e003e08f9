"""Reads unit files, and checks their shape. `docs/units.md` describes the format."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from cqe.errors import CatalogueError
from cqe.units.hints import quoted, unknown

VERSION = 1

Table = dict[str, Any]
Schema = Mapping[str, type]

_FILE: Schema = {
    "version": int,
    "disable": list,
    "any_case": list,
    "dimensions": dict,
    "units": dict,
}
_BUILT_IN_FILE: Schema = {**_FILE, "ambiguous": dict, "doubtful": list, "sizes": dict}
_SECTIONS: Mapping[str, Schema] = {
    "dimensions": {"si": str, "formulas": list, "units": list, "converts_with": list},
    "units": {
        **dict.fromkeys(("dimension", "size", "ucum", "currency_code", "plural"), str),
        **dict.fromkeys(("words", "symbols", "signs", "leading_signs", "prefixes", "stems"), list),
        "exact": bool,
    },
    "ambiguous": {"words": list, "symbols": list, "senses": list},
    "sizes": {"factor": str, "offset": str, "bases": dict},
}
_TYPE_NAMES = {
    bool: "true or false",
    dict: "a table",
    int: "a whole number",
    list: "a list of strings",
    str: "a string",
}
_BRACES = re.compile(r"\{([^{}]*)\}")
_MOST_EXPANSIONS = 1000
_LONGEST_SPELLING = 64


@dataclass(frozen=True, slots=True)
class UnitFile:
    path: Path
    content: Table

    def section(self, name: str) -> Iterator[tuple[str, Table]]:
        yield from self.content.get(name, {}).items()

    @contextmanager
    def blame(self, section: str, entry: str | None = None) -> Iterator[None]:
        """Turns a ValueError into a CatalogueError that says where the mistake is."""
        try:
            yield
        except ValueError as error:
            place = section if entry is None else f"[{section}] {quoted(entry)}"
            raise CatalogueError(f"{self.path}: {place}: {error}") from error


def read_file(path: Path, *, is_built_in: bool = False) -> UnitFile:
    """Reads a file. Only built-in ones have ambiguous or doubtful spellings, or generated sizes."""
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise CatalogueError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise CatalogueError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise CatalogueError(f"{path}: not valid TOML: {error}") from error
    file = UnitFile(path, content)
    with file.blame("version"):
        _check_version(content.get("version"))
    with file.blame("top level"):
        _check_table(content, _BUILT_IN_FILE if is_built_in else _FILE)
    for section, schema in _SECTIONS.items():
        for name, entry in file.section(section):
            with file.blame(section, name):
                if name in _FILE and not isinstance(entry, dict):
                    raise ValueError("this key belongs above the first [section]")
                _check_table(entry, schema)
    return file


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"the file must begin with `version = {VERSION}`")
    if version > VERSION:
        raise ValueError(f"{version} is newer than this release reads ({VERSION}); upgrade cqe")


def _check_table(table: object, schema: Schema) -> None:
    if not isinstance(table, dict):
        raise ValueError("must be a table")
    for key, value in table.items():
        if key not in schema:
            raise ValueError(unknown("key", key, schema))
        expected = schema[key]
        items = value if isinstance(value, list) else []
        if type(value) is not expected or not all(isinstance(item, str) for item in items):
            raise ValueError(f"{key!r} must be {_TYPE_NAMES[expected]}")


def expand(patterns: list[str]) -> list[str]:
    """Expands braces as a shell does: "meter{,s}" is "meter" and "meters". Raises ValueError."""
    spellings = []
    for pattern in patterns:
        choices = [
            part.split(",") if index % 2 else [part]
            for index, part in enumerate(_BRACES.split(pattern))
        ]
        if prod(map(len, choices)) > _MOST_EXPANSIONS:
            raise ValueError(f"{quoted(pattern)} stands for over {_MOST_EXPANSIONS} spellings")
        spellings += [check_spelling("".join(parts).strip()) for parts in product(*choices)]
    return spellings


def check_spelling(spelling: str) -> str:
    """Returns a spelling that a text can hold after a number. Raises ValueError."""
    if not 0 < len(spelling) <= _LONGEST_SPELLING or not spelling.isprintable():
        raise ValueError(
            f"{quoted(spelling)} must be 1 to {_LONGEST_SPELLING} printable characters"
        )
    if "{" in spelling or "}" in spelling:
        raise ValueError(f"{quoted(spelling)} has an unmatched brace")
    if spelling[0].isdecimal():
        raise ValueError(f"{quoted(spelling)} begins with a digit, which is read as the number")
    return spelling
