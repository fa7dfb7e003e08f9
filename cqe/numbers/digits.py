"""Numbers that start with digits: "742 000", "2 1/4", "4.8 × 10⁻⁶", "3.5 million"."""

import re
import unicodedata
from fractions import Fraction

from cqe.numbers.literals import read_decimal, read_slashed, times_power_of_ten
from cqe.numbers.numeral import Form, Numeral
from cqe.numbers.words import add_fraction_words, apply_scales
from cqe.options import DecimalSeparator
from cqe.text.sentences import Sentence
from cqe.text.tokens import SUPERSCRIPTS, VULGAR_FRACTIONS

_GROUP = re.compile(r"\d{3}(?:[.,]\d+)?")
_GROUPING_MARKS = frozenset("\u00a0\u2009\u202f\u2007'’")
# "1,000s of fans"
_MAGNITUDES = frozenset(10**power for power in range(2, 7))
_TO_ASCII = str.maketrans(SUPERSCRIPTS + "⁻⁺", "0123456789-+")
_EXPONENT = rf"""(?: (?P<raised>[⁻⁺]?[{SUPERSCRIPTS}]{{1,4}})
                   | \ ?(?:\^|\*\*)\ ?[({{]?(?P<marked>[-−–+]?\d{{1,4}})(?:(?<=\d)[)}}])?
                   | \((?P<bracketed>[-−]?\d{{1,2}})\)
                   | (?P<flattened>{{}}) )(?![\d.,]?\d)"""
# Copying from a PDF flattens the exponent: "2 × 105". Only a times sign makes that safe to read.
_TIMES_POWER = re.compile(
    r"\s?[×xX*·⋅]\s?10"
    + _EXPONENT.replace("{}", r"\ ?[-−–]\ ?\d{1,2}|(?<=×10)[1-9]\d?|(?<=×\ 10)[1-9]\d?"),
    re.VERBOSE,
)
_BARE_POWER = re.compile("10" + _EXPONENT.replace("{}", r"−\d(?!\d)"), re.VERBOSE)


def read_digits(sentence: Sentence, index: int, separator: DecimalSeparator) -> Numeral | None:
    """Read the longest number that starts at the token `index`."""
    literal = sentence.tokens[index].text
    if fraction := _read_fraction(literal):
        numeral = Numeral(index, index + 1, fraction, Form.FRACTION)
        if sentence.word(numeral.stop) in ("th", "ths", "rd", "rds"):
            numeral.stop += 1
        return apply_scales(sentence, numeral)

    stop = _end_of_groups(sentence, index)
    if stop > index + 1:
        literal = "".join([token.text for token in sentence.tokens[index:stop]])
        literal = literal.replace("'", "").replace("’", "")
    value = read_decimal(literal, separator)
    if value is None:
        return None
    numeral = Numeral(
        index, stop, value, Form.SCIENTIFIC if "e" in literal.lower() else Form.DIGITS
    )
    if power := _match_power(sentence, numeral):
        return _raise(sentence, numeral, power)
    if sentence.word(stop) == "s" and sentence.word(stop + 1) == "of" and value in _MAGNITUDES:
        return Numeral(index, stop + 1, value, Form.MAGNITUDE)
    if literal.isdecimal():
        _add_fraction(sentence, numeral)
    return apply_scales(sentence, numeral)


def _read_fraction(literal: str) -> Fraction | None:
    if literal and literal in VULGAR_FRACTIONS:
        literal = unicodedata.normalize("NFKD", literal)
    return read_slashed(literal) if "/" in literal or "⁄" in literal else None


def _end_of_groups(sentence: Sentence, index: int) -> int:
    """Join "1 850 000" and "1'850'000", but not "iPhone 12 128GB" or "2 750 ml bottles"."""
    tokens, stop = sentence.tokens, index + 1
    if len(tokens[index].text) > 3 or not tokens[index].text.isdecimal():
        return stop
    while tokens[stop - 1].text.isdecimal():
        group = stop + (sentence.word(stop) in _GROUPING_MARKS)
        if not _GROUP.fullmatch(sentence.word(group)):
            break
        mark = sentence.text[tokens[stop - 1].end : tokens[group].start]
        if mark not in _GROUPING_MARKS and (mark != " " or _stands_apart(sentence, index, group)):
            break
        stop = group + 1
    return stop


def _stands_apart(sentence: Sentence, index: int, group: int) -> bool:
    if sentence.word(group)[0] == "0" or group > index + 1:
        return False
    before = sentence.written(index - 1)
    if sentence.is_hyphen(index - 1) and sentence.word(index - 2).isalpha():
        return True
    follows_name = before != before.lower() and (index > 1 or not before.istitle())
    counted = sentence.word(group + 2)
    counts_packs = len(sentence.word(group + 1)) <= 2 and len(counted) > 3 and counted[-1] == "s"
    is_code = len(before) == 3 and before.isupper() and before.isalpha()
    return (follows_name and not is_code) or counts_packs


def _match_power(sentence: Sentence, numeral: Numeral) -> re.Match[str] | None:
    last = sentence.tokens[numeral.stop - 1]
    return _TIMES_POWER.match(sentence.text, last.end, sentence.end) or (
        _BARE_POWER.match(sentence.text, last.start, sentence.end) if last.text == "10" else None
    )


def _raise(sentence: Sentence, numeral: Numeral, power: re.Match[str]) -> Numeral:
    exponent = next(filter(None, power.groups())).translate(_TO_ASCII).replace(" ", "")
    value = times_power_of_ten(Fraction(1) if power.re is _BARE_POWER else numeral.value, exponent)
    stop = sentence.stop_at(power.end(), numeral.stop)
    return Numeral(numeral.first, stop, value, Form.SCIENTIFIC)


def _add_fraction(sentence: Sentence, numeral: Numeral) -> None:
    """Read on through "2 1/4", "1-1/2", "2½", "2 and 1/2" and "2 and a half"."""
    index = numeral.stop
    if sentence.is_hyphen(index) or sentence.word(index) == "and":
        index += 1
    fraction = _read_fraction(sentence.written(index))
    if fraction and fraction < 1 and numeral.value < 1000:
        numeral.value += fraction
        numeral.stop, numeral.form = index + 1, Form.FRACTION
    else:
        add_fraction_words(sentence, numeral)
