"""Parsed sentences: how they are stored, and how far two sets of them agree."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from spacy.tokens import Doc

HELD_OUT_SHARDS = 2


class Parse(NamedTuple):
    """One sentence. A head is a word's index, and the root is its own head."""

    words: list[str]
    tags: list[str]
    heads: list[int]
    deps: list[str]

    @classmethod
    def from_doc(cls, doc: Doc) -> Self:
        return cls(
            [token.text for token in doc],
            [token.tag_ for token in doc],
            [token.head.i for token in doc],
            [token.dep_ for token in doc],
        )


class Agreement(NamedTuple):
    """Percentages of words. As in spaCy's scorer, attachment scores leave punctuation out."""

    tags: float
    uas: float
    las: float

    def __str__(self) -> str:
        return f"tags {self.tags:.1f}  UAS {self.uas:.1f}  LAS {self.las:.1f}"


def agreement(guesses: Iterable[Parse], references: Iterable[Parse]) -> Agreement:
    tags, heads, arcs = [], [], []
    for guess, reference in zip(guesses, references, strict=True):
        for word, dep in enumerate(reference.deps):
            tags.append(guess.tags[word] == reference.tags[word])
            if dep != "punct":
                heads.append(guess.heads[word] == reference.heads[word])
                arcs.append(heads[-1] and guess.deps[word] == dep)
    return Agreement(*(100 * sum(hits) / len(hits) for hits in (tags, heads, arcs)))


def write_shard(path: Path, parses: Iterable[Parse]) -> None:
    """Write a parse a line. The file appears whole or not at all."""
    partial = path.with_suffix(".partial")
    lines = (json.dumps(parse._asdict()) + "\n" for parse in parses)
    partial.write_text("".join(lines), encoding="utf-8")
    partial.replace(path)


def read_training(folder: Path) -> list[Parse]:
    return _read(_shards(folder)[HELD_OUT_SHARDS:])


def read_held_out(folder: Path) -> list[Parse]:
    return _read(_shards(folder)[:HELD_OUT_SHARDS])


def _shards(folder: Path) -> list[Path]:
    shards = sorted(folder.glob("*.jsonl"))
    if len(shards) <= HELD_OUT_SHARDS:
        raise SystemExit(
            f"{folder} has {len(shards)} shards of parses and {HELD_OUT_SHARDS} are held out: "
            "label more text"
        )
    return shards


def _read(shards: list[Path]) -> list[Parse]:
    return [
        Parse(**json.loads(line)) for shard in shards for line in shard.read_bytes().splitlines()
    ]
