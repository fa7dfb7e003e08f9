"""Saves a model in training, so that it can be resumed or exported."""

from pathlib import Path

import torch

from training.parser.inventory import Inventory
from training.parser.model import Model


def save_checkpoint(path: Path, model: Model, words_seen: int) -> None:
    state = {
        "inventory": model.inventory._asdict(),
        "vectors": model.vectors,
        "weights": model.state_dict(),
        "words_seen": words_seen,
    }
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def load_checkpoint(path: Path) -> tuple[Model, int]:
    """Return the model, and how many words it has been trained on."""
    state = torch.load(path)
    model = Model(Inventory(**state["inventory"]), state["vectors"])
    model.load_state_dict(state["weights"])
    return model, state["words_seen"]
