"""Fine-tunes the encoder and its head, and leaves a checkpoint in BUILD_DIR after each epoch.

python -m training.senses.train BUILD_DIR [--corpus DIR]
"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from thinc.api import Adam, fix_random_seed
from torch.nn.functional import cross_entropy

from training.senses.examples import Example, read_examples, read_groups
from training.senses.mining import mine
from training.senses.model import SenseModel, shrink_pretrained
from training.senses.places import place
from training.senses.variation import vary

BATCH_SIZE = 32
ENCODER_RATE = 1.5e-4
HEAD_RATE = 2e-3
WARM_UP = 0.1


def draw_batches(
    model: SenseModel, examples: list[Example], rng: random.Random
) -> list[list[Example]]:
    """Batch examples of about one length, which wastes little time on padding."""
    varied = [vary(example, model.groups, rng) for example in examples]
    varied.sort(key=lambda e: len(model.vocabulary.window(e.mention).pieces) + rng.uniform(0, 3))
    batches = [varied[start : start + BATCH_SIZE] for start in range(0, len(varied), BATCH_SIZE)]
    rng.shuffle(batches)
    return batches


def describe(model: SenseModel, examples: list[Example]) -> str:
    scores, targets = model.predict(examples), model.targets(examples)
    right = (scores.argmax(dim=2) == targets.argmax(dim=1))[:, targets.amax(dim=1) == 1]
    context, clues = right.float().mean(dim=1)
    return f"{context:.1%} right by context, {clues:.1%} by clues"


def train(
    model: SenseModel, examples: list[Example], epochs: int, rng: random.Random
) -> Iterator[int]:
    """Yield the number of each epoch as it ends."""
    encoder_optimizer = Adam(ENCODER_RATE, use_averages=False)
    head_optimizer = torch.optim.AdamW(model.head.parameters(), HEAD_RATE)
    for epoch in range(epochs):
        batches = draw_batches(model, examples, rng)
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 0.5) / len(batches)) / epochs
            pace = min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
            encoder_optimizer.learn_rate = ENCODER_RATE * pace
            head_optimizer.param_groups[0]["lr"] = HEAD_RATE * pace

            scores, finish_backward = model.score(batch, is_train=True)
            targets = model.targets(batch)
            torch.stack([cross_entropy(view, targets) for view in scores]).sum().backward()
            finish_backward()
            model.encoder.finish_update(encoder_optimizer)
            head_optimizer.step()
            head_optimizer.zero_grad()
        yield epoch + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--corpus", type=Path, help="a folder of .txt files, a paragraph a line")
    parser.add_argument("--epochs", type=int, default=6)
    args = parser.parse_args()

    fix_random_seed(0)
    rng = random.Random(0)
    groups = read_groups()
    written = read_examples(groups)
    held_out = [example for example in written if example.is_held_out]
    examples = [example for example in written if not example.is_held_out]
    mined = mine(args.corpus, groups, rng) if args.corpus else []
    placed = place(examples, groups, rng)
    print(f"mentions: {len(examples)} written, {len(mined)} mined, {len(placed)} placed")

    shrink_pretrained(args.build)
    model = SenseModel(args.build, groups)
    for epoch in train(model, examples + mined + placed, args.epochs, rng):
        model.save(args.build / "checkpoint.pt")
        print(
            f"epoch {epoch}, {time.process_time():.0f} s: {describe(model, held_out)}", flush=True
        )


if __name__ == "__main__":
    main()
