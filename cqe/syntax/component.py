"""The tagger-parser as a spaCy component: `nlp.add_pipe("cqe_parser")`."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy import attrs
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.syntax.network import DEP, HEAD, ROOT, UNCLASSIFIED, Network
from cqe.syntax.windows import LONGEST_WINDOW, windows

# spaCy keeps a label as its hash and a head as its distance from the token, all in uint64. We
# view them as int64, so that a distance can be negative. Its type stubs want a list here.
SYNTAX: Any = np.array([attrs.TAG, attrs.HEAD, attrs.DEP], np.uint64)


class TaggerParser:
    """Sets tags, heads and labels: one tree a sentence, or one in all if the Doc is unsplit."""

    def __init__(self, vocab: Vocab, network: Network) -> None:
        self.vocab = vocab
        self._network = network
        self._root, self._unclassified = self._hashes([ROOT, UNCLASSIFIED])
        # One look-up in `_codes`, at the network's answers plus `_offsets`, gives spaCy's rows.
        tags, deps = self._hashes(network.tags), self._hashes(network.deps)
        distances = np.arange(-LONGEST_WINDOW, LONGEST_WINDOW)
        self._codes: NDArray[np.int64] = np.concatenate([tags, distances, deps])
        zero, first_dep = len(tags) + LONGEST_WINDOW, len(tags) + len(distances)
        self._offsets = np.array([(0, zero - word, first_dep) for word in range(LONGEST_WINDOW)])

    def __call__(self, doc: Doc) -> Doc:
        words = [token.text for token in doc]
        bounds = pairwise([*_sentence_starts(doc), len(words)])
        rows = [self._parse_sentence(words[start:stop]) for start, stop in bounds]
        return _fill(doc, np.concatenate(rows)) if rows else doc

    def annotate(self, doc: Doc, words: list[str]) -> Doc:
        """Fill a `doc` of one sentence, given its words: reading them back is slow."""
        return _fill(doc, self._parse_sentence(words))

    def _parse_sentence(self, words: list[str]) -> NDArray[np.int64]:
        """Return the rows of `SYNTAX`."""
        if len(words) <= LONGEST_WINDOW:
            return self._parse_window(words)
        rows = np.concatenate([self._parse_window(words[window]) for window in windows(words)])
        first, *others = np.flatnonzero(rows[:, DEP] == self._root)
        for root in others:
            rows[root, HEAD:] = first - root, self._unclassified
        return rows

    def _parse_window(self, words: list[str]) -> NDArray[np.int64]:
        places: NDArray[np.int64] = self._network.analyse(words) + self._offsets[: len(words)]
        return self._codes.take(places)

    def _hashes(self, labels: list[str]) -> NDArray[np.int64]:
        return np.array(list(map(self.vocab.strings.add, labels)), np.uint64).view(np.int64)


def _fill(doc: Doc, rows: NDArray[np.int64]) -> Doc:
    unsigned: Any = rows.view(np.uint64)
    return doc.from_array(SYNTAX, unsigned)


def _sentence_starts(doc: Doc) -> list[int]:
    if len(doc) and not doc.has_annotation("SENT_START"):
        return [0]
    return [sentence.start for sentence in doc.sents]


@Language.factory(
    "cqe_parser",
    default_config={"model": None},
    assigns=["token.tag", "token.head", "token.dep", "token.is_sent_start", "doc.sents"],
)
def make_tagger_parser(nlp: Language, name: str, model: str | None) -> TaggerParser:
    """Build the component on the ONNX file `model`, or on the shipped one."""
    return TaggerParser(nlp.vocab, Network(Path(model) if model else None))
