"""Puts a label and an extracted quantity into one form, in which they can be compared."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cqe_client.v1 import quantity_pb2 as pb

CHANGE_LABELS = {
    pb.CHANGE_EQUAL: "=",
    pb.CHANGE_APPROXIMATE: "~",
    pb.CHANGE_GREATER: ">",
    pb.CHANGE_LESS: "<",
    pb.CHANGE_UP: "up",
    pb.CHANGE_DOWN: "down",
}

# The public test sets name these units in more than one way. Each list folds into its key.
_SYNONYMS = {
    "singapore": ["singaporean"],
    "foot": ["feet"],
    "metre": ["meter"],
    "litre": ["liter"],
    "touchdown": ["touch down"],
    "person": ["people"],
    "pound foot": ["foot pound force"],
    "shekel": ["israeli new shekel", "israeli shekel"],
    "million british": ["mega british"],
}
# "hours" and "days", but not "gas", "glass" or "celsius".
_PLURAL = re.compile(r"(\w\w[^su\s])s(?!\S)")


@dataclass(frozen=True, slots=True)
class Reading:
    """A field is None where a label leaves it out, and is then not judged."""

    value: tuple[float, ...] | None = None
    unit: str | None = None
    change: str | None = None
    concept: frozenset[str] | None = None
    span: tuple[int, int] | None = None

    def __str__(self) -> str:
        parts = {
            "value": self.value and " to ".join(f"{number:.15g}" for number in self.value),
            "unit": None if self.unit is None else repr(self.unit),
            "change": self.change,
            "concept": None if self.concept is None else repr(" ".join(sorted(self.concept))),
            "span": self.span and "{}-{}".format(*self.span),
        }
        return ", ".join(f"{name} {text}" for name, text in parts.items() if text)


@dataclass(frozen=True, slots=True)
class Case:
    """A case with a `sense` asks only that this unit is found."""

    line: int
    text: str
    labels: list[Reading]
    sense: str | None
    kind: str


def reading_of(quantity: pb.Quantity) -> Reading:
    value = quantity.value
    return Reading(
        (value.range.lower, value.range.upper) if value.HasField("range") else (value.number,),
        fold_unit(quantity.unit.name),
        CHANGE_LABELS[quantity.change],
        fold_concept(quantity.concept.words),
        (quantity.span.start, quantity.span.end),
    )


def fold_unit(name: str) -> str:
    """Ignore letter case, hyphens, plurals and the synonyms above."""
    if name.startswith("%"):
        return "percentage"
    folded = _PLURAL.sub(r"\1", " ".join(name.lower().replace("-", " ").split()))
    for usual, others in _SYNONYMS.items():
        for other in others:
            folded = folded.replace(other, usual)
    return folded


def fold_concept(words: Iterable[str]) -> frozenset[str]:
    return frozenset(" ".join(words).lower().replace(",", " ").split()) - {"-"}
