"""The tagger-parser as a spaCy component: `nlp.add_pipe("cqe_parser")`."""

from itertools import pairwise
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.syntax.network import UNCLASSIFIED, Network
from cqe.syntax.windows import windows

# spaCy keeps a head as its distance from the token, in two's complement.
SYNTAX: list[int | str] = ["TAG", "HEAD", "DEP"]


class TaggerParser:
    """Sets tags, heads and labels: one tree a sentence, or one in all if the Doc is unsplit."""

    def __init__(self, vocab: Vocab, network: Network) -> None:
        self.vocab = vocab
        self._network = network
        self._tags = np.array([vocab.strings.add(tag) for tag in network.tags], np.uint64)
        self._deps = np.array([vocab.strings.add(dep) for dep in network.deps], np.uint64)
        self._unclassified = vocab.strings.add(UNCLASSIFIED)

    def __call__(self, doc: Doc) -> Doc:
        words = [token.text for token in doc]
        syntax = np.empty((len(words), len(SYNTAX)), np.uint64)
        for start, stop in pairwise([*_sentence_starts(doc), len(words)]):
            self._parse_sentence(words[start:stop], syntax[start:stop])
        # spaCy wants uint64, though its type stub says otherwise.
        return doc.from_array(SYNTAX, cast(Any, syntax))

    def _parse_sentence(self, words: list[str], syntax: NDArray[np.uint64]) -> None:
        distances = syntax[:, 1].view(np.int64)
        for window in windows(words):
            tags, heads, deps = self._network.analyse(words[window])
            syntax[window, 0] = self._tags[tags]
            distances[window] = heads - np.arange(len(heads))
            syntax[window, 2] = self._deps[deps]
        if window.start:
            roots = np.flatnonzero(distances == 0)
            distances[roots] = roots[0] - roots
            syntax[roots[1:], 2] = self._unclassified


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
