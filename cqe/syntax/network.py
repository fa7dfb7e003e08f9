"""Runs the ONNX tagger-parser. `models/onnx/parser.md` describes the file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cqe.errors import ModelError
from cqe.models import load_model, shipped_models
from cqe.syntax.features import Encoder
from cqe.syntax.tree import best_tree

ROOT = "ROOT"
UNCLASSIFIED = "dep"

INPUT = "features"
OUTPUTS = ["tags", "arcs", "as_dependent", "as_head"]
LABEL_WEIGHTS = "label_weights"


class Analysis(NamedTuple):
    """For each word, its index in `Network.tags`, its head, and its index in `Network.deps`."""

    tags: list[int]
    heads: list[int]
    deps: list[int]


class Network:
    """The model at `path`, or the shipped one. Threads may share it."""

    def __init__(self, path: Path | None = None) -> None:
        path = path or shipped_models() / "parser.onnx"
        model = load_model(path)
        if not {"words", "tags", "deps"} <= model.metadata.keys():
            raise ModelError(f"model file {path} is not a tagger-parser")
        self.id = model.id
        self.tags = model.metadata["tags"].split()
        self.deps = model.metadata["deps"].split()
        self._encoder = Encoder(model.metadata["words"].split())
        self._session = model.session
        [self._label_weights] = model.session.run(
            [LABEL_WEIGHTS], {INPUT: self._encoder.encode(["."])}
        )

    def analyse(self, words: Sequence[str]) -> Analysis:
        """Parse one window of at least one word. The root's label means nothing."""
        inputs = {INPUT: self._encoder.encode(words)}
        tags, arcs, as_dependent, as_head = self._session.run(OUTPUTS, inputs)
        heads = best_tree(arcs)
        # The last layer runs here, so that an arc which was repaired gets a label of its own.
        pairs = np.maximum(as_dependent + as_head.take(heads, 0), 0)
        return Analysis(tags.tolist(), heads, pairs.dot(self._label_weights).argmax(1).tolist())
