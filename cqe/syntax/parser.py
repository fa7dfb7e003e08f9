"""Fills a sentence's tokens with the syntax of a parsed Doc."""

from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from cqe.syntax.component import SYNTAX
from cqe.syntax.features import tame_all
from cqe.syntax.network import ROOT, UNCLASSIFIED
from cqe.syntax.pipelines import BuiltinPipeline, Pipeline, SpacyPipeline
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token


class Parser:
    """Parses sentences. Threads may share it."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.id = pipeline.id
        self._pipeline = pipeline
        # spaCy decodes a label anew at each look-up. There are only about a hundred.
        self._labels: dict[int, str] = {}

    def parse(self, sentence: Sentence) -> None:
        """Set every token's `tag`, `dep`, `head` and `children`, so that they form one tree."""
        tokens = sentence.tokens
        words = tame_all([token.text for token in tokens])
        spaces = [token.end < following.start for token, following in pairwise(tokens)] + [False]
        with self._pipeline.parsed(words, spaces) as doc:
            self._copy_syntax(doc, tokens)
        _link(tokens)

    def _copy_syntax(self, doc: Doc, tokens: list[Token]) -> None:
        labels = self._labels
        rows = doc.to_array(SYNTAX).view(np.int64).tolist()
        for token, (tag, distance, dep) in zip(tokens, rows, strict=True):
            try:
                token.tag, token.dep = labels[tag], labels[dep]
            except KeyError:
                labels |= {key: doc.vocab.strings[key % 2**64] for key in (tag, dep)}
                token.tag, token.dep = labels[tag], labels[dep]
            token.head = tokens[token.index + distance]
            token.children = []


def load_parser(pipeline: str | None = None) -> Parser:
    """Load the shipped parser, or the spaCy pipeline of that name or path. Raises ModelError."""
    return Parser(BuiltinPipeline() if pipeline is None else SpacyPipeline(pipeline))


def _link(tokens: list[Token]) -> None:
    """List each token under its head, and hang any later root under the first."""
    root = None
    for token in tokens:
        if token.head is token:
            if root is None:
                root, token.dep = token, ROOT
                continue
            token.head, token.dep = root, UNCLASSIFIED
        token.head.children.append(token)
