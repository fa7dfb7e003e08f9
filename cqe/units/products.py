"""Reads terms that multiply: "N·m", "kW h", "kg m−2 s−1"."""

import re
from collections.abc import Callable

from cqe.units.lexicon import Lexicon
from cqe.units.spellings import HYPHEN, SPACE
from cqe.units.terms import Term, read_term

MAX_TERMS = 6

_JOINER = re.compile(rf"(?P<dot> ?[·⋅∙•] ?|\*)| [x×] |\.(?=\S)|{HYPHEN}|{SPACE}")
# What a mass is of, as in "kg N ha−1" and "t CO2/yr": not a newton, and no part of the unit.
_SUBSTANCE = re.compile(
    r"[ -]?(?:C|N|P|S|K|O[2₂]|CO[2₂](?:-?eq?)?|CH[4₄]|N[2₂]O|H[2₂]O|D[MW]|FW|[db]w)(?=[ /])"
)
_SLASH = re.compile(r" ?/")


def read_product(
    lexicon: Lexicon, text: str, first: Term, stop: int, is_known: Callable[[list[Term]], bool]
) -> list[Term]:
    """Returns `first` and the terms that multiply it.

    Words follow a unit after a space too, so the product ends at its last evidence: a raised dot,
    a negative exponent, or terms that `is_known` accepts.
    """
    if not first.is_physical:
        return [first]
    if first.factor.unit.dimension in ("mass", "amount of substance") and (
        substance := _SUBSTANCE.match(text, first.end, stop)
    ):
        labelled = first._replace(end=substance.end())
        terms = _read_terms(lexicon, text, labelled, stop, is_known)
        if terms[-1].power < 0 or _is_before_denominator(lexicon, text, labelled.end, stop):
            return terms
    return _read_terms(lexicon, text, first, stop, is_known)


def _read_terms(
    lexicon: Lexicon, text: str, first: Term, stop: int, is_known: Callable[[list[Term]], bool]
) -> list[Term]:
    terms = [first]
    certain = 1
    while len(terms) < MAX_TERMS and (joiner := _JOINER.match(text, terms[-1].end, stop)):
        term = read_term(lexicon, text, joiner.end(), stop)
        if term is None or not term.is_physical:
            break
        is_prose = term.power == 1 and joiner[0].isspace() and not text.startswith("/", term.end)
        if is_prose and (term.spelling.is_usually_a_word or first.spelling.is_usually_a_word):
            break
        terms.append(term)
        if term.power < 0 or (joiner["dot"] and certain == len(terms) - 1) or is_known(terms):
            certain = len(terms)
    return terms[:certain]


def _is_before_denominator(lexicon: Lexicon, text: str, start: int, stop: int) -> bool:
    slash = _SLASH.match(text, start, stop)
    return slash is not None and lexicon.match(text, slash.end(), stop) is not None
