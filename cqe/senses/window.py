"""Turns the text around a mention into the word pieces that the classifier reads.

Training builds its inputs with this module too, so a change here calls for a new model.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

CONTINUATION = "##"
OPENING, CLOSING = "[CLS]", "[SEP]"

# The encoder's cost is linear in its pieces. A side with fewer than its share gives up the rest.
MAX_PIECES = 24
PIECES_BEFORE = 16
# Clues skip the encoder and cost almost nothing, so they reach further.
CLUES_A_SIDE = 32
_REACH = 200
_LONGEST_WORD = PIECES_BEFORE  # So that the word before the spelling always fits.

_WORD = re.compile(r"[a-z0-9]+|\S")
_DIGIT_GROUPS = re.compile(r"(?<=\d)(?:[,.]\d+)+")
_QUOTES = str.maketrans("‘’′“”", "'''\"\"")


@dataclass(frozen=True, slots=True)
class Mention:
    """`text[start:end]` is an ambiguous spelling, and `text[lower:upper]` is its sentence."""

    text: str
    number_start: int
    start: int
    end: int
    lower: int
    upper: int


@dataclass(frozen=True, slots=True)
class Window:
    """What the model reads of one mention.

    Attributes:
        pieces: The nearest word pieces, between `OPENING` and `CLOSING`.
        focus: Where the spelling begins in `pieces`.
        clues: The pieces of a wider stretch, in no order that matters. Never empty.
    """

    pieces: tuple[str, ...]
    focus: int
    clues: tuple[str, ...]


class Vocabulary:
    """BERT's word pieces. None mixes digits and letters, so "100m" always splits before "m"."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self.ids = {piece: index for index, piece in enumerate(pieces)}

    def encode(self, pieces: Iterable[str]) -> list[int]:
        return [self.ids[piece] for piece in pieces]

    def window(self, mention: Mention) -> Window:
        before, rest = _context(mention)
        glued = all(side.isascii() and side.isalnum() for side in (before[-1:], rest[:1]))
        left = list(islice(self._backwards(_WORD.findall(before)), CLUES_A_SIDE))
        right = list(islice(self._forwards(_WORD.findall(rest), glued), CLUES_A_SIDE))
        clues = (OPENING, *left, *right)

        left = left[: max(PIECES_BEFORE, MAX_PIECES - len(right))]
        while left and left[-1].startswith(CONTINUATION):
            left.pop()
        right = right[: MAX_PIECES - len(left)]
        return Window((OPENING, *reversed(left), *right, CLOSING), 1 + len(left), clues)

    def _backwards(self, words: Sequence[str]) -> Iterator[str]:
        for word in reversed(words):
            yield from reversed(list(self._split(word)))

    def _forwards(self, words: Iterable[str], glued: bool) -> Iterator[str]:
        for index, word in enumerate(words):
            yield from self._split(word, CONTINUATION if glued and index == 0 else "")

    def _split(self, word: str, prefix: str = "") -> Iterator[str]:
        """Take the longest known piece, again and again. An unknown symbol gives none."""
        word = word[:_LONGEST_WORD]
        length = len(word)
        while length:
            if prefix + word[:length] in self.ids:
                yield prefix + word[:length]
                word, prefix = word[length:], CONTINUATION
                length = len(word)
            else:
                length -= 1


def _context(mention: Mention) -> tuple[str, str]:
    """Give the text before the spelling and the text from it on, as the model knows it.

    Other numbers lose all but their first digits, to leave room for words.
    """
    text, start = mention.text, mention.start
    lower = max(mention.lower, start - _REACH)
    first = max(lower, min(mention.number_start, start))
    before = _DIGIT_GROUPS.sub("", text[lower:first]) + text[first:start]
    rest = text[start : min(mention.upper, mention.end + _REACH)]
    if mention.number_start < start:
        rest = _DIGIT_GROUPS.sub("", rest)
    return _fold(before), _fold(rest)


def _fold(text: str) -> str:
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text).translate(_QUOTES)
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return text.lower().replace("''", '"')
