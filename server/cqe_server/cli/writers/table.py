"""`--format table`: each sentence with its quantities highlighted, and a table of them below."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from cqe_client.v1.quantity_pb2 import Quantity
from cqe_client.v1.quantity_service_pb2 import ExtractResponse
from cqe_server.cli.records import Record
from cqe_server.cli.terminal import one_line
from cqe_server.cli.writers import wording
from cqe_server.cli.writers.base import Totals, Writer
from cqe_server.cli.writers.excerpts import Mark, MarkedText

_STYLES = {
    Mark.PLAIN: "",
    Mark.VALUE: "bold cyan",
    Mark.UNIT: "green",
    Mark.CONCEPT: "underline magenta",
}
# The columns take the colours of the highlights, and so serve as their key.
_COLUMN_STYLES = {"Value": "bold cyan", "Unit": "green", "Concept": "magenta"}
# A file or a pipe has no edge to wrap at, and `grep` wants a row on one line.
_UNWRAPPED_WIDTH = 10_000


def console_on(stream: TextIO) -> Console:
    return Console(file=stream, width=None if stream.isatty() else _UNWRAPPED_WIDTH)


def plain_table(
    headings: Iterable[str], rows: Iterable[Iterable[str]], styles: Mapping[str, str]
) -> Table:
    """A table whose cells are never taken for markup, and never cut short."""
    columns = (Column(name, style=styles.get(name, ""), overflow="fold") for name in headings)
    table = Table(*columns, box=box.ROUNDED, border_style="dim")
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    return table


class TableWriter(Writer):
    def begin(self) -> None:
        self._console = console_on(self._stream)
        self._is_first = True

    def write(self, record: Record, response: ExtractResponse) -> None:
        marked = MarkedText(record.text, self._offsets, response.quantities)
        heading = Text(one_line(response.id), "bold")
        sentences = groupby(response.quantities, lambda q: (q.sentence.start, q.sentence.end))
        for (start, end), group in sentences:
            if not self._is_first:
                self._console.line()
            self._is_first = False
            if heading:
                self._print(heading)
                heading = Text()
            pieces = ((one_line(text), _STYLES[mark]) for text, mark in marked.pieces(start, end))
            self._print(Text.assemble(*pieces))
            self._print_quantities(list(group))

    def end(self, totals: Totals) -> None:
        if not totals.quantities and not totals.failed:
            self._console.print("No quantities.")

    def _print_quantities(self, quantities: Sequence[Quantity]) -> None:
        columns = wording.columns(quantities)
        # They are too long for a column of a terminal's table.
        rules = columns.pop("Rules", None)
        rows = ([cell(quantity) for cell in columns.values()] for quantity in quantities)
        self._console.print(plain_table(columns, rows, _COLUMN_STYLES))
        if rules:
            for quantity in quantities:
                written = one_line(quantity.span.text)
                self._print(Text.assemble(f"  {written}: ", (rules(quantity), "dim")))

    def _print(self, text: Text) -> None:
        self._console.print(text, soft_wrap=not self._stream.isatty())
