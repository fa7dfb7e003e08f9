"""Numbers in words: "forty-two thousand", "two and a half", "half a million", "hundreds of"."""

from fractions import Fraction

from cqe.lexicon import word_set
from cqe.numbers.numeral import Form, Numeral
from cqe.numbers.vocabulary import (
    DENOMINATORS,
    MAGNITUDES,
    MULTIPLES,
    SCALES,
    SHORT_SCALES,
    SMALL_NUMBERS,
    TENS,
)
from cqe.text.sentences import Sentence
from cqe.text.tokens import HYPHENS

OPENING_WORDS = frozenset({*SMALL_NUMBERS, *TENS, *SCALES, *DENOMINATORS, *MULTIPLES, *MAGNITUDES})

_ARTICLES = frozenset({"a", "an"})
_BEFORE_OR_AT_SCALE = frozenset({*SCALES, *map(str.lower, SHORT_SCALES), *HYPHENS, "of", "a"})
_ORDINALS = frozenset({"first", "second", *DENOMINATORS}) - {"half", "quarter"}
_HEDGES = word_set("almost nearly about around roughly")
_SPANS = word_set("for in after within over lasted lasts took takes")
# "the second half" and "this quarter" are stretches of time.
_PERIOD_WORDS = _ORDINALS | word_set(
    """the this that last next each per every other latter 1st 2nd 3rd 4th final opening top bottom
    upper lower front back northern southern eastern western his her its their"""
)
_PARTITIVES = word_set("of a an the as his her its their my our your that this those")
# After any other word "a third" is an ordinal: "a third attempt".
_FRACTION_FOLLOWERS = _PARTITIVES | word_set(
    """to in from since over more less fewer higher lower bigger smaller larger are were is was have
    had said say"""
)
_AFTER_MOVE = word_set("at by on for after during within between and or last this because while")


def read_words(sentence: Sentence, index: int, floor: int) -> Numeral | None:
    """Read the number whose first number word is at `index`, using no token before `floor`."""
    word = sentence.word(index)
    if word in MULTIPLES:
        return Numeral(index, index + 1, Fraction(MULTIPLES[word]), Form.MULTIPLE)
    if word in MAGNITUDES:
        return _read_magnitude(sentence, index)
    first = index - (index > floor and sentence.word(index - 1) in _ARTICLES)
    article = index - 4
    if sentence.phrase(index - 2, index + 1) == "and a half" and article >= floor:
        # "A year and a half" is one year, and the half is added with its unit.
        is_one = sentence.word(article) in _ARTICLES
        return Numeral(article, article + 1, Fraction(1), Form.WORDS) if is_one else None
    if word in DENOMINATORS:
        return _read_lone_fraction(sentence, first, index)
    if word in SCALES and first == index:
        return _read_lone_scale(sentence, index)

    numeral = _read_cardinal(sentence, index)
    if word in SCALES:
        numeral.first = first
    after = _skip_hyphen(sentence, numeral.stop)
    if denominator := _denominator(sentence, after, numeral.value):
        numeral.value /= denominator
        numeral.stop, numeral.form = after + 1, Form.FRACTION_WORDS
    elif sentence.word(after) in _ORDINALS and sentence.word(numeral.stop - 1) in TENS:
        return None if after > numeral.stop or sentence.word(after) != "second" else numeral
    elif not _add_decimals(sentence, numeral):
        add_fraction_words(sentence, numeral)
    return apply_scales(sentence, numeral)


def apply_scales(sentence: Sentence, numeral: Numeral) -> Numeral:
    """Multiply by the scale words that follow: "3.5 million", "2 lakh crore", "half a dozen"."""
    for _ in range(3):
        if sentence.word(numeral.stop).removesuffix("s") not in _BEFORE_OR_AT_SCALE:
            break
        index = _skip_hyphen(sentence, numeral.stop)
        if sentence.word(index) in ("of", "a") and numeral.value < 1:
            index += sentence.phrase(index, index + 2) == "of a"
            index = _skip_hyphen(sentence, index + (sentence.word(index) == "a"))
        word = sentence.word(index)
        scale = SCALES.get(word.removesuffix("s")) or SHORT_SCALES.get(sentence.written(index))
        if not scale or scale <= numeral.scale:
            break
        numeral.value *= scale
        numeral.scale *= scale
        numeral.stop = index + 1
    return numeral


def add_fraction_words(sentence: Sentence, numeral: Numeral) -> None:
    """Read on through "and a half" or "and three quarters"."""
    if fraction := read_added_fraction(sentence, numeral.stop):
        numeral.value += fraction.value * numeral.scale
        numeral.stop = fraction.stop


def read_added_fraction(sentence: Sentence, index: int) -> Numeral | None:
    conjunction = _skip_hyphen(sentence, index)
    if sentence.word(conjunction) != "and":
        return None
    count_index = _skip_hyphen(sentence, conjunction + 1)
    word = sentence.word(count_index)
    count = 1 if word == "a" else SMALL_NUMBERS.get(word, 0)
    last = _skip_hyphen(sentence, count_index + 1)
    denominator = DENOMINATORS.get(sentence.word(last).removesuffix("s"), 0)
    if not 0 < count < denominator <= 4:
        return None
    # "five and a third of the rest" is two numbers.
    if sentence.word(last + 1) == "of" and denominator > 2:
        return None
    return Numeral(index, last + 1, Fraction(count, denominator), Form.FRACTION_WORDS)


def _skip_hyphen(sentence: Sentence, index: int) -> int:
    return index + (sentence.word(index) in HYPHENS and sentence.is_glued(index))


def _read_below_hundred(sentence: Sentence, index: int) -> tuple[int, int] | None:
    word = sentence.word(index)
    if word in SMALL_NUMBERS:
        return SMALL_NUMBERS[word], index + 1
    if word not in TENS:
        return None
    following = index + 1 + (sentence.word(index + 1) in HYPHENS)
    ones = SMALL_NUMBERS.get(sentence.word(following), 0)
    # In "twenty five-dollar bills" the five belongs to the dollar.
    if not 0 < ones < 10 or (following == index + 1 and _opens_compound(sentence, following)):
        return TENS[word], index + 1
    return TENS[word] + ones, following + 1


def _opens_compound(sentence: Sentence, index: int) -> bool:
    return sentence.is_hyphen(index + 1) and sentence.word(index + 2) not in ("year", *SCALES)


def _read_group(sentence: Sentence, index: int) -> tuple[int, int] | None:
    """Read up to "ninety-nine hundred and ninety-nine"."""
    group = _read_below_hundred(sentence, index)
    value, stop = group or (1, index)
    hundred = _skip_hyphen(sentence, stop) if group else index
    if sentence.word(hundred) != "hundred":
        return group
    rest = _read_below_hundred(sentence, _skip_link(sentence, hundred + 1))
    if rest and sentence.word(_skip_hyphen(sentence, rest[1])) not in ("hundred", "half"):
        return value * 100 + rest[0], rest[1]
    return value * 100, hundred + 1


def _skip_link(sentence: Sentence, index: int) -> int:
    index = _skip_hyphen(sentence, index)
    return _skip_hyphen(sentence, index + 1) if sentence.word(index) == "and" else index


def _read_cardinal(sentence: Sentence, index: int) -> Numeral:
    """Sum groups under falling scales. "two thousand and three thousand" stops at the first."""
    group, stop = _read_group(sentence, index) or (1, index)
    total = 0
    while True:
        scale_index = _skip_hyphen(sentence, stop) if stop > index else index
        scale = SCALES.get(sentence.word(scale_index), 0)
        if not scale:
            ends_in_hundred = not total and sentence.word(stop - 1) == "hundred"
            return Numeral(
                index, stop, Fraction(total + group), Form.WORDS, 100 if ends_in_hundred else 1
            )
        total, stop = total + group * scale, scale_index + 1
        link = stop + 1 if sentence.word(stop) == "," else _skip_link(sentence, stop)
        rest = _read_group(sentence, link)
        after = sentence.word(_skip_hyphen(sentence, rest[1])) if rest else ""
        if (
            not rest
            or max(rest[0], SCALES.get(after, 0)) >= scale
            or after == "half"
            or (sentence.word(stop) == "," and rest[0] < 100 and after not in SCALES)
        ):
            return Numeral(index, stop, Fraction(total), Form.WORDS, scale)
        group, stop = rest


def _add_decimals(sentence: Sentence, numeral: Numeral) -> bool:
    """Read on through "point one four" or "point twenty-five"."""
    if sentence.word(numeral.stop) != "point":
        return False
    digits, index = "", numeral.stop + 1
    while group := _read_below_hundred(sentence, index):
        digits, index = digits + str(group[0]), group[1]
    if digits:
        numeral.value += Fraction(int(digits), 10 ** len(digits))
        numeral.stop = index
    return bool(digits)


def _denominator(sentence: Sentence, index: int, numerator: Fraction) -> int:
    """Tell "three quarters of" and "two-thirds" from "for three quarters"."""
    word = sentence.word(index)
    denominator = DENOMINATORS.get(word.removesuffix("s"), 0)
    if numerator >= denominator:
        return 0
    if sentence.is_hyphen(index - 1):
        return denominator
    if word.endswith("s") == (numerator == 1) or sentence.is_hyphen(index + 1):
        return 0
    if denominator == 4 and word.startswith("quarter"):
        following = sentence.word(index + 1)
        is_period = sentence.word(index - 2) in _PERIOD_WORDS or sentence.word(index + 2).isdigit()
        is_part = following in SCALES or following in _PARTITIVES or _is_share(sentence, index)
        return denominator if is_part and not is_period and numerator != 2 else 0
    return denominator


def _is_share(sentence: Sentence, quarters: int) -> bool:
    """Periods are counted exactly, so "almost three quarters agreed" is a share."""
    return sentence.word(quarters - 2) in _HEDGES and sentence.word(quarters - 3) not in _SPANS


def _read_lone_fraction(sentence: Sentence, first: int, index: int) -> Numeral | None:
    """Read "half" and "a third". `cqe.filters` drops those that turn out to measure nothing."""
    word = sentence.word(index)
    if sentence.word(index - 1 - sentence.is_hyphen(index - 1)) in _PERIOD_WORDS:
        return None
    following = sentence.word(_skip_hyphen(sentence, index + 1))
    if word != "half" and first == index and following not in SCALES and word != "quarter":
        return None
    is_move = (
        "by" in (sentence.word(first - 1), sentence.word(first - 2)) and following in _AFTER_MOVE
    )
    is_ordinal = word in _ORDINALS and following.isalpha() and following not in _FRACTION_FOLLOWERS
    if is_ordinal and not is_move:
        return None
    numeral = Numeral(first, index + 1, Fraction(1, DENOMINATORS[word]), Form.FRACTION_WORDS)
    return apply_scales(sentence, numeral)


def _read_lone_scale(sentence: Sentence, index: int) -> Numeral | None:
    """Read "several hundred" and "the hundred best", but not "per million" or "multi-million"."""
    before = index - 1 - (sentence.word(index - 1) == "of")
    numeral = _read_cardinal(sentence, index)
    if sentence.word(before) in ("several", "few", "couple"):
        numeral.first, numeral.form = before, Form.MAGNITUDE
        return numeral
    return numeral if sentence.word(index - 1) in ("the", "some", "") else None


def _read_magnitude(sentence: Sentence, index: int) -> Numeral | None:
    """Read "thousands" or "tens of thousands", but not the "in thousands" of a table heading."""
    value, stop = MAGNITUDES[sentence.word(index)], index + 1
    while sentence.word(stop) == "of" and MAGNITUDES.get(sentence.word(stop + 1), 0) > value:
        value, stop = value * MAGNITUDES[sentence.word(stop + 1)], stop + 2
    if sentence.word(stop) != "of" and (value == 10 or sentence.word(index - 1) == "in"):
        return None
    return Numeral(index, stop, Fraction(value), Form.MAGNITUDE)
