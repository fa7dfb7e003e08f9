"""Reads a file of labelled cases."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError

from cqe_server.cli.scoring.readings import Case, Reading, fold_concept, fold_unit
from cqe_server.cli.terminal import CommandError


class _Label(BaseModel):
    # A misspelt key would silently switch a measure off.
    model_config = ConfigDict(extra="forbid")

    value: FiniteFloat | tuple[FiniteFloat] | tuple[FiniteFloat, FiniteFloat] | None = None
    unit: str | None = None
    change: Literal["=", "~", ">", "<", "up", "down"] | None = None
    concept: list[str] | None = None
    span: tuple[int, int] | None = None

    def reading(self) -> Reading:
        numbers = (self.value,) if isinstance(self.value, float) else self.value
        return Reading(
            None if numbers is None else tuple(sorted(numbers)),
            None if self.unit is None else fold_unit(self.unit),
            self.change,
            None if self.concept is None else fold_concept(self.concept),
            self.span,
        )


class _Case(BaseModel):
    text: str
    quantities: list[_Label] = []
    sense: str | None = None
    kind: str = ""


def read_cases(path: Path) -> list[Case]:
    """Refuse a file with any bad case, since figures for the rest would mislead."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            cases = list(_parse(path, file))
    except UnicodeError as error:
        raise CommandError(f"{path} is not UTF-8") from error
    if not cases:
        raise CommandError(f"{path} has no cases")
    return cases


def _parse(path: Path, lines: Iterator[str]) -> Iterator[Case]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            case = _Case.model_validate_json(line)
        except ValidationError as error:
            raise CommandError(f"{path}, line {number}: {_first_problem(error)}") from error
        if any(label.value is None and label.span is None for label in case.quantities):
            raise CommandError(f"{path}, line {number}: a quantity needs a value or a span")
        labels = [label.reading() for label in case.quantities]
        sense = None if case.sense is None else fold_unit(case.sense)
        yield Case(number, case.text, labels, sense, case.kind)


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    # Beyond a label's own key, the path names pydantic's types.
    where = ".".join(map(str, problem["loc"][:3]))
    return f"{where}: {problem['msg']}" if where else problem["msg"]
