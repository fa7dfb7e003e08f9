"""The subject of a quantity's clause, as concept words."""

from typing import NamedTuple

from cqe.concepts.clauses import is_within, subject_of, top_token, verb_of
from cqe.concepts.phrases import Phrases
from cqe.lexicon import word_set
from cqe.lexicon.concepts import REPORTING_VERBS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.tokens import Token

_PRONOUN_TAGS = word_set("PRP DT WDT WP EX")
_ANTECEDENT_TAGS = {"it": ("NN", "NNP"), "they": ("NNS", "NNPS"), "he": ("NNP",), "she": ("NNP",)}


class Subject(NamedTuple):
    """`is_described` is whether the quantity stands in a relative clause about it."""

    words: list[Token]
    is_described: bool = False


def find_subject(phrases: Phrases, mention: Mention) -> Subject:
    """No words where the subject is the quantity itself, a time, or an unresolved pronoun."""
    sentence = phrases.sentence
    verb = verb_of(sentence, mention)
    found = subject_of(sentence, verb) if verb else None
    if not verb or not found:
        return Subject([])
    noun, is_described = found
    if noun.index > mention.first:
        is_speaker = noun.head.lower in REPORTING_VERBS
        if is_speaker or is_within(top_token(sentence, mention), noun) or phrases.owner(noun.index):
            return Subject([])
    if noun.tag in _PRONOUN_TAGS:
        antecedent = _antecedent(phrases, noun)
        return Subject(phrases.of(antecedent, is_subject=True) if antecedent else [])
    if owner := phrases.owner(noun.index):
        is_itself = owner is mention or mention.first < verb.index
        return Subject([] if is_itself else _counted_words(phrases, owner), is_described)
    if noun.lower in TIME_NOUNS:
        return Subject([])
    if is_described and noun.dep == "pobj" and noun.head.lower == "per":
        noun = noun.head.head
    return Subject(phrases.of(noun, is_subject=True), is_described)


def _antecedent(phrases: Phrases, pronoun: Token) -> Token | None:
    """The "firm" of "The firm said it had sold 5 plants": an earlier subject that agrees."""
    tags = _ANTECEDENT_TAGS.get(pronoun.lower, ())
    for token in reversed(phrases.sentence.tokens[: pronoun.index]):
        if token.dep.startswith("nsubj") and token.tag in tags and phrases.is_name(token):
            return token
    return None


def _counted_words(phrases: Phrases, subject: Mention) -> list[Token]:
    """What a subject that is itself a quantity names: "five launches", "40% of voters"."""
    sentence = phrases.sentence
    if subject.is_count or subject.dimension == "age":
        first = subject.unit.first if subject.unit and subject.is_count else subject.first
        return sentence.tokens[first : subject.stop]
    chunk = phrases.starting_at(subject.stop + 1) if sentence.word(subject.stop) == "of" else None
    return phrases.content(chunk) if chunk else []
