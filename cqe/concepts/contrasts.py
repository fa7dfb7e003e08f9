"""Tells apart values of one thing: "Sales fell 5% in Spain and 7% in Italy"."""

from itertools import pairwise

from cqe.concepts.phrases import Phrases
from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.text.tokens import Token

_LINKS = word_set("in for at among")


def add_contrasts(phrases: Phrases, mentions: list[Mention]) -> None:
    """Where neighbours share a unit and a concept, each also takes the phrase that follows it."""
    contrasts: dict[Mention, list[Token]] = {}
    for left, right in pairwise(mentions):
        if left.concept == right.concept and left.unit_name == right.unit_name:
            own = {mention: _phrase_after(phrases, mention) for mention in (left, right)}
            if all(own.values()):
                contrasts |= own
    for mention, words in contrasts.items():
        mention.concept = phrases.whole_words(mention.concept + words)
        mention.rules.append("concept.contrast")


def _phrase_after(phrases: Phrases, mention: Mention) -> list[Token]:
    index = phrases.end_of(mention)
    chunk = phrases.starting_at(index + 1) if phrases.sentence.word(index) in _LINKS else None
    return phrases.content(chunk) if chunk else []
