"""Finds the trend word that a preposition depends on: the "cut" of "cut its main rate by"."""

from typing import NamedTuple

from cqe.lexicon import word_set
from cqe.lexicon.trends import MOVE_NOUNS, PARTICLES, PHRASAL_VERBS, TREND_VERBS
from cqe.results import Trend
from cqe.text.sentences import Sentence

_REACH = 18
_CLAUSE_BREAKS = word_set("; : but while whereas although because compared due according")


class Governor(NamedTuple):
    position: int
    trend: Trend
    is_noun: bool


def find_governor(sentence: Sentence, preposition: int) -> Governor | None:
    """The nearest trend word in the clause. Word order is surer here than the parse."""
    for index in range(preposition - 1, max(preposition - _REACH, -1), -1):
        token = sentence.tokens[index]
        word = token.lower
        is_verb = token.tag.startswith("VB") and token.dep not in ("amod", "compound")
        is_adjacent = index == preposition - 1
        trend = TREND_VERBS.get(word)
        if trend and (is_verb or (is_adjacent and word not in MOVE_NOUNS and token.tag != "NN")):
            return Governor(index, trend, is_noun=False)
        if word in PARTICLES and _is_particle(sentence, index):
            return Governor(index, PARTICLES[word], is_noun=False)
        if (
            word in MOVE_NOUNS
            and token.dep != "compound"
            and _opens_noun_phrase(sentence, index, preposition)
        ):
            is_headline_verb = sentence.tag(index - 1) in ("NNP", "NNS") and is_adjacent
            return Governor(index, MOVE_NOUNS[word], is_noun=not is_headline_verb)
        if word in _CLAUSE_BREAKS or (is_verb and token.dep != "acl"):
            break
    return None


def _is_particle(sentence: Sentence, index: int) -> bool:
    is_adjective = sentence.tag(index) == "JJR" and sentence.tag(index + 1).startswith(("NN", "JJ"))
    is_bound = sentence.word(index + 1) in ("than", "of") or sentence.is_hyphen(index - 1)
    return not is_adjective and not is_bound and sentence.word(index - 1) not in PHRASAL_VERBS


def _opens_noun_phrase(sentence: Sentence, noun: int, preposition: int) -> bool:
    """A noun governs only past its complement: "a rise in sales to", not "a rise thanks to"."""
    return noun == preposition - 1 or sentence.word(noun + 1) in ("in", "of", "for", "from")
