"""Counted nouns as units: "10 students", "two residential suites", "$80 per night"."""

from cqe.lexicon.inflection import looks_plural, noun_forms, positive, singular
from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token
from cqe.units import Catalogue, Factor, divide, noun_unit, read_denominators

_LONGEST_PHRASE = 9
_NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS"})
_PLURAL_TAGS = frozenset({"NNS", "NNPS"})
_MODIFIER_TAGS = frozenset({"JJ", "JJR", "JJS", "VBN", "VBG", "VBD", "RB", "RBS", "RBR", "HYPH"})
_PARTITIVE_TAGS = frozenset({"DT", "PRP$", "POS"})
# These say nothing of what is counted.
_EMPTY_MODIFIERS = frozenset(
    "more fewer less other additional extra further such total most very plus odd so own many".split()
)
_TIME_NOUNS = frozenset("yesterday today tomorrow tonight last next each apiece".split())
_RATE_NOUNS = noun_forms("person head piece night game pop ticket unit litre bottle box pack")


def read_noun_unit(sentence: Sentence, mention: Mention, limit: int, catalogue: Catalogue) -> None:
    """Find what `mention` counts among the tokens before `limit`, where the next mention starts."""
    if mention.unit is None and not _is_proportion(sentence, mention):
        _read_counted_noun(sentence, mention, limit)
    if mention.unit:
        _read_rate(sentence, mention, mention.unit, limit, catalogue)


def _is_proportion(sentence: Sentence, mention: Mention) -> bool:
    if mention.numeral.form is Form.RATIO or (mention.sign and mention.first > 0):
        return True
    return 0 < mention.amount < 1 and sentence.word(mention.stop) in ("of", "the")


def _read_counted_noun(sentence: Sentence, mention: Mention, limit: int) -> None:
    first = mention.stop
    if sentence.is_hyphen(first) and sentence.word(first + 1) not in ("plus", "odd"):
        if first + 1 < limit and sentence.word(first + 1).isalpha():
            _set_unit(mention, [sentence.tokens[first + 1]], "unit.attributive-noun")
        return
    if sentence.word(first) == "+" or sentence.is_hyphen(first):
        first += 1 + sentence.is_hyphen(first)
    elif sentence.phrase(first, first + 2) in ("or more", "or fewer", "or so", "or less"):
        first += 2
    is_partitive = sentence.word(first) == "of"
    phrase = _noun_phrase(sentence, first + is_partitive, limit, is_partitive)
    if not phrase:
        return
    head = phrase[-1]
    is_single = mention.amount <= 1 and mention.other_end is None
    if _is_plural(head) or (is_single and not is_partitive):
        _set_unit(mention, _unit_words(phrase, is_partitive), "unit.noun")
    elif not is_partitive and _modifies(sentence, mention, phrase):
        # A singular after a plural number: the "page" of "a 12 page report", or "20 staff".
        is_attribute = len(phrase) > 1 and phrase[0].tag == "NN" and _has_article(sentence, mention)
        words = phrase[:1] if is_attribute else _unit_words(phrase, is_partitive)
        _set_unit(mention, words, "unit.attributive-noun" if is_attribute else "unit.noun")


def _is_plural(noun: Token) -> bool:
    return noun.tag in _PLURAL_TAGS or looks_plural(noun.lower)


def _has_article(sentence: Sentence, mention: Mention) -> bool:
    return sentence.tag(mention.first - 1) in ("DT", "PRP$", "POS")


def _modifies(sentence: Sentence, mention: Mention, phrase: list[Token]) -> bool:
    number = sentence.tokens[mention.stop - 1]
    return number.head in phrase or (mention.amount.denominator == 1 and phrase[0].tag == "NN")


def _noun_phrase(sentence: Sentence, first: int, limit: int, is_partitive: bool) -> list[Token]:
    """The run of modifiers and nouns from `first`, up to the noun that heads it."""
    run: list[Token] = []
    for token in sentence.tokens[first : min(limit, first + _LONGEST_PHRASE)]:
        if token.lower in _TIME_NOUNS:
            break
        is_noun = token.tag in _NOUN_TAGS and token.text[0].isalpha()
        # A plural straight after a number is a noun, whatever the tagger made of it.
        if is_noun or (
            not run and token.tag == "VBZ" and looks_plural(token.lower) and token.dep != "ROOT"
        ):
            run.append(token)
            if _is_plural(token) and not _modifies_next(sentence, token):
                break
        elif _joins_phrase(sentence, token, run, is_partitive):
            run.append(token)
        else:
            break
    while run and run[-1].tag not in _NOUN_TAGS and run[-1].tag != "VBZ":
        run.pop()
    return run


def _modifies_next(sentence: Sentence, noun: Token) -> bool:
    """The "sales" of "3 sales managers", and the "United States" of "3 United States senators"."""
    following = sentence.tag(noun.index + 1)
    is_modifier = noun.dep in ("compound", "poss", "nmod") and noun.head.index > noun.index
    return is_modifier and (following in ("POS", "HYPH") or _is_plural(noun.head))


def _joins_phrase(sentence: Sentence, token: Token, run: list[Token], is_partitive: bool) -> bool:
    follows_noun = bool(run) and run[-1].tag in _NOUN_TAGS
    leans_right = token.head.index > token.index
    if sentence.is_hyphen(token.index) or (run and sentence.is_hyphen(token.index - 1)):
        return bool(run)
    if token.tag in _MODIFIER_TAGS:
        is_modifier = leans_right and token.dep in ("amod", "compound", "nmod", "advmod")
        return token.tag != "HYPH" and (is_modifier or (token.tag == "JJ" and not follows_noun))
    if token.tag in _PARTITIVE_TAGS:
        return is_partitive and (not run or token.tag == "POS")
    if token.tag in ("CC", ","):
        return (
            bool(run)
            and run[-1].dep in ("amod", "nmod", "compound", "conj")
            and not _is_plural(run[-1])
        )
    return token.tag == "CD" and follows_noun and run[-1].tag == "NNP"


def _unit_words(phrase: list[Token], is_partitive: bool) -> list[Token]:
    """The head noun with the adjectives and nouns that touch it."""
    first = len(phrase) - 1
    while first > 0:
        token = phrase[first - 1]
        is_hyphenated = (
            token.end == phrase[first].start and token.tag != "," and phrase[first].tag != "POS"
        )
        is_kept = token.tag in _NOUN_TAGS or token.tag in ("JJ", "JJR", "JJS", "CD")
        if token.tag == "VBG" and first == len(phrase) - 1:
            is_kept = True
        if not is_hyphenated and (not is_kept or token.lower in _EMPTY_MODIFIERS):
            break
        if is_partitive and token.tag in ("JJS", "NNP"):
            break
        first -= 1
    if first and phrase[first - 1].tag == "CC":
        return phrase[-1:]
    return phrase[first:]


def _set_unit(mention: Mention, words: list[Token], rule: str) -> None:
    mention.unit = WrittenUnit(noun_unit(_lemmatise(words)), words[0].index, words[-1].index + 1)
    mention.stop = mention.unit.stop
    mention.rules.append(rule)


def _lemmatise(words: list[Token]) -> str:
    name = ""
    for position, token in enumerate(words):
        if token is words[-1]:
            word = (
                singular(token.lower)
                if token.tag != "NNP" or len(words) == 1
                else token.lower.removesuffix("s")
            )
        else:
            word = positive(token.lower) if token.tag in ("JJR", "JJS") else token.lower
        name += word if not position or words[position - 1].end == token.start else f" {word}"
    return name


def _read_rate(
    sentence: Sentence, mention: Mention, unit: WrittenUnit, limit: int, catalogue: Catalogue
) -> None:
    """Read the rate of a noun ("3 tablets a day"), or a noun as the rate ("$80 per night")."""
    for _ in range(2):
        end = sentence.tokens[mention.stop - 1].end
        if mention.is_count and (
            known := read_denominators(catalogue, sentence.text, end, sentence.end)
        ):
            factors, stop = known[0], sentence.stop_at(known[1], mention.stop)
        elif noun := _rate_noun(sentence, mention, limit):
            factors, stop = (Factor(noun_unit(_lemmatise(noun)), -1),), noun[-1].index + 1
        else:
            return
        if stop > limit:
            return
        unit.definition = divide(catalogue, unit.definition, factors)
        if unit.stop == mention.stop:
            unit.stop = stop
        mention.stop = stop
        mention.rules.append("unit.rate")


def _rate_noun(sentence: Sentence, mention: Mention, limit: int) -> list[Token]:
    link, index = sentence.word(mention.stop), mention.stop + 1
    if link in ("a", "an"):
        is_rate = (
            mention.is_money
            and sentence.word(index) in _RATE_NOUNS
            and sentence.tag(index + 1) not in _NOUN_TAGS
        )
        return sentence.tokens[index : index + 1] if is_rate else []
    if link != "per" and not (link == "/" and sentence.written(index).islower()):
        return []
    phrase = _noun_phrase(sentence, index, limit, is_partitive=False)
    nouns = [position for position, token in enumerate(phrase) if token.tag in _NOUN_TAGS]
    return phrase[: nouns[0] + 1] if nouns else []
