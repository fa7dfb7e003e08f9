"""Trains the tagger-parser on a teacher's parses, on one CPU thread.

    python -m training.parser.train PARSES_DIR CHECKPOINT --vectors en_core_web_lg

It saves CHECKPOINT after each pass over the parses, and resumes from it if it exists. Each pass
reads the folder anew, so training can start while the teacher is still at work.
"""

import argparse
import random
import time
from pathlib import Path

import spacy
import torch
from torch import Tensor
from torch.nn import functional

from training.parser.augment import augment
from training.parser.batches import IGNORED, Batch, make_batches
from training.parser.checkpoint import load_checkpoint, save_checkpoint
from training.parser.inventory import take_inventory
from training.parser.model import Model
from training.parser.optimizer import Optimizer
from training.parser.parses import Parse, read_held_out, read_training

# A step sums several batches, so that it learns from sentences of several lengths.
STEP_WORDS = 2500
WARM_UP = 0.01
TAG_WEIGHT = 0.7


def new_model(parses: list[Parse], vectors_pipeline: str) -> Model:
    pretrained = spacy.load(vectors_pipeline).vocab
    if not pretrained.vectors.size:
        raise SystemExit(f"spaCy pipeline {vectors_pipeline!r} has no word vectors")
    inventory, vectors = take_inventory(parses, pretrained)
    return Model(inventory, torch.from_numpy(vectors))


def summed_loss(model: Model, batch: Batch) -> Tensor:
    tags, arcs, deps = (
        functional.cross_entropy(scores.flatten(0, 1), truth.flatten(), reduction="sum")
        for scores, truth in zip(
            model(batch.features, batch.heads), (batch.tags, batch.heads, batch.deps), strict=True
        )
    )
    return TAG_WEIGHT * tags + arcs + deps


def train_pass(
    model: Model, optimizer: Optimizer, batches: list[Batch], words_seen: int, budget: int
) -> int:
    """Learn from `batches` at a pace that falls to nothing at `budget`; return the words seen."""
    model.train()
    last_step = words_seen
    for batch in batches:
        torch.autograd.backward(summed_loss(model, batch) / STEP_WORDS)
        words_seen += batch.heads.numel()
        if words_seen >= budget:
            break
        if words_seen - last_step >= STEP_WORDS:
            progress = words_seen / budget
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
            optimizer.step(pace=min(progress / WARM_UP, 1 - progress))
            model.zero_grad()
            last_step = words_seen
    return words_seen


def describe_fit(model: Model, batches: list[Batch]) -> str:
    """A quick reading, with punctuation and without making trees. The export gives the real one."""
    model.eval()
    words = tags = heads = arcs = 0
    with torch.no_grad():
        for batch in batches:
            tag, head, dep = (scores.argmax(2) for scores in model(batch.features, batch.heads))
            attached = head == batch.heads
            words += batch.heads.numel()
            tags += int((tag == batch.tags).sum())
            heads += int(attached.sum())
            arcs += int((attached & ((dep == batch.deps) | (batch.deps == IGNORED))).sum())
    return f"tags {tags / words:.2%}  heads {heads / words:.2%}  labelled {arcs / words:.2%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, help="the folder that training.parser.label filled")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--vectors", default="en_core_web_lg", help="a pipeline with word vectors")
    parser.add_argument("--words", type=int, default=8_200_000, help="over all passes")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    if args.checkpoint.exists():
        model, words_seen = load_checkpoint(args.checkpoint)
    else:
        model, words_seen = new_model(read_training(args.parses), args.vectors), 0
    optimizer = Optimizer(model)
    rng = random.Random(words_seen)
    held_out = make_batches(read_held_out(args.parses), model.inventory, rng)

    while words_seen < args.words:
        parses = read_training(args.parses)
        print(f"a pass over {sum(len(parse.words) for parse in parses):,} teacher words")
        batches = make_batches([augment(parse, rng) for parse in parses], model.inventory, rng)
        words_seen = train_pass(model, optimizer, batches, words_seen, args.words)
        save_checkpoint(args.checkpoint, model, words_seen)
        fit = describe_fit(model, held_out)
        print(f"{words_seen:>11,} words  {time.process_time():5.0f} CPU s  {fit}", flush=True)


if __name__ == "__main__":
    main()
