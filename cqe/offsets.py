"""Turns token positions into spans, counted in the encoding that the caller asked for."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from cqe.options import OffsetEncoding
from cqe.results import Span
from cqe.text.sentences import Sentence


class Offsets:
    """Counts the code units before each character of one text."""

    def __init__(self, text: str, encoding: OffsetEncoding) -> None:
        self._text = text
        self._units: Sequence[int] | None = None
        if encoding != OffsetEncoding.CODE_POINTS and not text.isascii():
            width = _utf8_width if encoding == OffsetEncoding.UTF8 else _utf16_width
            self._units = array("I", accumulate(map(width, text), initial=0))

    def span(self, sentence: Sentence, first: int, stop: int) -> Span:
        """The span of the tokens from `first` up to `stop`."""
        start, end = sentence.tokens[first].start, sentence.tokens[stop - 1].end
        text = self._text[start:end]
        if self._units:
            return Span(self._units[start], self._units[end], text)
        return Span(start, end, text)

    def outline(self, sentence: Sentence) -> Span:
        """The sentence's offsets without its text, which every quantity in it would repeat."""
        if self._units:
            return Span(self._units[sentence.start], self._units[sentence.end])
        return Span(sentence.start, sentence.end)


def _utf8_width(character: str) -> int:
    return len(character.encode())


def _utf16_width(character: str) -> int:
    return 2 if character > "\uffff" else 1
