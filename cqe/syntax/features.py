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
        rows = b"".join(map(self._cached_row, words))
        return np.ndarray((len(words), 1 + SPELLING_FEATURES), np.int32, rows)

    def _row(self, word: str) -> bytes:
        word = tame(word)
        form = normalise(word)
        return _ROW.pack(
            SPELLING_BUCKETS + self._ids.get(form, UNKNOWN_WORD),
            _bucket(f"0{_shape(word)}"),
            # The prefix keeps its digits, which tell a year from an amount.
            _bucket(f"1{word[:2].lower()}"),
            _bucket(f"2{form[-2:]}"),
            _bucket(f"3{form[-3:]}"),
            _bucket(f"4{form[-4:]}"),
        )


def _shape(word: str) -> str:
    """spaCy's `word_shape`, which is slow, with a short cut for the commonest words."""
    if word.isascii() and word.isalpha():
        if word.islower():
            return "xxxx"[: len(word)]
        if word[1:].islower():
            return "Xxxxx"[: len(word)]
    return word_shape(word)


def _bucket(feature: str) -> int:
    return zlib.crc32(feature.encode()) % SPELLING_BUCKETS
