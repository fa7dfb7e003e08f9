"""Reads one term of a written unit: a spelling with its power, as in "sq. ft", "m²" or "s−1"."""

import re
from typing import NamedTuple

from cqe.results import UnitKind
from cqe.units.definition import Factor, UnitDefinition
from cqe.units.lexicon import Lexicon
from cqe.units.spellings import HYPHEN, LETTER, SPACE, Spelling

# What an ambiguous spelling means inside a compound, by its group.
_NATURAL_SENSES = {
    "a": "year",
    "b": "bit",
    "B": "byte",
    "bp": "base pair",
    "C": "celsius",
    "degree": "degree",
    "F": "farad",
    "in": "inch",
    "K": "kelvin",
    "kt": "kiloton",
    "m": "metre",
    "M": "molar",
    "pc": "parsec",
    "pound": "pound-mass",
    "t": "metric ton",
}
_WITHOUT_POWERS = frozenset({"age", "count", "ratio", "score"})

_PREFIX = re.compile(
    rf"(?:(?P<square>square|sqr?\.?)|cubic|cu\.?)(?:(?<=\.)|(?!{LETTER})){SPACE}{HYPHEN}?{SPACE}",
    re.IGNORECASE,
)
_SUFFIX = re.compile(rf"{SPACE}(?:(?P<square>squared)|cubed)(?!{LETTER})", re.IGNORECASE)
_EXPONENT = re.compile(
    r"(?P<raised>[⁻−-]?[¹²³⁴](?![⁰¹²³⁴-⁹]))"
    r"|(?:\^|\*\*)(?P<marked>[−–-]?[1-4]|\([−–-]?[1-4]\)|\{[−–-]?[1-4]\})(?![.,]?\d)"
    r"|\((?P<bracketed>-[1-4]|[23])\)"
    r"|(?P<bare>(?: ?− ?|[–‐‑-])[1-4]|[23])(?![.,/:]?\d|%)"
)
_DIGITS = str.maketrans("⁻−–‐‑¹²³⁴", "-----1234", " (){}")
_NEGATIVE_EXPONENT = re.compile(r"[(^]?[⁻−–‐‑-][1-4¹²³⁴](?!\d)")
_LETTER = re.compile(LETTER)


class Term(NamedTuple):
    """`unit` is an ambiguous spelling's natural sense, or None if it has none."""

    spelling: Spelling
    unit: UnitDefinition | None
    power: int
    end: int

    @property
    def factor(self) -> Factor:
        assert self.unit is not None
        return Factor(self.unit, self.power)

    @property
    def is_physical(self) -> bool:
        return self.unit is not None and _takes_powers(self.unit)


def read_term(
    lexicon: Lexicon, text: str, start: int, stop: int, *, is_first: bool = False
) -> Term | None:
    """Reads the term at `start`. The first of a unit may have a range's hyphen after it."""
    if prefix := _PREFIX.match(text, start, stop):
        term = _plain_term(lexicon, text, prefix.end(), stop)
        if term and term.unit and term.unit.dimension == "length":
            return term._replace(power=2 if prefix["square"] else 3)
    term = _plain_term(lexicon, text, start, stop)
    if term is None or not term.is_physical:
        return term
    if found := _EXPONENT.match(text, term.end, stop):
        power = int(found[found.lastgroup or 0].translate(_DIGITS))
        if _is_exponent(lexicon, text, term, found, power, is_first):
            return term._replace(power=power, end=found.end())
    elif (found := _SUFFIX.match(text, term.end, stop)) and _is_length_or_second(term):
        return term._replace(power=2 if found["square"] else 3, end=found.end())
    return term


def _plain_term(lexicon: Lexicon, text: str, start: int, stop: int) -> Term | None:
    spelling = lexicon.match(text, start, stop)
    if spelling is None:
        return None
    unit = spelling.unit or lexicon.units.get(_NATURAL_SENSES.get(spelling.group, ""))
    return Term(spelling, unit, 1, spelling.end)


def _takes_powers(unit: UnitDefinition) -> bool:
    return unit.kind is UnitKind.MEASURE and unit.dimension not in _WITHOUT_POWERS


def _is_length_or_second(term: Term) -> bool:
    return term.unit is not None and (term.unit.dimension == "length" or term.unit.name == "second")


def _is_exponent(
    lexicon: Lexicon, text: str, term: Term, found: re.Match[str], power: int, is_first: bool
) -> bool:
    """Tells an exponent from a footnote mark, the inches of "5ft2in", a range and "2-in-1"."""
    if found["bracketed"]:
        return term.spelling.is_symbol and (power < 0 or _is_length_or_second(term))
    if not found["bare"]:
        return power < 0 or term.spelling.is_symbol or _is_length_or_second(term)
    end, stop = found.end(), found.endpos
    is_glued = _LETTER.match(text, end, stop) is not None
    after = lexicon.match(text, end if is_glued else end + text.startswith(" ", end), stop)
    if after and _NEGATIVE_EXPONENT.match(text, after.end, stop):
        return power < 0 or _is_length_or_second(term)
    if is_glued:
        return False
    if power > 0:
        is_height = after is not None and after.unit is not None and after.unit.name == "inch"
        is_duration = is_first and term.factor.unit.name == "second"
        return (
            term.spelling.is_symbol
            and _is_length_or_second(term)
            and not (is_height or is_duration)
        )
    if not is_first:
        return True
    is_range = after is not None and not after.is_usually_a_word
    return term.spelling.is_symbol and not (is_range or term.spelling.is_usually_a_word)
