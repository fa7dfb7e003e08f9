"""Numbers that are codes, decades, or too large to hold."""

from fractions import Fraction

from cqe.mention import Mention
from cqe.text.sentences import Sentence

_LONGEST_UNGROUPED_COUNT = 9
_BEFORE_DECADE = frozenset("his her their my your our the early mid late low high upper -".split())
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


def is_decade(sentence: Sentence, mention: Mention) -> bool:
    """Tell "in her 30s" and "the 80s" from "wait 30s"."""
    return (
        sentence.written(mention.value_stop) == "s"
        and sentence.is_glued(mention.value_stop)
        and mention.amount % 10 == 0
        and (
            sentence.word(mention.first - 1) in _BEFORE_DECADE
            or (
                sentence.word(mention.first - 2)[-1:] == "s"
                and sentence.word(mention.first - 1) == "and"
            )
        )
    )


def is_glued_to_letters(sentence: Sentence, mention: Mention) -> bool:
    """Letters that are no unit make a name of the number: "3D", "4K", "11a", "49ers"."""
    if mention.unit or not sentence.is_glued(mention.stop):
        return False
    letters = sentence.written(mention.stop)
    is_word = len(letters) > 3 and letters.islower()
    return letters[0].isalpha() and letters not in ("x", "X") and not is_word and letters.isascii()


def is_out_of_range(mention: Mention) -> bool:
    """Keeps infinity, and a zero that was not written, out of every result."""
    return any(
        amount and _is_long(amount) and not _SMALLEST < abs(amount) < _LARGEST
        for amount in (mention.amount, mention.other_end, mention.tolerance)
    )


def _is_long(amount: Fraction) -> bool:
    return amount.numerator.bit_length() + amount.denominator.bit_length() > 128
