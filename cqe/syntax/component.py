"""The tagger-parser as a spaCy component: `nlp.add_pipe("cqe_parser")`."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.syntax.network import ROOT, UNCLASSIFIED, Network
from cqe.syntax.windows import windows

# spaCy keeps a head as its distance from the token, in two's complement.
SYNTAX: list[int | str] = ["TAG", "HEAD", "DEP"]
UINT64 = 2**64


class TaggerParser:
    """Sets tags, heads and labels: one tree a sentence, or one in all if the Doc is unsplit."""

    def __init__(self, vocab: Vocab, network: Network) -> None:
        self.vocab = vocab
        self._network = network
        self._tags = [vocab.strings.add(tag) for tag in network.tags]
        self._deps = [vocab.strings.add(dep) for dep in network.deps]
        self._root = vocab.strings.add(ROOT)
        self._unclassified = vocab.strings.add(UNCLASSIFIED)

    def __call__(self, doc: Doc) -> Doc:
        words = [token.text for token in doc]
        bounds = pairwise([*_sentence_starts(doc), len(words)])
        return self.annotate(doc, [words[start:stop] for start, stop in bounds])

    def annotate(self, doc: Doc, sentences: list[list[str]]) -> Doc:
        """Fill `doc`, for a caller who has its words at hand: reading them back is slow."""
        cells: list[int] = []
        for words in sentences:
            cells += self._parse_sentence(words)
        # spaCy wants uint64, though its type stub says otherwise.
        syntax: Any = np.array(cells, np.uint64).reshape(-1, len(SYNTAX))
        return doc.from_array(SYNTAX, syntax)

    def _parse_sentence(self, words: list[str]) -> list[int]:
        """Return the rows of `SYNTAX` end to end. At this size, lists are faster than arrays."""
        cells: list[int] = []
        root = None
        for window in windows(words):
            tags, heads, deps = self._network.analyse(words[window])
            for word, head in enumerate(heads):
                if head != word:
                    distance, dep = head - word, self._deps[deps[word]]
                elif root is None:
                    root, distance, dep = word, 0, self._root
                else:
                    distance, dep = root - word - window.start, self._unclassified
                cells += (self._tags[tags[word]], distance % UINT64, dep)
        return cells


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
