"""The trained model as it is served: one unpadded window, and no work that the head never reads."""

import torch
from torch import Tensor, nn

from cqe.senses.window import MAX_PIECES
from training.senses.model import SenseModel, topic


class ServingGraph(nn.Module):
    """Runs the inner BERT of spacy-transformers, with its last layer for the mention alone."""

    def __init__(self, model: SenseModel, view_weights: Tensor) -> None:
        super().__init__()
        self.embeddings = model.bert.embeddings
        self.layers = model.bert.encoder.layer
        self.heads = model.bert.config.num_attention_heads
        self.head = model.head
        self.view_weights = view_weights

    def forward(self, pieces: Tensor, focus: Tensor, clues: Tensor) -> Tensor:
        embeddings = self.embeddings
        words = embeddings.word_embeddings(pieces)
        places = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
        states = embeddings.LayerNorm(words + places[: MAX_PIECES + 2][: pieces.shape[0]])
        for layer in self.layers[:-1]:
            states = self._apply_layer(layer, states, states)
        state = self._apply_layer(self.layers[-1], states.index_select(0, focus), states)
        views = self.head(state, topic(embeddings.word_embeddings(clues))[None])
        return (views * self.view_weights).sum(dim=(0, 1))

    def _apply_layer(self, layer: nn.Module, rows: Tensor, states: Tensor) -> Tensor:
        """Give the layer's output for `rows`, which attend to all of `states`."""
        attention = layer.attention.self
        shape = (-1, self.heads, attention.attention_head_size)
        query = attention.query(rows).reshape(shape).permute(1, 0, 2)
        key = attention.key(states).reshape(shape).permute(1, 2, 0)
        value = attention.value(states).reshape(shape).permute(1, 0, 2)
        weights = torch.softmax(query @ key * attention.attention_head_size**-0.5, dim=-1)
        mixed = (weights @ value).permute(1, 0, 2).reshape(-1, attention.all_head_size)
        attended = layer.attention.output(mixed, rows)
        return layer.output(layer.intermediate(attended), attended)
