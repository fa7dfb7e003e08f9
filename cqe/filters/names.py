"""Numbers that are part of a name: "iPhone 11", "S&P 500", "Formula One", "787 Dreamliner"."""

from cqe.lexicon.labels import READINGS
from cqe.masks.dates import MONTHS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.rules.ages import follows_person
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_DAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_MODIFIERS = frozenset({"compound", "nmod", "amod"})


def is_part_of_name(sentence: Sentence, mention: Mention) -> bool:
    if not mention.is_plain or mention.stop > mention.first + 1:
        return False
    number = sentence.tokens[mention.first]
    if "," in number.text or len(number.text.partition(".")[2]) > 1:
        return False
    if mention.numeral.form is Form.WORDS:
        return _is_capitalised_within(sentence, number)
    if follows_person(sentence, mention):
        return False
    return _closes_name(sentence, number) or _opens_name(sentence, number)


def _is_capitalised_within(sentence: Sentence, number: Token) -> bool:
    """ "the Big Four", but not a headline, where every word has a capital."""
    if not number.text.istitle() or not sentence.word(number.index - 1).isalnum():
        return False
    return any(len(token.text) > 3 and token.text.islower() for token in sentence.tokens)


def _closes_name(sentence: Sentence, number: Token) -> bool:
    if number.index == 0:
        return False
    name = sentence.tokens[number.index - 1]
    if name.text == name.lower or name.lower in READINGS or name.lower in MONTHS | _DAYS:
        return False
    is_branded = not name.text.istitle() and not _is_shouted(sentence, name)
    if not is_branded and not name.tag.startswith("NNP"):
        return name.index > 0 and name.tag == "NN" and number.head is name
    counted = number.head
    if counted.index < number.index or counted.tag not in ("NNS", "NNPS"):
        return True
    # In "Boeing 737 jets" the name modifies the noun too; in "gave John 5 apples" it does not.
    return name.dep in _MODIFIERS and name.head.index >= number.index


def _is_shouted(sentence: Sentence, word: Token) -> bool:
    return word.text.isupper() and not any(token.text.islower() for token in sentence.tokens)


def _opens_name(sentence: Sentence, number: Token) -> bool:
    """A count other than one needs a plural, which "the 787 Dreamliner" lacks."""
    following = sentence.written(number.index + 1)
    if number.text == "1" or not following.istitle() or sentence.tag(number.index + 1) != "NNP":
        return False
    for token in sentence.tokens[number.index + 1 : number.index + 9]:
        if token.tag in ("NNS", "NNPS") or (token.tag == "NNP" and token.text[-1] == "s"):
            return False
        if not token.tag.startswith(("NN", "JJ", "HYPH", "CC", "CD", "VBN", "VBG")):
            break
    return number.head.index > number.index and number.dep != "ROOT"
