"""Finds a CSV file's header, and with it the delimiter."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass

from cqe_server.cli.readers.columns import Columns, fold
from cqe_server.cli.readers.lines import Line

# How far down a header may stand, below a title or the details of an export.
SEARCHED_LINES = 20
# A file of one column has no delimiter, so its commas are text.
NO_DELIMITER = "\x1f"
_DELIMITERS = ",;\t|"


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    delimiter: str
    names: list[str]

    @property
    def filled(self) -> int:
        return sum(bool(name.strip()) for name in self.names)


def find_header(head: Sequence[Line], columns: Columns) -> Header:
    """The first line of `head` that names the text column, or else the likeliest header."""
    rows = {
        delimiter: [_split(line, delimiter) for line in head]
        for delimiter in _DELIMITERS + NO_DELIMITER
    }
    wanted = fold(columns.text)
    candidates = [
        row
        for split_rows in rows.values()
        for above, row in zip([None, *split_rows], split_rows, strict=False)
        if wanted in map(fold, row.names)
        and (len(row.names) > 1 or row.delimiter == NO_DELIMITER)
        # Right below a row as full as itself, it is data in which a value has the column's name.
        and (above is None or above.filled < max(row.filled, 2))
    ]
    if candidates:
        # A lone name is a title if a fuller row has it too.
        return min(candidates, key=lambda row: (row.filled == 1, row.line, -len(row.names)))
    every_row = (row for split_rows in rows.values() for row in split_rows)
    return max(every_row, key=lambda row: (min(row.filled, 2), -row.line, row.filled))


def _split(line: Line, delimiter: str) -> Header:
    names = next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True), [])
    return Header(line.number, delimiter, names)
