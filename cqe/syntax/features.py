"""What the network sees of a word. Training and serving share this module, so they cannot drift."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from spacy.lang.lex_attrs import word_shape

UNKNOWN_WORD = 0
SPELLING_FEATURES = 5
# One table embeds both kinds of feature: the spellings first, then the words.
SPELLING_BUCKETS = 10_000

_ROW = struct.Struct(f"={1 + SPELLING_FEATURES}i")
_CACHED_WORDS = 16_384
_LONGEST_WORD = 40
_PLAIN_FORMS = str.maketrans("123456789‘’“”−", "000000000''\"\"-")


def tame(word: str) -> str:
    """Return a stand-in for `word` that is short and valid UTF-8: as a rule, the word itself."""
    if len(word) > _LONGEST_WORD:
        word = word[: _LONGEST_WORD // 2] + word[-_LONGEST_WORD // 2 :]
    return word if word.isascii() else word.encode(errors="replace").decode()


def tame_all(words: Sequence[str]) -> list[str]:
    """Most sentences need no stand-in, and looking at them whole is quicker."""
    is_tame = max(map(len, words), default=0) <= _LONGEST_WORD and "".join(words).isascii()
    return list(words if is_tame else map(tame, words))


def normalise(word: str) -> str:
    """Return the form under which the vocabulary lists `word`."""
    return word.lower().translate(_PLAIN_FORMS)


class Encoder:
    """Turns each word into a row: its place in the vocabulary, then its hashed spelling."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._ids = {word: number for number, word in enumerate(vocabulary, UNKNOWN_WORD + 1)}
        self._cached_row = lru_cache(_CACHED_WORDS)(self._row)

    def encode(self, words: Sequence[str]) -> NDArray[np.int32]:
        rows = b"".join(map(self._cached_row, tame_all(words)))
        return np.frombuffer(rows, np.int32).reshape(-1, 1 + SPELLING_FEATURES)

    def _row(self, word: str) -> bytes:
        form = normalise(word)
        # The prefix keeps its digits, which tell a year from an amount.
        spelling = (word_shape(word), word[:2].lower(), form[-2:], form[-3:], form[-4:])
        buckets = (
            zlib.crc32(f"{kind}{part}".encode()) % SPELLING_BUCKETS
            for kind, part in enumerate(spelling)
        )
        return _ROW.pack(SPELLING_BUCKETS + self._ids.get(form, UNKNOWN_WORD), *buckets)
