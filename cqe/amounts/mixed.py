"""A measure in two units is one quantity in the first: "5 ft 11 in", "8 dollars and 75 cents"."""

from collections.abc import Sequence
from itertools import product

from cqe.amounts.senses import apply_sense
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.settings import Settings
from cqe.text.sentences import Sentence

# How many of the second unit make one of the first. Where spellings are ambiguous, as in 5'11",
# the first pair of senses that fits is taken.
_SUBDIVISIONS = {
    ("foot", "inch"): 12,
    ("mile", "yard"): 1760,
    ("metre", "centimetre"): 100,
    ("stone", "pound-mass"): 14,
    ("pound-mass", "ounce"): 16,
    ("kilogram", "gram"): 1000,
    ("year", "month"): 12,
    ("week", "day"): 7,
    ("day", "hour"): 24,
    ("hour", "minute"): 60,
    ("minute", "second"): 60,
    ("degree", "arcminute"): 60,
    ("arcminute", "arcsecond"): 60,
    ("pound sterling", "penny"): 100,
}
_CENT_CURRENCIES = ("dollar", "euro", "rand")
_CLAUSE_ENDS = frozenset(["", ".", ",", "!", "?", ";", ")", "tall", "more", "and", "in", "for"])


def join_mixed_measures(
    sentence: Sentence, mentions: list[Mention], settings: Settings
) -> list[Mention]:
    joined: list[Mention] = []
    smallest, parts = "", 1
    for mention in mentions:
        major = joined[-1] if joined else None
        pair = None
        if major and _are_neighbours(sentence, major, mention):
            pair = _find_pair(sentence, major, [smallest] if smallest else _senses(major), mention)
        if not major or not pair:
            joined.append(mention)
            smallest, parts = "", 1
            continue
        if major.open_unit:
            apply_sense(sentence, major, major.open_unit, pair[0], settings)
        smallest, parts = pair[1], parts * pair[2]
        major.amount += mention.amount / parts * (-1 if major.sign == "-" else 1)
        major.stop, major.value_stop = mention.stop, mention.value_stop
        major.rules.append("value.mixed-measure")
    return joined


def _are_neighbours(sentence: Sentence, major: Mention, minor: Mention) -> bool:
    if minor.first - major.stop > 1 or minor.sign or minor.scale > 1 or major.scale > 1:
        return False
    return sentence.phrase(major.stop, minor.first) in ("", "and", ",", "-")


def _senses(mention: Mention) -> Sequence[str]:
    return mention.open_unit.senses if mention.open_unit else [mention.unit_name]


def _find_pair(
    sentence: Sentence, major: Mention, larger_senses: Sequence[str], minor: Mention
) -> tuple[str, str, int] | None:
    if major.numeral.value.denominator != 1 or minor.numeral.form is Form.MAGNITUDE:
        return None
    for larger, smaller in product(larger_senses, _senses(minor)):
        if not smaller:
            smaller = _implied_unit(sentence, major, larger, minor)
        parts = _SUBDIVISIONS.get((larger, smaller))
        if smaller == "cent" and larger.endswith(_CENT_CURRENCIES):
            parts = 100
        if parts and minor.amount < parts:
            return larger, smaller, parts
    return None


def _implied_unit(sentence: Sentence, major: Mention, larger: str, minor: Mention) -> str:
    """The unit that goes without saying in "6 ft 4", "5'11" and "15 dollars 50"."""
    if minor.amount.denominator != 1:
        return ""
    if larger == "foot" and major.amount < 9 and sentence.word(major.stop) not in ("and", ","):
        return "inch"
    unit_follows = major.first == major.value_first and sentence.word(major.stop) != ","
    if unit_follows and minor.amount >= 10 and sentence.word(minor.stop) in _CLAUSE_ENDS:
        return "penny" if larger == "pound sterling" and minor.first == major.stop else "cent"
    return ""
