"""Ranges: "25-30 minutes", "$3 to $5 million", "between 5 and 7 kg", "from 18% in May to 16%"."""

from enum import StrEnum
from fractions import Fraction

from cqe.amounts.pairs import absorb, in_unit_of
from cqe.lexicon import bounds, phrase_set, word_set
from cqe.lexicon.labels import READINGS
from cqe.lexicon.trends import PARTICLES, PRICE_PHRASES, TREND_VERBS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import is_exact


class Link(StrEnum):
    """What joins the two ends. The value is the name of the rule."""

    DASH = "range.dash"
    SIGN = "range.dash-read-as-sign"
    TO = "range.to"
    BETWEEN = "range.between"
    OR = "range.or"


_DASH_LINKS = DASHES | phrase_set("~ | ∼ | ～ | .. | ... | - to - | - to")
_WORD_LINKS = word_set("to through thru")
_HEDGES = bounds.BEFORE.keys() - {"up to"} | phrase_set(
    " | age | ages | ages of | low of | high of | peak of"
)
# How a date or other aside between the ends of a from-to may begin, and what it never holds.
_ASIDE_OPENERS = word_set("in on at a last for as during ( , per of the yesterday")
_ASIDE_BREAKERS = word_set("and but while whereas from ; due compared")
_RATE_MOVES = frozenset({"basis point", "percentage point"})
_LONGEST_LINK = 12
_BEFORE_SIZE = bounds.LAST_WORDS - word_set("to of at") | word_set("by more less")


def join_range(sentence: Sentence, left: Mention, right: Mention) -> bool:
    is_taken = left.other_end is not None or right.other_end is not None
    if is_taken or right.first - left.stop > _LONGEST_LINK:
        return False
    opener = _find_opener(sentence, left)
    opening = "" if opener is None else sentence.word(opener)
    link = _read_link(sentence, left, right, opening)
    ends = _ends(left, right, link, is_ordered=opening != "from") if link else None
    if not link or not ends or not (opening or _is_plausible(sentence, left, right, ends, link)):
        return False

    if left.unit and right.unit:
        if _completes_unit(left, right):
            left.unit = right.unit
        elif not _completes_unit(right, left):
            left.is_exact = is_exact(right.unit.definition, left.unit.definition)
    left.amount, left.other_end = ends
    left.scale = max(left.scale, right.scale)
    left.value_stop = right.value_stop
    if opening and link in (Link.TO, Link.BETWEEN):
        left.opener, left.is_from_to = opener, opening == "from"
    absorb(left, right, link.value)
    return True


def _find_opener(sentence: Sentence, left: Mention) -> int | None:
    """The "from" or "between" before the first end, past a hedge such as "just over"."""
    for index in range(left.first - 1, max(left.first - 5, -1), -1):
        is_opener = sentence.word(index) in ("from", "between")
        if is_opener and _is_hedge(sentence.phrase(index + 1, left.first)):
            return None if sentence.word(index - 1).startswith("differen") else index
    return None


def _is_hedge(phrase: str) -> bool:
    first, _, rest = phrase.partition(" ")
    return phrase in _HEDGES or (first in ("just", "a", "the") and rest in _HEDGES)


def _read_link(sentence: Sentence, left: Mention, right: Mention, opening: str) -> Link | None:
    words = sentence.phrase(left.stop, right.first)
    if words in _DASH_LINKS:
        return Link.DASH
    if not words:
        is_dash = right.sign == "-" and sentence.word(right.first) in DASHES - {"−"}
        return Link.SIGN if is_dash and not left.sign else None
    first, _, rest = words.partition(" ")
    if first in _WORD_LINKS and _is_hedge(rest):
        return Link.TO
    if opening == "between":
        return Link.BETWEEN if first == "and" and _is_hedge(rest) else None
    if opening == "from":
        return Link.TO if _has_aside(words, left, right) else None
    # "three or four years" is a guess at one amount, where "$8 or $9" are two prices.
    is_next_number = left.amount < 10 and right.amount / right.scale == left.amount + 1
    is_guess = words == "or" and left.is_plain and is_next_number and not right.is_money
    return Link.OR if is_guess else None


def _has_aside(link: str, left: Mention, right: Mention) -> bool:
    """Whether `link` is like "in 2010 to", "a year ago down to about" or "employees to"."""
    aside, to, rest = f" {link} ".rpartition(" to ")
    words = aside.split()
    if not to or not words or not _is_hedge(rest.strip()) or _ASIDE_BREAKERS.intersection(words):
        return False
    if not left.unit and right.unit and words[-1] not in ("up", "down"):
        return words[0] in _ASIDE_OPENERS
    return len(words) <= 2 or not _ASIDE_OPENERS.isdisjoint(words[:2])


def _completes_unit(short: Mention, full: Mention) -> bool:
    """In "$48,000 to $90,000 a year" and "5 years to 7 years old", one end has the whole unit."""
    return full.unit_name.startswith((f"{short.unit_name} per ", f"{short.unit_name} of age"))


def _ends(
    left: Mention, right: Mention, link: Link, *, is_ordered: bool
) -> tuple[Fraction, Fraction] | None:
    """Both ends in the first unit, sharing a scale that only the second has: "3-5 million"."""
    is_one_unit = _completes_unit(left, right) or _completes_unit(right, left)
    first, second = left.amount, right.amount if is_one_unit else in_unit_of(left, right)
    if second is None:
        return None
    if left.scale == 1 and right.scale > 1 and abs(first) < 1000:
        written = abs(second) / right.scale
        first *= right.scale if abs(first) < written * (1 if is_ordered else 10) else 1
    return first, -second if link is Link.SIGN else second


def _is_plausible(
    sentence: Sentence, left: Mention, right: Mention, ends: tuple[Fraction, Fraction], link: Link
) -> bool:
    """With no "from" or "between", neighbours are a range only if nothing speaks against it."""
    first, second = ends
    if first >= second and first >= 0:
        shares_unit = link is Link.DASH and right.unit is not None and left.unit is None
        return shares_unit and second < first < second * 10
    # "by 50 basis points to 4 per cent" is a move and a level.
    if left.unit_name in _RATE_MOVES and right.unit_name == "percentage":
        return False
    # "5 °C/min to 650 °C" is none either: a range's rate comes last.
    if (
        link is Link.TO
        and left.unit_name.startswith(f"{right.unit_name} per ")
        and not left.is_money
    ):
        return False
    if link is Link.DASH:
        return sentence.is_glued(left.stop) or not _follows_name(sentence, left)
    if _follows_name(sentence, left) or (left.unit and not right.unit and not left.is_money):
        return False
    return not _is_move_then_level(sentence, left, is_far=second > first * 5)


def _follows_name(sentence: Sentence, mention: Mention) -> bool:
    """The "500" of "took the S&P 500 to 3,000" opens no range."""
    before = sentence.written(mention.first - 1)
    is_name = before != before.lower() and (mention.first > 1 or not before.istitle())
    return is_name and mention.is_plain and before.lower() not in READINGS


def _is_move_then_level(sentence: Sentence, left: Mention, *, is_far: bool) -> bool:
    """Tell "fell £3m to £41m" and "gained 12 to 6,327" from "rose 5 to 10 percent"."""
    words = [sentence.word(left.first - back) for back in (1, 2, 3, 4)]
    verb = next((word for word in words if word not in _BEFORE_SIZE), "")
    # "raised its target by $5 to $40"
    has_object = words[0] == "by" and any(
        token.lower in TREND_VERBS
        for token in sentence.tokens[max(left.first - _LONGEST_LINK, 0) : left.first]
    )
    is_phrase = sentence.phrase(left.first - 2, left.first) in PRICE_PHRASES
    if not (verb in TREND_VERBS or verb in PARTICLES or is_phrase or has_object):
        return False
    # "grow by 5% to 10%" more often gives a spread than a new rate.
    is_spread = left.unit_name == "percentage" and "by" in words
    return is_far or (left.unit is not None and not is_spread)
