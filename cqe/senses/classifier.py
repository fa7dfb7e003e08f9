"""Runs the ONNX sense classifier on one mention at a time."""

import json
from pathlib import Path

import numpy as np

from cqe.errors import ModelError
from cqe.models import Model, load_model, shipped_models
from cqe.senses.window import Mention, Vocabulary


class SenseClassifier:
    """One model for every group of spellings. Thread-safe, and deterministic.

    Attributes:
        id: Changes whenever the model file does.
        senses: The senses of each group that the model was trained on.
    """

    def __init__(self, model: Model) -> None:
        self.id = model.id
        self.senses: dict[str, list[str]] = json.loads(model.metadata["senses"])
        self._session = model.session
        self._vocabulary = Vocabulary(model.metadata["vocabulary"].split("\n"))
        # The model scores every sense of every group, group after group.
        self._columns: dict[str, slice] = {}
        column = 0
        for group, senses in self.senses.items():
            self._columns[group] = slice(column, column + len(senses))
            column += len(senses)

    def classify(
        self, text: str, number_start: int, start: int, end: int, lower: int, upper: int, group: str
    ) -> list[tuple[str, float]]:
        """Rank the senses of `group`, with probabilities, for the spelling at `text[start:end]`.

        Its number begins at `number_start`, and `text[lower:upper]` is its sentence. Only the
        nearest words are read, so a long sentence costs no more than a short one.
        """
        window = self._vocabulary.window(Mention(text, number_start, start, end, lower, upper))
        # One row a call: int8 results would depend on the other rows of a batch.
        inputs = {
            "pieces": np.array(self._vocabulary.encode(window.pieces), np.int64),
            "focus": np.array([window.focus], np.int64),
            "clues": np.array(self._vocabulary.encode(window.clues), np.int64),
        }
        scores = self._session.run(None, inputs)[0][self._columns[group]].astype(np.float64)
        odds = np.exp(scores - scores.max())
        ranked = zip(self.senses[group], (odds / odds.sum()).tolist(), strict=True)
        return sorted(ranked, key=lambda pair: -pair[1])


def load_classifier(path: Path | None = None) -> SenseClassifier:
    """Open the shipped model, or the one at `path`. Raises `ModelError`, which names the file."""
    path = path or shipped_models() / "senses.onnx"
    model = load_model(path)
    if not {"senses", "vocabulary"} <= model.metadata.keys():
        raise ModelError(f"model file {path} is not a sense classifier")
    return SenseClassifier(model)
