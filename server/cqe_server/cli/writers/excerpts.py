"""Cuts a record's text at a response's offsets, and marks the parts of its quantities."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum

from cqe.options import OffsetEncoding
from cqe_client.v1.quantity_pb2 import Quantity, Span

# The codec whose units each kind of offset counts, and the bytes in a unit.
_CODECS = {
    OffsetEncoding.CODE_POINTS: ("utf-32-le", 4),
    OffsetEncoding.UTF8: ("utf-8", 1),
    OffsetEncoding.UTF16: ("utf-16-le", 2),
}
_RUN = re.compile(rb"\x00+|\x01+|\x02+|\x03+")


class Mark(IntEnum):
    """Where marks overlap, the higher one shows."""

    PLAIN = 0
    CONCEPT = 1
    UNIT = 2
    VALUE = 3


class Excerpts:
    def __init__(self, text: str, encoding: OffsetEncoding) -> None:
        self._codec, self._width = _CODECS[encoding]
        self._encoded = text.encode(self._codec)

    def __len__(self) -> int:
        return len(self._encoded) // self._width

    def between(self, start: int, end: int) -> str:
        """A character that an offset cuts in two is left out."""
        return self._encoded[start * self._width : end * self._width].decode(self._codec, "ignore")


class MarkedText(Excerpts):
    def __init__(self, text: str, encoding: OffsetEncoding, quantities: Iterable[Quantity]) -> None:
        super().__init__(text, encoding)
        self._marks = bytearray(len(self))
        for mark, start, end in sorted({(m, s.start, s.end) for m, s in _spans(quantities)}):
            self._marks[start:end] = bytes([mark]) * (end - start)

    def pieces(self, start: int, end: int) -> Iterator[tuple[str, Mark]]:
        for run in _RUN.finditer(self._marks, start, end):
            yield self.between(*run.span()), Mark(self._marks[run.start()])


def _spans(quantities: Iterable[Quantity]) -> Iterator[tuple[Mark, Span]]:
    for quantity in quantities:
        yield Mark.VALUE, quantity.value.span
        yield Mark.UNIT, quantity.unit.span
        for span in quantity.concept.spans:
            yield Mark.CONCEPT, span
