"""Numbers that are part of a name: "iPhone 11", "S&P 500", "Formula One", "787 Dreamliner"."""

from cqe.lexicon import word_set
from cqe.lexicon.calendar import MONTHS, WEEKDAYS
from cqe.lexicon.labels import READINGS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.rules.ages import follows_person
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_NOT_NAMES = READINGS | MONTHS | WEEKDAYS
_COMPANY_WORDS = word_set("Co Company Corp Corporation Inc Ltd Group Holdings")
_MODIFIERS = frozenset({"compound", "nmod", "amod"})
_PHRASE_TAGS = ("NN", "JJ", "HYPH", "CC", "CD", "VBN", "VBG")


def is_part_of_name(sentence: Sentence, mention: Mention) -> bool:
    number = sentence.tokens[mention.first]
    if _has_model_letter(sentence, mention):
        return sentence.tag(number.index - 1) == "NNP" and number.index > 1
    if _is_model_code(sentence, mention) or _opens_company(sentence, mention):
        return True
    if not mention.is_plain or mention.stop > mention.first + 1:
        return False
    if "," in number.text or len(number.text.partition(".")[2]) > 1:
        return False
    if mention.numeral.form is Form.WORDS:
        return _is_capitalised_within(sentence, number)
    if follows_person(sentence, mention):
        return False
    return (
        _closes_name(sentence, number)
        or _opens_name(sentence, number)
        or _stands_for_name(sentence, number)
    )


def _has_model_letter(sentence: Sentence, mention: Mention) -> bool:
    """The "s" of "iPhone 5s" and "Carrera 4S" is no unit."""
    return (
        mention.stop == mention.first + 2
        and sentence.word(mention.first + 1) == "s"
        and sentence.is_glued(mention.first + 1)
        and mention.amount.denominator == 1
    )


def _is_model_code(sentence: Sentence, mention: Mention) -> bool:
    """The "3950X" of "Ryzen 9 3950X" is no multiple."""
    return (
        sentence.written(mention.first + 1) == "X"
        and mention.amount >= 100
        and mention.amount % 100 != 0
        and sentence.tag(mention.first - 1) in ("NNP", "CD")
    )


def _opens_company(sentence: Sentence, mention: Mention) -> bool:
    """As in "3M Co" and "3i Group"."""
    letter = mention.first + 1
    is_short = len(sentence.word(letter)) == 1 and sentence.is_glued(letter)
    return is_short and sentence.written(letter + 1).removesuffix(".") in _COMPANY_WORDS


def _is_capitalised_within(sentence: Sentence, number: Token) -> bool:
    """As in "the Big Four", but not in a headline, where every word has a capital."""
    if not number.text.istitle() or not sentence.word(number.index - 1).isalnum():
        return False
    return any(len(token.text) > 3 and token.text.islower() for token in sentence.tokens)


def _closes_name(sentence: Sentence, number: Token) -> bool:
    if number.index == 0:
        return False
    name = sentence.tokens[number.index - 1]
    if name.text == name.lower or name.lower in _NOT_NAMES:
        return False
    if not _is_branded(sentence, name) and not name.tag.startswith("NNP"):
        return name.index > 0 and name.tag == "NN" and number.head is name
    if not _has_plural_head(sentence, number):
        return True
    # A name is not parted from its noun by a plain adjective: "gave Ann Lee 31 large stores".
    if sentence.tag(number.index + 1) == "JJ" and not _is_branded(sentence, name):
        return False
    # In "Boeing 737 jets" the name modifies the noun too; in "gave John 5 apples" it does not.
    return number.head is name or (name.dep in _MODIFIERS and name.head.index >= number.index)


def _is_branded(sentence: Sentence, word: Token) -> bool:
    """Whether it has capitals as "iPhone" and "FTSE" have, in a sentence that is not shouted."""
    if word.text.istitle() and len(word.text) > 1:
        return False
    is_word = word.lower in ("a", "i")
    return not is_word and any(token.text != token.text.upper() for token in sentence.tokens)


def _has_plural_head(sentence: Sentence, number: Token) -> bool:
    for token in sentence.tokens[number.index + 1 : number.index + 9]:
        is_plural = token.tag in ("NNS", "NNPS") or (token.tag == "NNP" and token.text[-1] == "s")
        if is_plural and len(token.text) > 1:
            return True
        if not token.tag.startswith(_PHRASE_TAGS):
            break
    return False


def _opens_name(sentence: Sentence, number: Token) -> bool:
    """A count other than one needs a plural, which "the 787 Dreamliner" lacks."""
    following = number.index + 1
    # The tagger takes some names for common nouns, but headlines have those too: "200 Staff".
    tags = ("NNP", "NN") if len(number.text) == 3 and number.text[-1] != "0" else ("NNP",)
    if number.text == "1" or sentence.tag(following) not in tags:
        return False
    return (
        sentence.written(following).istitle()
        and number.head.index > number.index
        and not _has_plural_head(sentence, number)
    )


def _stands_for_name(sentence: Sentence, number: Token) -> bool:
    """As in "the 737 was grounded"."""
    return (
        len(number.text) > 2
        and number.text.isdecimal()
        and sentence.word(number.index - 1) == "the"
        and sentence.tag(number.index + 1) in ("VBD", "VBZ", "MD", "POS", "CC", ".", ",")
    )
