"""Finds the noun phrase after a number, and names it as a unit."""

from cqe.lexicon import word_set
from cqe.lexicon.concepts import TIME_NOUNS
from cqe.lexicon.inflection import looks_plural, positive, singular
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

NOUN_TAGS = word_set("NN NNS NNP NNPS")
_MODIFIER_TAGS = word_set("JJ JJR JJS VBN VBG VBD RB RBS RBR")
_MODIFIER_LABELS = word_set("amod compound nmod advmod")
_UNIT_TAGS = NOUN_TAGS | word_set("JJ JJR JJS CD")
_PARTITIVE_TAGS = word_set("DT PRP$ POS")
# These say nothing of what is counted.
_EMPTY_MODIFIERS = word_set("more fewer less other additional extra further such own many several")
_NEVER_COUNTED = word_set("yesterday today tomorrow tonight each apiece something others")
_ABBREVIATED = {"td": "touchdown", "reb": "rebound", "ast": "assist", "ppl": "person"}
_LONGEST_PHRASE = 9


def is_plural(noun: Token) -> bool:
    return noun.tag in ("NNS", "NNPS") or looks_plural(noun.lower)


def noun_phrase(sentence: Sentence, first: int, limit: int, *, is_partitive: bool) -> list[Token]:
    """The run of modifiers and nouns from `first`, up to the noun that heads it.

    A partitive one, as in "two of the firm's plants", may open with an article or an owner.
    """
    run: list[Token] = []
    stop = 0
    for token in sentence.tokens[first : min(limit, first + _LONGEST_PHRASE)]:
        if _opens_time(sentence, token):
            break
        if _is_noun(token, is_first=not run):
            run.append(token)
            stop = len(run)
            if is_plural(token) and not _modifies_next(sentence, token):
                break
        elif _joins_phrase(sentence, token, run, is_partitive):
            run.append(token)
        else:
            break
    return run[:stop]


def _opens_time(sentence: Sentence, token: Token) -> bool:
    is_relative = token.lower in ("last", "next") and sentence.word(token.index + 1) in TIME_NOUNS
    return is_relative or token.lower in _NEVER_COUNTED


def _is_noun(token: Token, *, is_first: bool) -> bool:
    if token.tag in NOUN_TAGS:
        return token.text[0].isalpha()
    # The tagger often takes a plural straight after a number for a verb: "3 assists".
    return is_first and token.tag == "VBZ" and looks_plural(token.lower) and token.dep != "ROOT"


def _modifies_next(sentence: Sentence, noun: Token) -> bool:
    """The "sales" of "3 sales managers", and the "States" of "3 United States senators"."""
    if noun.dep not in ("compound", "poss", "nmod") or noun.head.index < noun.index:
        return False
    return sentence.tag(noun.index + 1) in ("POS", "HYPH") or is_plural(noun.head)


def _joins_phrase(sentence: Sentence, token: Token, run: list[Token], is_partitive: bool) -> bool:
    previous = run[-1] if run else None
    if sentence.is_hyphen(token.index) or sentence.is_hyphen(token.index - 1):
        return previous is not None or token.text.isalpha()
    if token.tag in _MODIFIER_TAGS:
        if token.head.index > token.index and token.dep in _MODIFIER_LABELS:
            return True
        # "900 paying customers"
        if previous is None and token.tag == "VBG":
            return sentence.tag(token.index + 1) == "NNS"
        return token.tag == "JJ" and (previous is None or previous.tag not in NOUN_TAGS)
    if token.tag in _PARTITIVE_TAGS:
        return is_partitive and (previous is None or token.tag == "POS")
    if previous is None:
        return False
    if token.tag in ("CC", ","):
        is_modifier = previous.dep in _MODIFIER_LABELS or previous.dep == "conj"
        is_name = previous.tag == "NNP" and token.tag == "CC"
        return (is_modifier or is_name) and not is_plural(previous)
    # "Model 3 sedans", "commercial 5G contracts"
    return token.tag == "CD" and (previous.tag == "NNP" or sentence.is_glued(token.index + 1))


def unit_words(phrase: list[Token]) -> list[Token]:
    """The head noun with the adjectives and nouns that touch it. Listed modifiers are left out."""
    first = len(phrase) - 1
    while first > 0 and _is_unit_word(phrase[first - 1], phrase[first]):
        first -= 1
    is_listed = first > 0 and phrase[first - 1].tag == "CC"
    return phrase[-1:] if is_listed else phrase[first:]


def _is_unit_word(token: Token, following: Token) -> bool:
    if token.end == following.start:
        return token.tag != "POS"
    is_gerund = token.tag == "VBG" and following.tag in NOUN_TAGS
    return (token.tag in _UNIT_TAGS or is_gerund) and token.lower not in _EMPTY_MODIFIERS


def lemmatise(words: list[Token]) -> str:
    """Name the words as a unit: "smaller tenancies" is "small tenancy"."""
    *modifiers, head = words
    name = ""
    for token, following in zip(modifiers, words[1:], strict=True):
        name += positive(token.lower) if token.tag in ("JJR", "JJS") else token.lower
        name += "" if token.end == following.start else " "
    noun = singular(head.lower)
    return name + _ABBREVIATED.get(noun, noun)
