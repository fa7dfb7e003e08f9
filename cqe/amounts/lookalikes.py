"""Spellings that look like a unit where they are none: "5 T-shirts", "$90 million in claims"."""

import re

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.numbers.vocabulary import SMALL_NUMBERS, TENS
from cqe.text.sentences import Sentence
from cqe.units import UnitExpression

_EXTENTS = word_set("long tall high wide deep thick diameter square resolution old to")
_AFTER_ORDINAL = word_set("half quarter place placed round hand class generation degree year")
_OBJECT_OPENERS = word_set(
    """the a an this that these those each all every both its his her their our my your total which
    order favour favor"""
) | {*SMALL_NUMBERS, *TENS}
_PERIODS = word_set("day week month year")
_QUOTE_MARKS = {
    "double-prime": re.compile(r'(?P<opening>“|(?<![^\s(\[])"(?=\S))|(?<![0-9])["”]'),
    "prime": re.compile(r"(?P<opening>‘|(?<![^\s(\[])'(?=\S))|(?<![0-9])['’](?![a-z])"),
}


def is_lookalike(
    sentence: Sentence, mention: Mention, index: int, expression: UnitExpression
) -> bool:
    """Whether the unit read at the token `index` is really something else."""
    stop = sentence.stop_at(expression.end, index)
    if sentence.text[expression.end : sentence.tokens[stop - 1].end][:1] not in ("", ".", "/"):
        return True
    head, word = expression.head, sentence.word(index)
    # The "U" of "U.S."
    if sentence.tokens[stop - 1].end > expression.end + 1 and sentence.text[expression.end] == ".":
        return True
    if word in ("x", "×"):
        return _is_times_sign(sentence, stop)
    if word == "won":
        # Prices in won run to thousands, and winners seldom do.
        return mention.amount < 1000 or sentence.word(stop) in ("the", "a", "their")
    if word == "second":
        return sentence.word(stop + sentence.is_hyphen(stop)) in _AFTER_ORDINAL
    if not head.is_symbol or stop > index + 1:
        return False
    if head.group in _QUOTE_MARKS:
        return not sentence.is_glued(index) or _closes_quotation(sentence, index, head.group)
    return word.isalpha() and _is_word_or_initial(sentence, mention, index, expression)


def _is_word_or_initial(
    sentence: Sentence, mention: Mention, index: int, expression: UnitExpression
) -> bool:
    word = sentence.word(index)
    if word == "in" and sentence.is_hyphen(index + 1) and sentence.tokens[index + 2].is_digits:
        return True
    if sentence.is_glued(index) and sentence.tokens[index - 1].is_digits:
        return False
    if mention.numeral.form in (Form.WORDS, Form.FRACTION_WORDS, Form.MAGNITUDE):
        return len(word) == 1 or word == "in" or not sentence.written(index)[-1].islower()
    following = sentence.word(index + 1)
    if word in ("in", "a") and expression.unit is None:
        opens_object = following in _OBJECT_OPENERS or following[:1].isdigit()
        opens_object = opens_object or following in _PERIODS
        return mention.scale > 1 or opens_object or sentence.written(index + 1)[:1].isupper()
    if len(word) == 1 and following in ("=", "<", ">", "&"):
        return word in "pnr" or following == "&"
    if len(word) == 1 and sentence.is_hyphen(index + 1) and not sentence.is_hyphen(index - 1):
        after = sentence.tokens[index + 2]
        return after.lower not in _EXTENTS and sentence.written(index + 3) != sentence.written(
            index
        )
    return False


def _is_times_sign(sentence: Sentence, following: int) -> bool:
    following += sentence.word(following) in ("$", "£", "€")
    return following < len(sentence.tokens) and sentence.tokens[following].is_digits


def _closes_quotation(sentence: Sentence, index: int, group: str) -> bool:
    """Whether a quotation is open at `index` and no later mark closes it."""
    token, marks = sentence.tokens[index], _QUOTE_MARKS[group]
    if token.text in "′″":
        return False
    earlier = list(marks.finditer(sentence.text, sentence.start, token.start))
    if not earlier or not earlier[-1]["opening"]:
        return False
    later = marks.search(sentence.text, token.end, sentence.end)
    return later is None or bool(later["opening"])
