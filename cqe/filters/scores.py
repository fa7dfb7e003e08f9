"""Scores and records: "won 3-1", "a 2-2 draw", "improved to 5-7"."""

from itertools import pairwise

from cqe.amounts.ranges import Link
from cqe.lexicon.inflection import looks_plural, noun_forms, verb_forms
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES

_MATCH_WORDS = verb_forms("win lose beat defeat lead trail tie draw vote score") | noun_forms(
    "won led drew victory loss record game match halftime season touchdown aggregate deficit"
)


def drop_scores(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """A falling pair of bare numbers is always a score; a rising one only in a match report."""
    scores = set()
    for left, right in pairwise(mentions):
        if _are_dashed(sentence, left, right):
            scores |= {left, right}
    for mention in mentions:
        is_pair = Link.DASH in mention.rules and _is_whole_and_plain(mention)
        if is_pair and _is_rising_score(sentence, mention, has_scores=bool(scores)):
            scores.add(mention)
    return [mention for mention in mentions if mention not in scores] if scores else mentions


def _is_whole_and_plain(mention: Mention) -> bool:
    return mention.is_plain and mention.amount.denominator == 1


def _are_dashed(sentence: Sentence, left: Mention, right: Mention) -> bool:
    return (
        right.first == left.stop + 1
        and _is_whole_and_plain(left)
        and _is_whole_and_plain(right)
        and left.other_end is right.other_end is None
        and sentence.word(left.stop) in DASHES
        and sentence.is_glued(left.stop) == sentence.is_glued(right.first)
    )


def _is_rising_score(sentence: Sentence, mention: Mention, *, has_scores: bool) -> bool:
    if looks_plural(sentence.word(mention.stop)):
        return False
    nearby = sentence.tokens[max(mention.first - 8, 0) : mention.stop + 5]
    is_scale = any(token.lower in ("range", "scale", "ci", "iqr", "aged") for token in nearby)
    return not is_scale and (has_scores or any(token.lower in _MATCH_WORDS for token in nearby))
