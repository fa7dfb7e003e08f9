"""Stage 3: reads every unmasked number, in digits or in words, exactly."""

from cqe.masks import masked_until
from cqe.numbers.digits import read_digits
from cqe.numbers.joined import split_joined_numbers
from cqe.numbers.numeral import Numeral
from cqe.numbers.words import OPENING_WORDS, read_words
from cqe.options import DecimalSeparator
from cqe.text.sentences import Sentence
from cqe.text.tokens import VULGAR_FRACTIONS

_OPENERS = OPENING_WORDS | frozenset(VULGAR_FRACTIONS)


def find_numerals(sentence: Sentence, separator: DecimalSeparator) -> list[Numeral]:
    """The sentence's numbers in order. A token that holds several ("120/80") is split first."""
    candidates = []
    masked = 0
    for token in sentence.tokens:
        if token.is_digits:
            if token.start >= masked and not (masked := masked_until(sentence, token)):
                candidates.append(token)
        elif token.lower in _OPENERS and token.start >= masked:
            candidates.append(token)

    numerals: list[Numeral] = []
    stop = 0
    for token in split_joined_numbers(sentence, candidates, separator):
        if token.index < stop:
            continue
        if token.lower in OPENING_WORDS:
            numeral = read_words(sentence, token.index, stop)
        else:
            numeral = read_digits(sentence, token.index, separator)
        if numeral:
            numerals.append(numeral)
            stop = numeral.stop
    return numerals
