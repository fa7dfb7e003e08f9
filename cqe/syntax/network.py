"""Runs the ONNX tagger-parser. `models/onnx/parser.md` describes the file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cqe.errors import ModelError
from cqe.models import load_model, shipped_models
from cqe.syntax.features import Encoder
from cqe.syntax.tree import make_tree

ROOT = "ROOT"
UNCLASSIFIED = "dep"

INPUT = "features"
OUTPUTS = ["guesses", "arcs", "as_dependent", "as_head"]
LABEL_WEIGHTS = "label_weights"

# The columns of an analysis: a word's index in `Network.tags`, its head, and its index in `deps`.
TAG, HEAD, DEP = range(3)
Analysis = NDArray[np.int64]


class Network:
    """The model at `path`, or the shipped one. Threads may share it."""

    def __init__(self, path: Path | None = None) -> None:
        path = path or shipped_models() / "parser.onnx"
        model = load_model(path)
        if not {"words", "tags", "deps"} <= model.metadata.keys():
            raise ModelError(f"model file {path} is not a tagger-parser")
        self.id = model.id
        self.tags = model.metadata["tags"].split()
        self.deps = [*model.metadata["deps"].split(), ROOT]
        self._encoder = Encoder(model.metadata["words"].split())
        self._session = model.session
        [self._label_weights] = model.session.run(
            [LABEL_WEIGHTS], {INPUT: self._encoder.encode(["."])}
        )

    def analyse(self, words: Sequence[str]) -> Analysis:
        """Parse one window of at least one word into one tree, a row a word."""
        inputs = {INPUT: self._encoder.encode(words)}
        analysis: Analysis
        analysis, arcs, as_dependent, as_head = self._session.run(OUTPUTS, inputs)
        root, repairs = make_tree(analysis[:, HEAD].tolist(), arcs)
        for word, head in repairs.items():
            # The last layer runs again, so that the new arc gets a label of its own.
            pair = np.maximum(as_dependent[word] + as_head[head], 0)
            analysis[word, HEAD:] = head, pair.dot(self._label_weights).argmax()
        analysis[root, DEP] = len(self.deps) - 1
        return analysis
