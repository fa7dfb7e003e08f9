"""Finds the spelling of a unit in a text.

A spelling is a row of pieces: runs of letters, runs of digits and single signs. Spellings with the
same pieces are the same, whatever white space or hyphens part them and whichever look-alike
characters they use.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cqe.units.definition import UnitDefinition

# Python counts superscripts, fractions and the ordinal sign as word characters.
LETTER = r"[^\W\d_º²³¹⁰-₟¼-¾⅐-⅞]"
# Any white space that does not end a paragraph.
SPACE = r"(?:[^\S\n]{0,80}+\n?+[^\S\n]{0,80}+)"
HYPHEN = r"[-‐‑]"

_PIECE = rf"({LETTER}{{1,64}}+|\d{{1,64}}+|\S)"
_FIRST_PIECE = re.compile(_PIECE)
_NEXT_PIECE = re.compile(rf"{SPACE}(?:{HYPHEN}{SPACE}(?={LETTER}))?{_PIECE}")
_SCALE = r"\s?(?:k|m|mn|bn|million|billion|trillion|lakh|crore)\b"
_SUM_OF_MONEY = re.compile(rf"\s?(?:\d{{1,3}},\d\d|\d{{5}}|\d{{1,4}}\.\d\d\b|[\d.]{{1,8}}{_SCALE})")
# Not a lone digit, which names a model: "PS5".
_NUMBER = re.compile(rf"\s?\d(?:[.,]?\d|{_SCALE})")
_LOOK_ALIKES = str.maketrans(
    {"\N{GREEK SMALL LETTER MU}": "\N{MICRO SIGN}", "\N{OHM SIGN}": "Ω", "\N{KELVIN SIGN}": "K"}
    | {"\N{ANGSTROM SIGN}": "Å", "º": "°", "˚": "°", "◦": "°", "∘": "°", "’": "'", "₂": "2"}
    | {"％": "%", "＄": "$", "￡": "£", "ℓ": "l"}
)


class Meaning(NamedTuple):
    """A stored spelling. `Spelling` documents the fields."""

    text: str
    is_symbol: bool
    unit: UnitDefinition | None
    group: str = ""
    senses: tuple[str, ...] = ()
    can_lead: bool = False


class Spelling(NamedTuple):
    """A spelling found in a text.

    Attributes:
        end: The offset just past it.
        text: The spelling as the catalogue stores it.
        is_symbol: Whether it is a symbol, like "km", rather than a word, like "kilometres".
        unit: What it means, or None if it is ambiguous.
        group: The key of an ambiguous spelling in `ambiguous.toml`, otherwise empty.
        senses: The senses of an ambiguous spelling, commonest first.
        can_lead: Whether it may stand before its number, as "$" and "EUR" do.
    """

    end: int
    text: str
    is_symbol: bool
    unit: UnitDefinition | None
    group: str
    senses: tuple[str, ...]
    can_lead: bool

    @property
    def is_usually_a_word(self) -> bool:
        """Whether its commonest sense is no unit at all, as for "in" and "a"."""
        return self.senses[:1] == ("none",)


def key_of(spelling: str) -> str:
    """Returns the pieces of a spelling, parted by single spaces."""
    if spelling.isascii() and spelling.replace(" ", "").isalpha():
        return " ".join(spelling.split())
    return " ".join(_NEXT_PIECE.findall(spelling)).translate(_LOOK_ALIKES)


class SpellingTable:
    """Every spelling by its key. `words` and `any_case` have lower-case keys.

    A `doubtful` sign is also a word or initials, so it leads only what looks like a sum of money:
    "COP 50,000" but not "COP 28".
    """

    def __init__(self) -> None:
        self.symbols: dict[str, Meaning] = {}
        self.words: dict[str, Meaning] = {}
        self.any_case: dict[str, Meaning] = {}
        self.leading_only: dict[str, Meaning] = {}
        self.doubtful: set[str] = set()
        self._removed: set[str] = set()
        self._unfinished: set[str] = set()

    def __iter__(self) -> Iterator[Meaning]:
        for table in (self.words, self.symbols, self.leading_only):
            yield from table.values()

    def add(self, meaning: Meaning, *, leading_only: bool = False) -> Meaning:
        """Stores a spelling unless it is taken, and returns what now holds its place."""
        key = key_of(meaning.text)
        stem = lower = key.lower()
        while stem := stem.rpartition(" ")[0]:
            self._unfinished.add(stem)
        if leading_only:
            return self.leading_only.setdefault(key, meaning)
        rival = (self.words if meaning.is_symbol else self.symbols).get(key)
        if rival and rival.unit is not meaning.unit:
            return rival
        if not meaning.is_symbol:
            return self.words.setdefault(lower, meaning)
        if meaning.can_lead and "$" in key:
            self.any_case.setdefault(lower, meaning)
        return self.symbols.setdefault(key, meaning)

    def remove(self, spelling: str) -> bool:
        """Forgets a spelling, and tells whether there was one."""
        key = key_of(spelling)
        symbol = self.symbols.pop(key, None)
        if symbol is None or self.any_case.get(key.lower()) is symbol:
            symbol = self.any_case.pop(key.lower(), symbol)
        others = self.leading_only.pop(key, None), self.words.pop(key.lower(), None)
        if symbol is not None:
            self._removed.add(key)  # Or a disabled "Mb" would be taken for a careless "MB".
        return symbol is not None or any(others)

    def get(self, spelling: str) -> Meaning | None:
        """Returns the meaning of a whole spelling."""
        key = key_of(spelling)
        return self._look_up(key) or self.leading_only.get(key)

    def match(self, text: str, start: int, stop: int) -> Spelling | None:
        """Returns the longest spelling at `start` that does not end inside a run of letters."""
        best = None
        key = ""
        piece = _FIRST_PIECE.match(text, start, stop)
        while piece:
            key += piece[1] if piece[1].isascii() else piece[1].translate(_LOOK_ALIKES)
            end = piece.end()
            meaning = self._look_up(key)
            if key in self.doubtful and not _SUM_OF_MONEY.match(text, end):
                meaning = meaning and meaning._replace(can_lead=False)
            elif key in self.leading_only and _NUMBER.match(text, end):
                meaning = self.leading_only[key]
            if meaning and not ("$" in key and _is_word_beside_dollar(text, start, end, meaning)):
                best = Spelling(end, *meaning)
            if key.lower() not in self._unfinished:
                break
            key += " "
            piece = _NEXT_PIECE.match(text, end, stop)
        return best

    def _look_up(self, key: str) -> Meaning | None:
        lower = key.lower()
        meaning = self.symbols.get(key) or self.words.get(lower)
        return meaning or (None if key in self._removed else self.any_case.get(lower))


def _is_word_beside_dollar(text: str, start: int, end: int, meaning: Meaning) -> bool:
    """Tells "A $5 fee", "Series C $9m" and "owes us $5" from "A$5", "US $5" and "c $ 9"."""
    pieces = text[start:end].split()
    if len(pieces) == 1 or not meaning.is_symbol:
        return False
    letters = "".join(pieces).strip("$")
    if letters in ("c", "C", "us"):
        return not text.startswith("$ ", end - 1)
    return len(letters) == 1 or letters == "Us"
