"""Shares a unit along a list: "5, 10 and 20 mg", "55 x 40 x 23 cm", "$5 or 6"."""

from fractions import Fraction
from itertools import pairwise

from cqe.lexicon import phrase_set, word_set
from cqe.mention import Mention, WrittenUnit
from cqe.text.sentences import Sentence
from cqe.units import noun_unit

_RULE = "unit.shared-in-list"
_TIMES_SIGNS = phrase_set("x | × | * | by | - by -")
_WORD_LINKS = phrase_set(
    """and | or | , and | , or | & | and / or | vs | vs. | v | versus
    | - and | - or | - , | - , and"""
)
_CLOSING_LINKS = _WORD_LINKS | _TIMES_SIGNS | {"/"}
_PHRASE_END_TAGS = word_set(". , : IN RB CC -RRB-") | {""}


def share_in_lists(sentence: Sentence, mentions: list[Mention]) -> None:
    """A unit reaches back from the end of a list, and forward to a number that ends a phrase."""
    is_listed = False
    for left, right in reversed(list(pairwise(mentions))):
        link = _link(sentence, left, right)
        is_open = (is_listed and _RULE in right.rules) or _is_series(sentence, left)
        is_listed = link in _CLOSING_LINKS or (link == "," and is_open and not right.is_attribute)
        if not right.unit or not left.can_borrow:
            continue
        is_own_clause = left.opener is not None and link == ", and" and right.other_end is None
        if is_listed and not is_own_clause and not _counts_packs(link, right):
            _share_scale(left, right)
            left.borrow_unit(right.unit, _RULE)
        elif right.is_count and _lacks_only_noun(sentence, left, right):
            noun = noun_unit(right.unit_name.rpartition(" ")[2])
            left.borrow_unit(WrittenUnit(noun, right.stop - 1, right.stop), _RULE)
    for left, right in pairwise(mentions):
        if left.unit and not left.is_count and right.can_borrow and _goes_on(sentence, left, right):
            right.borrow_unit(left.unit, _RULE)


def _link(sentence: Sentence, left: Mention, right: Mention) -> str:
    """Numbers with only a space between them have lost their comma."""
    if right.first - left.stop > 3:
        return ""
    return sentence.phrase(left.stop, right.first) or ","


def _goes_on(sentence: Sentence, left: Mention, right: Mention) -> bool:
    """As in "$5 or 6" and "aged 33, 34 and 39"."""
    link, following = _link(sentence, left, right), sentence.word(right.stop)
    if link == ",":
        return following in (",", "and", "or") and sentence.tag(right.stop + 1) == "CD"
    ends_phrase = sentence.tag(right.stop) in _PHRASE_END_TAGS or left.dimension == "age"
    return link in _WORD_LINKS and ends_phrase and following != "of"


def _is_series(sentence: Sentence, mention: Mention) -> bool:
    """Whether a number and a comma come before, as in "5, 10, 20 mg"."""
    before = mention.first - 1
    return sentence.word(before) == "," and before > 0 and sentence.tokens[before - 1].is_digits


def _counts_packs(link: str, right: Mention) -> bool:
    """Tell "2 x 500 ml", which is two bottles, from "2 x 3 m", which is two lengths."""
    return link in _TIMES_SIGNS and right.dimension != "length" and right.unit_name != "pixel"


def _share_scale(left: Mention, right: Mention) -> None:
    """As in "2 or 3 million users"."""
    if left.scale == 1 and 0 < left.amount < min(Fraction(1000), right.amount / right.scale * 10):
        left.multiply(right.scale)


def _lacks_only_noun(sentence: Sentence, left: Mention, right: Mention) -> bool:
    """As in "six rural and 11 urban practices"."""
    if not 1 < right.first - left.stop < 6 or sentence.word(right.first - 1) not in ("and", "or"):
        return False
    between = sentence.tokens[left.stop : right.first - 1]
    has_modifier = right.stop > right.value_stop + 1
    return has_modifier and all(token.tag in ("JJ", "HYPH", "VBN", "AFX") for token in between)
