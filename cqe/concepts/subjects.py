"""The subject of a quantity's clause, as concept words."""

from typing import NamedTuple

from cqe.concepts.clauses import is_within, subject_of, top_token
from cqe.concepts.phrases import Phrases
from cqe.lexicon import word_set
from cqe.lexicon.concepts import BARE_CONTRACTIONS, REPORTING_VERBS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.tokens import Token

_PRONOUN_TAGS = word_set("PRP DT WDT WP EX")
_SINGULAR, _PLURAL = ("NN", "NNP"), ("NNS", "NNPS")
_ANTECEDENT_TAGS = dict.fromkeys(word_set("it its he hes she shes"), _SINGULAR) | dict.fromkeys(
    word_set("they theyre each both"), _PLURAL
)
_PRO_FORMS = BARE_CONTRACTIONS | {"one"}


class Subject(NamedTuple):
    """`is_described` is whether the quantity stands in a relative clause about it."""

    words: list[Token]
    is_described: bool = False


def find_subject(phrases: Phrases, mention: Mention, verb: Token | None) -> Subject:
    """No words where the subject is the quantity itself, a time, or an unresolved pronoun."""
    sentence = phrases.sentence
    found = subject_of(sentence, verb) if verb else None
    if not verb or not found:
        return Subject(_earlier_subject(phrases, mention))
    noun, is_described = found
    if noun.index > mention.first:
        is_speaker = noun.head.lower in REPORTING_VERBS
        if is_speaker or is_within(top_token(sentence, mention), noun) or phrases.owner(noun.index):
            return Subject([])
    if owner := phrases.owner(noun.index):
        is_itself = owner is mention or mention.first < verb.index
        return Subject([] if is_itself else phrases.counted_words(owner), is_described)
    if noun.tag in _PRONOUN_TAGS or noun.lower in _PRO_FORMS:
        return Subject(_antecedent(phrases, noun))
    if noun.lower in TIME_NOUNS:
        return Subject([])
    if is_described and noun.dep == "pobj" and noun.head.lower == "per":
        noun = noun.head.head
    return Subject(phrases.of(noun, is_subject=True), is_described)


def _earlier_subject(phrases: Phrases, mention: Mention) -> list[Token]:
    """Where the tree gives a clause no subject, the last one before it most likely goes on."""
    for token in reversed(phrases.sentence.tokens[: mention.first]):
        if token.dep.startswith("nsubj") and token.tag not in ("WDT", "WP"):
            return phrases.of(token, is_subject=True) if phrases.is_name(token) else []
        if token.text in (":", ";"):
            break
    return []


def _antecedent(phrases: Phrases, pronoun: Token) -> list[Token]:
    """The "firm" of "The firm said it had sold 5 plants". A subject goes before an object."""
    tags = _ANTECEDENT_TAGS.get(pronoun.lower, ())
    agreeing = [
        token
        for token in reversed(phrases.sentence.tokens[: pronoun.index])
        if token.tag in tags and token.lower not in TIME_NOUNS
    ]
    for label in ("nsubj",) if pronoun.lower.startswith(("he", "she")) else ("nsubj", "dobj"):
        for noun in agreeing:
            if not noun.dep.startswith(label):
                continue
            if owner := phrases.owner(noun.index):
                return phrases.counted_words(owner)
            if phrases.is_name(noun):
                return phrases.of(noun, is_subject=label == "nsubj")
    return []
