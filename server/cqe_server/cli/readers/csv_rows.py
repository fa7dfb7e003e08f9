"""Reads CSV, one text a row. A broken row costs no other."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain, dropwhile, islice

from cqe_server.cli.readers.columns import Columns
from cqe_server.cli.readers.csv_header import NO_DELIMITER, SEARCHED_LINES, Header, find_header
from cqe_server.cli.readers.lines import MAX_LINE_CHARACTERS, Item, Line
from cqe_server.cli.records import BadRecordError

# In these files a text often opens with a quotation mark that nobody escaped.
_SELDOM_QUOTED = ("\t", NO_DELIMITER)


def read_csv(lines: Iterator[Line], columns: Columns) -> Iterator[Item]:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    head = list(islice(dropwhile(lambda line: line.is_blank, lines), SEARCHED_LINES))
    if not head:
        raise BadRecordError("it is empty: a CSV file starts with a header")
    header = find_header(head, columns)
    text_index = header.names.index(columns.text_among(header.names, "column"))
    id_name = columns.id_among(header.names, "column")
    id_index = None if id_name is None else header.names.index(id_name)

    feed = _Feed(chain((line for line in head if line.number > header.line), lines))
    for number, row in _rows(feed, header):
        if isinstance(row, BadRecordError):
            yield Item(number, error=row)
        elif any(map(str.strip, row)):
            id_ = row[id_index].strip() if id_index is not None and id_index < len(row) else None
            error = _check_width(row, header, max(text_index, id_index or 0))
            yield Item(number, "" if error else row[text_index], id_, error)


def _check_width(row: list[str], header: Header, last_needed: int) -> BadRecordError | None:
    width = len(header.names)
    mismatch = f"the header has {width} fields and this row has {len(row)}"
    if len(row) <= last_needed:
        return BadRecordError(mismatch)
    # Spare delimiters at the end are harmless only if no column can have moved.
    if len(row) > width and any(map(str.strip, row[last_needed + 1 :])):
        return BadRecordError(f"{mismatch}: put quotes around a text with {header.delimiter!r}")
    return None


class _Feed:
    """Hands lines to the CSV parser, and takes back those that an unclosed quote swallowed."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._taken_back: deque[Line] = deque()
        self._taken_back_until = 0
        self._row_size = 0
        self.row: list[Line] = []

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        line = self._taken_back.popleft() if self._taken_back else next(self._lines)
        self.row.append(line)
        self._row_size += len(line.text)
        if line.error or self._row_size > MAX_LINE_CHARACTERS:
            raise csv.Error(f"the row is longer than {MAX_LINE_CHARACTERS:,} characters")
        return line.text

    def start_row(self) -> None:
        self.row, self._row_size = [], 0

    def take_back(self) -> int:
        """Take back the lines after the row's first, and return the last that stays spent.

        No line is taken back twice, so that even a file full of stray quotes is read in one pass.
        """
        spent = max(self.row[0].number, min(self._taken_back_until, self.row[-1].number))
        self._taken_back.extend(line for line in self.row if line.number > spent)
        self._taken_back_until = max(self._taken_back_until, self.row[-1].number)
        return spent


def _rows(feed: _Feed, header: Header) -> Iterator[tuple[int, list[str] | BadRecordError]]:
    reader = csv.reader(feed, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        feed.start_row()
        row: list[str] | BadRecordError
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            row = _recover(feed, header, error)
        yield feed.row[0].number, row


def _recover(feed: _Feed, header: Header, error: csv.Error) -> list[str] | BadRecordError:
    first, last_spent = feed.row[0], feed.take_back()
    if first.error:
        return BadRecordError(str(first.error))
    if last_spent > first.number:
        return BadRecordError(f"unmatched quotation marks, down to line {last_spent} ({error})")
    cells = first.text.removesuffix("\n").split(header.delimiter)
    if header.delimiter in _SELDOM_QUOTED and len(cells) == len(header.names):
        return cells
    return BadRecordError(f"a quotation mark is unclosed, or not doubled inside quotes ({error})")
