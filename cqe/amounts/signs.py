"""Signs: "-5", "−$3", "minus 0.75", "+2%" and the accountant's "$(3.4) million"."""

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.numbers.words import apply_scales
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES

_MINUS_SIGNS = DASHES - {"—", "--"}
_MINUS_WORDS = frozenset({"minus", "negative"})
_BEFORE_SIGN = frozenset("([{=~∼≈<>≤≥:;,/|$£€¥\"“'‘")
# After these, even a dash that stands apart from its number is a sign: "as low as - 20".
_BEFORE_LOOSE_SIGN = word_set("= to of at from is was were convert")


def read_sign(sentence: Sentence, mention: Mention, floor: int) -> None:
    """Apply the sign before the number or its currency, using no token before `floor`."""
    if _read_brackets(sentence, mention):
        return
    for index in dict.fromkeys((mention.value_first - 1, mention.first - 1)):
        if index >= floor and (first := _sign_at(sentence, index, floor)) is not None:
            _apply(mention, "+" if sentence.word(index) == "+" else "-", first)
            return


def read_below_zero(sentence: Sentence, value: Mention, zero: Mention) -> bool:
    """Join "15 degrees below zero" into one negative temperature."""
    if zero.amount or value.dimension != "temperature" or zero.first != value.stop + 1:
        return False
    if sentence.word(value.stop) != "below" or value.sign:
        return False
    value.multiply(-1)
    value.scale, value.sign, value.stop = 1, "-", zero.stop
    value.rules.append("value.sign")
    return True


def _sign_at(sentence: Sentence, index: int, floor: int) -> int | None:
    """The first token of the sign that ends at `index`, if there is one."""
    word = sentence.word(index)
    if word in _MINUS_WORDS:
        is_operator = (floor and index == floor) or sentence.word(index - 1) in ("or", "/")
        return None if is_operator else index
    if word not in _MINUS_SIGNS and word != "+":
        return None
    before = sentence.word(index - 1)
    if before in _MINUS_WORDS:
        return index - 1
    if not sentence.is_glued(index + 1):
        return index if word != "+" and before in _BEFORE_LOOSE_SIGN else None
    if sentence.is_glued(index):
        is_second_dash = before in DASHES and index - 1 == floor and floor > 0
        return index if before in _BEFORE_SIGN or is_second_dash else None
    return index


def _read_brackets(sentence: Sentence, mention: Mention) -> bool:
    """Brackets inside an amount make it negative. Around all of it they are only an aside."""
    opening, closing = mention.value_first - 1, mention.value_stop
    if sentence.word(opening) != "(" or sentence.word(closing) != ")":
        return False
    if mention.first > opening and sentence.word(closing + 1) != "%":
        return False
    numeral = mention.numeral
    numeral.stop += 1
    apply_scales(sentence, numeral)
    mention.amount, mention.scale = numeral.value, numeral.scale
    mention.stop = mention.value_stop = numeral.stop
    _apply(mention, "()", opening)
    return True


def _apply(mention: Mention, sign: str, first: int) -> None:
    mention.sign = sign
    mention.first = min(mention.first, first)
    mention.value_first = first
    if sign != "+":
        mention.amount = -mention.amount
    mention.rules.append("value.sign")
