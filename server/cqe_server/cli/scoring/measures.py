"""The measures: F1 over labels and results paired one to one, and the share of texts right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isclose

from cqe_server.cli.scoring.readings import Case, Reading

_RELATIVE_TOLERANCE = 1e-5

Agreement = Callable[[Reading, Reading], bool]


def _value(label: Reading, found: Reading) -> bool:
    if not label.value or not found.value or len(label.value) != len(found.value):
        return False
    ends = zip(label.value, found.value, strict=True)
    return all(isclose(wanted, got, rel_tol=_RELATIVE_TOLERANCE) for wanted, got in ends)


def _unit(label: Reading, found: Reading) -> bool:
    return _value(label, found) and label.unit in (None, found.unit)


def _change(label: Reading, found: Reading) -> bool:
    return _value(label, found) and label.change in (None, found.change)


def _same_concept(label: Reading, found: Reading) -> bool:
    return _value(label, found) and label.concept == found.concept


def _related_concept(label: Reading, found: Reading) -> bool:
    shares_a_word = bool(label.concept and found.concept and label.concept & found.concept)
    return _same_concept(label, found) or (shares_a_word and _value(label, found))


def _span(label: Reading, found: Reading) -> bool:
    if label.span is None or found.span is None:
        return False
    return label.span[0] < found.span[1] and found.span[0] < label.span[1]


def _all_but_concept(label: Reading, found: Reading) -> bool:
    return _unit(label, found) and _change(label, found)


# Each measure, the field that every label must have for it, and when a result agrees with a label.
_MEASURES: list[tuple[str, str, Agreement]] = [
    ("value", "value", _value),
    ("unit", "unit", _unit),
    ("change", "change", _change),
    ("concept_relaxed", "concept", _related_concept),
    ("concept_strict", "concept", _same_concept),
    ("span", "span", _span),
]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What was found in one case. `error` is the message of a text that failed."""

    case: Case
    found: list[Reading]
    error: str | None = None

    @property
    def is_right(self) -> bool:
        """Nothing is missing, spare or wrong, concepts aside."""
        labels = self.case.labels
        if self.error is not None:
            return False
        if self.case.sense is not None:
            return self.case.sense in (str(found.unit).split(" per ")[0] for found in self.found)
        agrees = _all_but_concept if all(label.value for label in labels) else _span
        return len(labels) == len(self.found) == _pairs(labels, self.found, agrees)

    @property
    def has_right_concepts(self) -> bool:
        judged = [label for label in self.case.labels if label.concept is not None and label.value]
        return _pairs(judged, self.found, _same_concept) == len(judged)


@dataclass(frozen=True, slots=True)
class Score:
    """In percent."""

    precision: float
    recall: float
    f1: float


def scores(outcomes: Sequence[Outcome]) -> dict[str, Score]:
    labels = [label for outcome in outcomes for label in outcome.case.labels]
    found = sum(len(outcome.found) for outcome in outcomes)
    results = {}
    for name, field, agrees in _MEASURES:
        if labels and all(getattr(label, field) is not None for label in labels):
            pairs = sum(_pairs(each.case.labels, each.found, agrees) for each in outcomes)
            results[name] = Score(
                precision=100 * pairs / (found or 1),
                recall=100 * pairs / len(labels),
                f1=200 * pairs / (found + len(labels)),
            )
    return results


def texts_right(outcomes: Sequence[Outcome]) -> float:
    return 100 * (1 - sum(not outcome.is_right for outcome in outcomes) / len(outcomes))


def _pairs(labels: Sequence[Reading], found: Sequence[Reading], agrees: Agreement) -> int:
    """Each label, in order, takes the first result that agrees with it and is still free."""
    free = list(found)
    for label in labels:
        for index, candidate in enumerate(free):
            if agrees(label, candidate):
                del free[index]
                break
    return len(found) - len(free)
