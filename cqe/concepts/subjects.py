"""The subject of a quantity's clause, as concept words."""

from typing import NamedTuple

from cqe.concepts.clauses import child_of, is_within, subject_of, top_token
from cqe.concepts.phrases import Phrases
from cqe.lexicon import word_set
from cqe.lexicon.concepts import EMPTY_NOUNS, REPORTING_VERBS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.tokens import Token

_PRONOUN_TAGS = word_set("PRP DT WDT WP EX")
_SINGULAR, _PLURAL = ("NN", "NNP"), ("NNS", "NNPS")
_ANTECEDENT_TAGS = dict.fromkeys(word_set("it its he hes she shes"), _SINGULAR) | dict.fromkeys(
    word_set("they theyre each both"), _PLURAL
)
_LONGEST_HEADING = 4
_PRO_FORMS = EMPTY_NOUNS | {"one"}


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
    # "Sending a container now costs $900", and "To send one"
    if (
        noun.tag in ("VBG", "VB")
        and (acted_on := child_of(noun, "dobj"))
        and phrases.is_name(acted_on)
    ):
        noun = acted_on
    if is_described and noun.dep == "pobj" and noun.head.lower == "per":
        noun = noun.head.head
    words = phrases.of(noun, is_subject=True)
    return Subject(words and _heading(phrases, words[0]) + words, is_described)


def _heading(phrases: Phrases, first: Token) -> list[Token]:
    """The "Acme" of "Acme — The toolmaker's stock rose 3%", but no dateline's "LONDON"."""
    sentence = phrases.sentence
    dash = first.index - 1 - (sentence.tag(first.index - 1) == "DT")
    if not 0 < dash <= _LONGEST_HEADING or sentence.word(dash) != "—":
        return []
    names = sentence.tokens[:dash]
    is_name = all(token.text[0].isupper() for token in names) and not names[0].text.isupper()
    return names if is_name else []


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
