"""The trainable model: a shortened MiniLM inside spacy-transformers, and a head over it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from spacy.tokens import Doc
from spacy.vocab import Vocab
from spacy_transformers.layers import TransformerModel
from spacy_transformers.span_getters import get_doc_spans
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, BertTokenizer
from transformers.utils import ModelOutput

from cqe.senses.window import CONTINUATION, Vocabulary, Window
from training.senses.examples import Example, Group

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS = 2
# Embeddings are far smaller than encoder states, and would otherwise be learnt from too slowly.
CLUE_GAIN = 10.0
RULED_OUT = -1e4

# Special pieces, those that `Vocabulary` can produce, and the symbols below the Asian scripts.
_USEFUL_PIECE = re.compile(r"\[[A-Z]+\]|(##)?([a-z]+|[0-9]+)|[!-\u03ff\u2000-\u22ff]")


def shrink_pretrained(folder: Path) -> None:
    """Save the first layers of the pretrained encoder, with only the word pieces that we use."""
    ids = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
    pieces = sorted(filter(_USEFUL_PIECE.fullmatch, ids), key=ids.get)
    encoder = AutoModel.from_pretrained(PRETRAINED)
    encoder.encoder.layer = encoder.encoder.layer[:LAYERS]
    rows = encoder.get_input_embeddings().weight[[ids[piece] for piece in pieces]]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows))
    encoder.config.update({"num_hidden_layers": LAYERS, "vocab_size": len(pieces)})
    encoder.save_pretrained(folder)
    BertTokenizer(vocab={piece: row for row, piece in enumerate(pieces)}).save_pretrained(folder)


class Head(nn.Module):
    """Scores every sense of every group. Groups share what they learn about a common sense.

    There are two views, trained apart and added up at export. One reads the encoder's state at the
    mention. The other reads the frozen embeddings of the clues, so that one seen in training
    ("Osaka") carries over to its neighbours that were not ("Sapporo").
    """

    def __init__(self, groups: dict[str, Group], width: int) -> None:
        super().__init__()
        columns = [sense for group in groups.values() for sense in group.senses]
        senses = sorted(set(columns))
        self.register_buffer("sense_of_column", torch.tensor(list(map(senses.index, columns))))
        self.context = nn.Linear(width, len(senses), bias=False)
        self.clue = nn.Linear(width, len(senses), bias=False)
        self.prior = nn.Parameter(torch.zeros(2, 1, len(columns)))
        nn.init.zeros_(self.context.weight)
        nn.init.zeros_(self.clue.weight)

    def forward(self, states: Tensor, topics: Tensor) -> Tensor:
        """Give scores by view, mention and column."""
        views = torch.stack([self.context(states), self.clue(topics) * CLUE_GAIN])
        return views.index_select(2, self.sense_of_column) + self.prior


def topic(embeddings: Tensor) -> Tensor:
    """Sum the embeddings of a window's clues, scaled so that their count hardly matters."""
    return embeddings.sum(dim=0) / torch.ones_like(embeddings[:, 0]).sum().sqrt()


class SenseModel:
    """Encoder and head. `folder` is one that `shrink_pretrained` wrote."""

    def __init__(self, folder: Path, groups: dict[str, Group]) -> None:
        self.groups = groups
        self.encoder = TransformerModel(str(folder), get_doc_spans)
        self.encoder.initialize()
        self.bert = self.encoder.transformer
        self.bert.get_input_embeddings().requires_grad_(False)
        self.head = Head(groups, self.encoder.get_dim("nO"))
        ids = self.encoder.tokenizer.get_vocab()
        self.vocabulary = Vocabulary(sorted(ids, key=ids.get))
        self.columns = [(name, sense) for name, group in groups.items() for sense in group.senses]
        self._modules = nn.ModuleDict({"bert": self.bert, "head": self.head})
        self._strings = Vocab()

    def score(
        self, examples: Sequence[Example], is_train: bool = False
    ) -> tuple[Tensor, Callable[[], object]]:
        """Give scores by view, example and column, with other groups' senses ruled out.

        Call the second result after `backward`, to carry the gradient on into the encoder.
        """
        windows = [self.vocabulary.window(example.mention) for example in examples]
        batch, backprop = self.encoder([self._as_doc(window) for window in windows], is_train)
        for row, window in zip(batch.wordpieces.input_ids.tolist(), windows, strict=True):
            if row[: len(window.pieces)] != self.vocabulary.encode(window.pieces):
                raise ValueError(f"BERT's tokenizer disagrees with the runtime's on {window}")

        states = batch.model_output.last_hidden_state.detach().requires_grad_(is_train)
        embed = self.bert.get_input_embeddings()
        topics = [topic(embed(torch.tensor(self.vocabulary.encode(w.clues)))) for w in windows]
        focused = states[range(len(windows)), [window.focus for window in windows]]
        scores = self.head(focused, torch.stack(topics))
        foreign = [[group != example.group for group, _ in self.columns] for example in examples]

        def finish_backward() -> object:
            return backprop(replace(batch, model_output=ModelOutput(last_hidden_state=states.grad)))

        return scores.masked_fill(torch.tensor(foreign), RULED_OUT), finish_backward

    def predict(self, examples: Sequence[Example]) -> Tensor:
        with torch.no_grad():
            starts = range(0, len(examples), 32)
            return torch.cat([self.score(examples[i : i + 32])[0] for i in starts], dim=1)

    def targets(self, examples: Sequence[Example]) -> Tensor:
        return torch.tensor(
            [
                [
                    example.shares.get(sense, 0.0) * (group == example.group)
                    for group, sense in self.columns
                ]
                for example in examples
            ]
        )

    def save(self, path: Path) -> None:
        torch.save(self._modules.state_dict(), path)

    def load(self, path: Path) -> None:
        self._modules.load_state_dict(torch.load(path))

    def _as_doc(self, window: Window) -> Doc:
        pieces = window.pieces[1:-1]
        return Doc(
            self._strings,
            words=[piece.removeprefix(CONTINUATION) for piece in pieces],
            spaces=[not piece.startswith(CONTINUATION) for piece in window.pieces[2:]],
        )
