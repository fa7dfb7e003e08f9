"""The subject of a quantity's clause, as concept words."""

from typing import NamedTuple

from cqe.concepts.clauses import is_within, subject_of, top_token, verb_of
from cqe.concepts.phrases import ANY_PREPOSITION, Phrases
from cqe.mention import Mention
from cqe.text.tokens import Token

_PRONOUN_TAGS = frozenset({"PRP", "DT", "WDT", "WP", "EX"})


class Subject(NamedTuple):
    """`is_described` is whether the quantity stands in a relative clause about it."""

    words: list[Token]
    is_described: bool = False


def find_subject(phrases: Phrases, mention: Mention) -> Subject:
    """No words where the subject is a pronoun, or is the quantity itself."""
    sentence = phrases.sentence
    verb = verb_of(sentence, mention)
    found = subject_of(sentence, verb) if verb else None
    if not verb or not found:
        return Subject([])
    noun, is_described = found
    if noun.tag in _PRONOUN_TAGS or phrases.owner(noun) is mention:
        return Subject([])
    if noun.index > mention.first and is_within(top_token(sentence, mention), noun):
        return Subject([])
    if is_described:
        noun = _described_noun(noun)
    owner = phrases.owner(noun)
    if owner and owner.unit and (owner.is_count or owner.dimension == "age"):
        first = owner.unit.first if owner.is_count else owner.first
        return Subject(sentence.tokens[first : owner.stop], is_described)
    if owner:
        chunk = phrases.chunk_from(owner.stop + 1) if sentence.word(owner.stop) == "of" else None
        return Subject(phrases.content(chunk) if chunk else [])
    return Subject(phrases.of(noun, ANY_PREPOSITION), is_described)


def _described_noun(noun: Token) -> Token:
    """The "investment" of "investment per person, which"."""
    return noun.head.head if noun.dep == "pobj" and noun.head.lower == "per" else noun
