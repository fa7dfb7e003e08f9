"""Counted nouns as units: "10 students", "two residential suites", "a four-cylinder engine"."""

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.function_words import FUNCTION_WORDS
from cqe.lexicon.inflection import noun_forms
from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.rules.noun_phrases import is_plural, lemmatise, noun_phrase, unit_words
from cqe.text.sentences import Sentence
from cqe.text.tokens import HYPHENS, Token
from cqe.units import Catalogue, noun_unit

# Hedges that stand between a number and its noun: "50+ countries", "5 or more days".
_HEDGES = phrase_set("+ | - plus | - odd | or more | or fewer | or less | or so")
_QUOTES = frozenset("\"'“‘")
_NOT_NOUNS = FUNCTION_WORDS | word_set("something ish strong plus odd under over up down")
# A recipe drops the "of" after these: "2 cloves garlic".
_PORTIONS = noun_forms("spoon pinch dash clove slice sprig bunch stick stalk glass jar can tin")
# "three little inches" is a length, but "three match points" and "two big cups" are not measures.
_SURE_DIMENSIONS = word_set("time length mass")


def read_noun_unit(sentence: Sentence, mention: Mention, limit: int, catalogue: Catalogue) -> None:
    """Find what `mention` counts among the tokens before `limit`, where the next mention starts."""
    if mention.unit or not _can_count(sentence, mention):
        return
    if mention.is_from_to and _read_first_end(sentence, mention):
        return
    first = mention.stop
    first += next((n for n in (2, 1) if sentence.phrase(first, first + n) in _HEDGES), 0)
    if sentence.word(first) in HYPHENS and (
        sentence.is_glued(first) or _is_spaced_compound(sentence, mention)
    ):
        if first + 1 < limit:
            _read_hyphenated(mention, sentence.tokens[first + 1], catalogue)
        return
    first += sentence.word(first) in _QUOTES and not sentence.is_glued(first)
    is_partitive = sentence.word(first) == "of"
    phrase = noun_phrase(sentence, first + is_partitive, limit, is_partitive=is_partitive)
    if not phrase or (len(phrase) == 1 and len(phrase[0].text) == 1):
        return
    if len(phrase) > 1 and phrase[0].lower in _PORTIONS and not is_partitive:
        _set_noun(mention, phrase[:1], is_attribute=True)
    elif is_plural(phrase[-1]):
        if is_partitive or not _set_known_unit(sentence, mention, phrase, catalogue):
            _set_noun(mention, unit_words(phrase))
    elif not is_partitive:
        _read_singular(sentence, mention, phrase)


def read_noun_past_share(sentence: Sentence, count: Mention, share: Mention, limit: int) -> None:
    """The papers' "25 (40%) patients", where a share stands between a count and its noun."""
    is_bracketed = sentence.phrase(count.stop, share.first) + sentence.word(share.stop) == "()"
    if not count.can_borrow or share.unit_name != "percentage" or not is_bracketed:
        return
    phrase = noun_phrase(sentence, share.stop + 1, limit, is_partitive=False)
    if phrase and is_plural(phrase[-1]):
        count.unit = _noun(unit_words(phrase))
        count.rules.append("unit.noun")


def read_noun_past_size(sentence: Sentence, count: Mention, size: Mention, limit: int) -> None:
    """As in "two $50 vouchers" and "34 new 52-week highs", where a size stands before the noun."""
    if not count.can_borrow or not count.is_plain or not size.unit or size.first - count.stop > 2:
        return
    between = sentence.tokens[count.stop : size.first]
    if count.amount.denominator != 1 or any(token.tag != "JJ" for token in between):
        return
    if size.is_attribute and is_plural(last := sentence.tokens[size.stop - 1]):
        # "five 3-pointers"
        count.unit = _noun(sentence.tokens[size.first : last.index + 1])
    elif not size.is_count or size.is_attribute:
        # "two 90-cm-long arms"
        first = size.stop + 2 * sentence.is_hyphen(size.stop)
        phrase = noun_phrase(sentence, first, limit, is_partitive=False)
        count.unit = _noun(unit_words(phrase)) if phrase and is_plural(phrase[-1]) else None
    if count.unit:
        count.rules.append("unit.noun")


def resolve_ones(earlier: Mention, mention: Mention) -> None:
    """The "ones" of "2,000 temporary jobs and 400 permanent ones" are jobs."""
    if mention.unit and earlier.is_count and mention.is_count:
        modifiers, _, head = mention.unit_name.rpartition(" ")
        if modifiers and head == "one":
            noun = earlier.unit_name.rpartition(" ")[2]
            mention.unit.definition = noun_unit(f"{modifiers} {noun}")


def _can_count(sentence: Sentence, mention: Mention) -> bool:
    has_sign_mark = mention.sign and not sentence.word(mention.first).isalpha()
    if mention.numeral.form is Form.RATIO or (has_sign_mark and mention.first > 0):
        return False
    if sentence.word(mention.first - 1) in ("x", "×") and sentence.is_glued(mention.first):
        return False
    if mention.numeral.form is Form.FRACTION_WORDS and mention.amount < 1:
        return sentence.phrase(mention.first, mention.stop) == "a half"
    return not (0 < mention.amount < 1 and sentence.word(mention.stop) == "of")


def _read_first_end(sentence: Sentence, mention: Mention) -> bool:
    """As in "from 500 outlets to 2,000"."""
    phrase = noun_phrase(sentence, mention.numeral.stop, mention.stop, is_partitive=False)
    if phrase and is_plural(phrase[-1]) and not sentence.tag(mention.stop).startswith("NN"):
        mention.unit = _noun(unit_words(phrase))
        mention.rules.append("unit.noun")
    return mention.unit is not None


def _is_spaced_compound(sentence: Sentence, mention: Mention) -> bool:
    """Scraped text has "a seven - speed gearbox"."""
    tags = (sentence.tag(mention.first - 1), sentence.tag(mention.stop + 1))
    return tags == ("DT", "NN") and sentence.tag(mention.stop + 2).startswith(("NN", "JJ"))


def _read_hyphenated(mention: Mention, word: Token, catalogue: Catalogue) -> None:
    """As in "a four-door car" and "three-time champion"."""
    if word.text.isalpha() and word.lower not in _NOT_NOUNS:
        _set_noun(mention, [word], is_attribute=True)
        if mention.unit and word.lower == "time":
            mention.unit.definition = catalogue.unit("count")


def _read_singular(sentence: Sentence, mention: Mention, phrase: list[Token]) -> None:
    """A singular is counted in "one child" and "20 staff", but not in "a .312 average"."""
    has_article = sentence.tag(mention.first - 1) in ("DT", "PRP$", "POS")
    is_whole = mention.amount.denominator == 1
    if mention.amount <= 1 and mention.other_end is None and (is_whole or not has_article):
        _set_noun(mention, unit_words(phrase))
    elif has_article and mention.scale > 1:
        return
    elif len(phrase) > 1 and phrase[0].tag == "NN" and (has_article or len(phrase) > 2):
        _set_noun(mention, phrase[:1], is_attribute=True)
    elif is_whole and phrase[-1].tag == "NN":
        _set_noun(mention, unit_words(phrase))


def _set_known_unit(
    sentence: Sentence, mention: Mention, phrase: list[Token], catalogue: Catalogue
) -> bool:
    """Read the known unit of "ten long, anxious minutes"."""
    head = phrase[-1]
    if len(phrase) == 1 or (
        phrase[-2].tag.startswith("NN") and not phrase[-2].lower.endswith("ing")
    ):
        return False
    spelling = catalogue.match(sentence.text, head.start, head.end)
    if not spelling or spelling.is_symbol or not spelling.unit:
        return False
    if spelling.unit.dimension not in _SURE_DIMENSIONS:
        return False
    mention.unit = WrittenUnit(spelling.unit, head.index, head.index + 1)
    mention.stop = head.index + 1
    mention.rules.append("unit.known")
    return True


def _noun(words: list[Token]) -> WrittenUnit:
    return WrittenUnit(noun_unit(lemmatise(words)), words[0].index, words[-1].index + 1)


def _set_noun(mention: Mention, words: list[Token], *, is_attribute: bool = False) -> None:
    mention.unit = _noun(words)
    mention.stop = mention.unit.stop
    mention.is_attribute = is_attribute
    mention.rules.append("unit.attributive-noun" if is_attribute else "unit.noun")
