"""A section's findings, and how they are written in Markdown."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from benchmarks.speed.targets import Target


@dataclass(frozen=True)
class Findings:
    """`blocks` are Markdown paragraphs and tables."""

    title: str
    blocks: Sequence[str]
    measured: dict[Target, float] = field(default_factory=dict)

    def __str__(self) -> str:
        return "\n\n".join([f"### {self.title}", *self.blocks])


def table(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """The first column is aligned left, and the rest right."""
    lines = [header, *([figure(cell) for cell in row] for row in rows)]
    written = [f"| {' | '.join(line)} |" for line in lines]
    written.insert(1, "|---|" + "--:|" * (len(header) - 1))
    return "\n".join(written)


def figure(value: str | float) -> str:
    """A count in full, and a measurement to at least three significant digits."""
    if isinstance(value, str):
        return value
    if isinstance(value, int) or value == 0:
        return f"{value:,.0f}"
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}"


def verdicts(measured: dict[Target, float]) -> Findings:
    rows: list[list[str | float]] = []
    for target in Target:
        limit = f"{'≥' if target.is_floor else '≤'} {target.limit:.3g}"
        if (value := measured.get(target)) is None:
            rows.append([target.description, limit, "", "not measured"])
        else:
            verdict = "met" if target.is_met_by(value) else "**missed**"
            rows.append([target.description, limit, value, verdict])
    return Findings("Targets", [table(["", "Target", "Measured", ""], rows)])
