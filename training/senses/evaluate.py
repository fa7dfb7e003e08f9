"""Prints the model card's tables: an exported file's accuracy on the held-out sentences.

    python -m training.senses.evaluate [MODEL] [--misses]

It needs only the serving environment.
"""

import argparse
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from cqe.senses import SenseClassifier, load_classifier
from training.senses.examples import Example, Group, read_examples, read_groups

CONFIDENCE_STEPS = (0.0, 0.7, 0.9, 0.99, 1.0)


@dataclass(frozen=True, slots=True)
class Answer:
    example: Example
    sense: str
    confidence: float

    @property
    def is_right(self) -> bool:
        return self.sense == self.example.sense


def rank(classifier: SenseClassifier, example: Example) -> list[tuple[str, float]]:
    text, number_start, start, end, lower, upper = astuple(example.mention)
    return classifier.classify(text, number_start, start, end, lower, upper, example.group)


def answer_held_out(classifier: SenseClassifier, examples: list[Example]) -> list[Answer]:
    return [Answer(e, *rank(classifier, e)[0]) for e in examples if e.is_held_out]


def accuracy_table(
    groups: dict[str, Group], examples: list[Example], answers: list[Answer]
) -> Iterator[str]:
    yield "| spellings | senses | sentences | held-out mentions | right |"
    yield "|---|---|--:|--:|--:|"
    for group in groups.values():
        spellings = " ".join(f"`{spelling}`" for spelling in group.symbols + group.words)
        sentences = {example.text for example in examples if example.group == group.name}
        own = [answer for answer in answers if answer.example.group == group.name]
        yield f"| {spellings} | {', '.join(group.senses)} | {len(sentences)} | {_tally(own)} |"
    yield f"| all | | {len({example.text for example in examples})} | {_tally(answers)} |"


def calibration_table(answers: list[Answer]) -> Iterator[str]:
    yield "| confidence | held-out mentions | right |"
    yield "|---|--:|--:|"
    for low, high in pairwise(CONFIDENCE_STEPS):
        within = [answer for answer in answers if low < answer.confidence <= high]
        yield f"| {low:g} to {high:g} | {_tally(within)} |"


def _tally(answers: list[Answer]) -> str:
    share = f"{fmean(answer.is_right for answer in answers):.0%}" if answers else ""
    return f"{len(answers)} | {share}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, nargs="?", help="the shipped model by default")
    parser.add_argument("--misses", action="store_true", help="list the wrong answers too")
    args = parser.parse_args()

    groups = read_groups()
    examples = read_examples(groups)
    classifier = load_classifier(args.model)
    answers = answer_held_out(classifier, examples)
    judged = [answer for answer in answers if answer.example.sense]
    clueless = [answer.confidence for answer in answers if not answer.example.sense]
    print(f"{classifier.id}\n")
    print(*accuracy_table(groups, examples, judged), "", *calibration_table(judged), "", sep="\n")
    print(f"Mean confidence on {len(clueless)} mentions with no clue: {fmean(clueless):.2f}")
    for answer in judged:
        if args.misses and not answer.is_right:
            example = answer.example
            marked = f"{example.before}{{{example.spelling}}}{example.after}"
            print(f"{marked}  {example.sense}, not {answer.sense} ({answer.confidence:.2f})")


if __name__ == "__main__":
    main()
