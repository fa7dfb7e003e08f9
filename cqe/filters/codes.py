"""Numbers that are codes, parts of formulas, decades, or too large to hold."""

import re
from fractions import Fraction

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.text.sentences import Sentence

_LONGEST_UNGROUPED_COUNT = 9
_BEFORE_DECADE = word_set("his her their my your our the early mid late low high upper -")
_CHEMICAL = re.compile(
    r"(?:di|tri|tetra)?(?:hydroxy|meth|eth|prop[ya]|but[ya]|hex[ya]|phen|fluor|chlor|brom|amino|oxo)"
    r"|\w{5,}(?:ene|ose|ase|ol|ate|ide|yl)$"
)
# The tokenizer parts these scripts from numbers, which they touch as a matter of course.
_FIRST_UNSPACED_LETTER = "\u0e00"
# Leaves a double room for any conversion factor.
_LARGEST = Fraction(10) ** 200
_SMALLEST = 1 / _LARGEST


def is_code(sentence: Sentence, mention: Mention) -> bool:
    """A long run of digits with no grouping and no unit, like an order number."""
    written = sentence.written(mention.numeral.first)
    return (
        len(written) > _LONGEST_UNGROUPED_COUNT
        and mention.is_bare
        and written.isdecimal()
        and not written.endswith("000")
    )


def is_in_formula(sentence: Sentence, mention: Mention) -> bool:
    """The last "2" of "Mg(ClO4)2", and the "5" of "5-fluorouracil"."""
    if not mention.is_bare:
        return False
    if sentence.word(mention.first - 1) in (")", "]") and sentence.is_glued(mention.first):
        return True
    return sentence.is_hyphen(mention.stop) and bool(
        _CHEMICAL.match(sentence.word(mention.stop + 1))
    )


def is_decade(sentence: Sentence, mention: Mention) -> bool:
    """Tell "in her 30s" and "the 70s and 80s" from "wait 30s"."""
    suffix = mention.value_stop
    if sentence.written(suffix) != "s" or not sentence.is_glued(suffix) or mention.amount % 10:
        return False
    before = mention.first - 1
    is_listed = sentence.word(before) in ("and", "or", "to", ",")
    if is_listed and sentence.word(before - 1) == "s":
        before -= 3
    return sentence.word(before) in _BEFORE_DECADE


def is_glued_to_letters(sentence: Sentence, mention: Mention) -> bool:
    """Letters that are no unit make a name of the number: "3D", "4K", "11a", "49ers"."""
    if mention.unit or not sentence.is_glued(mention.stop):
        return False
    letters = sentence.written(mention.stop)
    if not letters[0].isalpha() or letters >= _FIRST_UNSPACED_LETTER:
        return False
    lacks_space = len(letters) > 3 and letters.islower()
    return letters not in ("x", "X", "ish") and not lacks_space


def is_out_of_range(mention: Mention) -> bool:
    """Keeps infinity, and a zero that was not written, out of every result."""
    return any(
        amount and _is_long(amount) and not _SMALLEST < abs(amount) < _LARGEST
        for amount in (mention.amount, mention.other_end, mention.tolerance)
    )


def _is_long(amount: Fraction) -> bool:
    return amount.numerator.bit_length() + amount.denominator.bit_length() > 128
