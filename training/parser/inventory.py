"""Chooses the words, tags and labels that a model knows."""

from collections import Counter
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

from cqe.syntax.features import UNKNOWN_WORD, normalise, tame
from cqe.syntax.network import ROOT
from cqe.text.tokens import tokenize
from training.parser.parses import Parse

VOCABULARY_SIZE = 45_000
_COMMON_COUNT = 6


class Inventory(NamedTuple):
    """The first `common_words` of `words` were seen often enough to learn a vector of their own."""

    words: list[str]
    common_words: int
    tags: list[str]
    deps: list[str]


def take_inventory(parses: list[Parse], pretrained: Vocab) -> tuple[Inventory, NDArray[np.float32]]:
    """Return the inventory, and a pretrained vector for each word id (zeros if there is none)."""
    counts = Counter(normalise(tame(word)) for parse in parses for word in parse.words)
    common = [word for word, count in counts.most_common() if count >= _COMMON_COUNT]
    rows = _vector_rows(pretrained)
    repeated = (word for word, count in counts.items() if count > 1 and word in rows)
    frequent = (word for word in rows if word == tame(word) and len([*tokenize(word)]) == 1)
    candidates = chain(common, repeated, islice(frequent, VOCABULARY_SIZE))
    words = [word for word in dict.fromkeys(candidates) if word.split() == [word]]
    words = words[:VOCABULARY_SIZE]

    table = np.asarray(pretrained.vectors.data)
    vectors = np.zeros((len(words) + 1, table.shape[1]), np.float32)
    for number, word in enumerate(words, UNKNOWN_WORD + 1):
        if word in rows:
            vector = table[rows[word]]
            # A vector's length reflects its word's frequency, and only its direction the meaning.
            vectors[number] = vector / (vector.std() or 1)
    inventory = Inventory(
        words,
        min(len(common), len(words)),
        tags=sorted({tag for parse in parses for tag in parse.tags}),
        deps=sorted({dep for parse in parses for dep in parse.deps} - {ROOT}),
    )
    return inventory, vectors


def _vector_rows(pretrained: Vocab) -> dict[str, int]:
    """Map each form to the row of its commonest spelling. spaCy sorts rows by frequency."""
    rows: dict[str, int] = {}
    for key, row in sorted(pretrained.vectors.key2row.items(), key=lambda item: item[1]):
        rows.setdefault(normalise(pretrained.strings[key]), row)
    return rows
