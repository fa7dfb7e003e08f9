"""The tagger-parser in torch. `export.py` writes the same computation as an ONNX graph."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from cqe.syntax.features import SPELLING_BUCKETS, UNKNOWN_WORD
from cqe.syntax.windows import LONGEST_WINDOW
from training.parser.inventory import Inventory

INPUT_WIDTH = 128
LSTM_WIDTH = 112
LSTM_LAYERS = 2
ARC_WIDTH = 80
LABEL_WIDTH = 64
# Distances to a head share a score from each of these up to the next.
DISTANCE_STEPS = (1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 31)

DROPOUT = 0.15
WORD_DROPOUT = 0.06


class Readout(NamedTuple):
    """The widths of the parts that each word's last state is projected to."""

    tags: int
    arc_query: int = ARC_WIDTH
    arc_key: int = ARC_WIDTH
    distances: int = 2 * len(DISTANCE_STEPS) + 1
    as_dependent: int = LABEL_WIDTH
    as_head: int = LABEL_WIDTH


def distance_buckets() -> Tensor:
    """Return, for `[word, head]`, the bucket of the signed distance. The diagonal means root."""
    positions = torch.arange(LONGEST_WINDOW)
    distances = positions - positions[:, None]
    steps = torch.bucketize(distances.abs(), torch.tensor(DISTANCE_STEPS), right=True)
    return steps * distances.sign() + len(DISTANCE_STEPS)


class Model(nn.Module):
    """Takes batches of sentences of one length, so nothing is padded or masked."""

    def __init__(self, inventory: Inventory, vectors: Tensor) -> None:
        super().__init__()
        self.inventory = inventory
        self.vectors = vectors
        self.buckets = distance_buckets()
        self.parts = Readout(tags=len(inventory.tags))

        self.projection = nn.Linear(vectors.shape[1], INPUT_WIDTH, bias=False)
        # A correction for the unknown word and each common one; the others share a last, zero row.
        self.corrections = nn.Embedding(inventory.common_words + 2, INPUT_WIDTH, padding_idx=-1)
        self.spellings = nn.Embedding(SPELLING_BUCKETS, INPUT_WIDTH)
        widths = [INPUT_WIDTH] + [2 * LSTM_WIDTH] * (LSTM_LAYERS - 1)
        self.lstms = nn.ModuleList(
            nn.LSTM(width, LSTM_WIDTH, batch_first=True, bidirectional=True) for width in widths
        )
        self.readout = nn.Linear(2 * LSTM_WIDTH, sum(self.parts))
        self.labels = nn.Linear(LABEL_WIDTH, len(inventory.deps), bias=False)
        nn.init.zeros_(self.corrections.weight)
        nn.init.normal_(self.spellings.weight, std=0.03)

    def embed_words(self, ids: Tensor) -> Tensor:
        own_rows = ids.clamp(max=self.inventory.common_words + 1)
        embedded: Tensor = self.projection(self.vectors[ids]) + self.corrections(own_rows)
        return embedded

    def forward(self, features: Tensor, heads: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Score each word's tags, its heads, and the labels of its arc to `heads`."""
        sentences, length, _ = features.shape
        ids = features[..., 0] - SPELLING_BUCKETS
        if self.training:
            ids = ids.masked_fill(torch.rand(ids.shape) < WORD_DROPOUT, UNKNOWN_WORD)
        embedded = self.embed_words(ids) + self.spellings(features[..., 1:]).sum(2)

        states = self.lstms[0](self._drop(embedded))[0]
        for lstm in self.lstms[1:]:
            states = states + lstm(self._drop(states))[0]

        readout = self.readout(self._drop(states))
        tags, query, key, distances, as_dependent, as_head = readout.split(list(self.parts), 2)
        buckets = self.buckets[:length, :length].expand(sentences, -1, -1)
        arcs = query @ key.transpose(1, 2) + distances.gather(2, buckets)
        pairs = as_dependent + as_head.gather(1, heads[..., None].expand_as(as_head))
        return tags, arcs, self.labels(pairs.relu())

    def _drop(self, states: Tensor) -> Tensor:
        """Drop the same units along a whole sentence, which needs far fewer random numbers."""
        mask = states.new_ones(len(states), 1, states.shape[2])
        return states * functional.dropout(mask, DROPOUT, self.training)
