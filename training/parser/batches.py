"""Turns parses into tensors, a batch for sentences of one length."""

import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from cqe.syntax.features import Encoder
from training.parser.inventory import Inventory
from training.parser.parses import Parse

BATCH_WORDS = 700
# What torch's cross-entropy skips. The root needs no label, so its own is not among the known.
IGNORED = -100


class Batch(NamedTuple):
    features: Tensor
    tags: Tensor
    heads: Tensor
    deps: Tensor


def make_batches(parses: list[Parse], inventory: Inventory, rng: random.Random) -> list[Batch]:
    encoder = Encoder(inventory.words)
    tag_ids = {tag: number for number, tag in enumerate(inventory.tags)}
    dep_ids = {dep: number for number, dep in enumerate(inventory.deps)}

    def batch(group: list[Parse]) -> Batch:
        return Batch(
            torch.from_numpy(np.stack([encoder.encode(parse.words) for parse in group])).long(),
            _number([parse.tags for parse in group], tag_ids),
            torch.from_numpy(np.array([parse.heads for parse in group])),
            _number([parse.deps for parse in group], dep_ids),
        )

    by_length = defaultdict(list)
    for parse in rng.sample(parses, len(parses)):
        by_length[len(parse.words)].append(parse)
    batches = []
    for length, group in by_length.items():
        count = max(1, round(len(group) * length / BATCH_WORDS))
        batches += [batch(group[start::count]) for start in range(count)]
    rng.shuffle(batches)
    return batches


def _number(rows: list[list[str]], ids: dict[str, int]) -> Tensor:
    return torch.from_numpy(np.array([[ids.get(name, IGNORED) for name in row] for row in rows]))
