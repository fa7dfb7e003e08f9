"""Reads sources into records. A bad record comes out as one with an error, in its place."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import BinaryIO

from cqe_server.cli.readers.columns import Columns
from cqe_server.cli.readers.csv_rows import read_csv
from cqe_server.cli.readers.json_lines import read_json_lines
from cqe_server.cli.readers.lines import ENCODING_HINT, Item, Line, first_undecoded, numbered_lines
from cqe_server.cli.readers.plain import read_document, read_each_line
from cqe_server.cli.readers.sources import InputFormat, Source
from cqe_server.cli.records import BadRecordError, Record
from cqe_server.cli.terminal import CommandError


@dataclass(frozen=True, slots=True, kw_only=True)
class Reader:
    """`watch` wraps each file's bytes, so that a progress bar can count them."""

    columns: Columns
    encoding: str
    max_text_bytes: int
    watch: Callable[[BinaryIO], BinaryIO] = lambda stream: stream

    def read(self, sources: Sequence[Source]) -> Iterator[Record]:
        """An unreadable source is a bad record among several, and an error if it is alone."""
        for source in sources:
            try:
                yield from self._read_source(source, id_prefix=source.id if sources[1:2] else "")
            except (BadRecordError, OSError, UnicodeError) as error:
                cause = self._explain(error)
                if len(sources) == 1:
                    raise CommandError(f"{source.name}: {cause}") from error
                yield Record(source.id, source.name, error=BadRecordError(cause))

    def _read_source(self, source: Source, id_prefix: str) -> Iterator[Record]:
        # An argument is already a string, and offsets count its line ends as they are.
        encoding, newline = (self.encoding, None) if source.text is None else ("utf-8", "")
        with (
            source.open() as binary,
            io.TextIOWrapper(self.watch(binary), encoding, "surrogateescape", newline) as text,
        ):
            for number, item in enumerate(self._items(source.format, numbered_lines(text)), 1):
                default_id = _default_id(source, id_prefix, number, item.line)
                yield self._record(source, item, default_id if item.id is None else item.id)

    def _items(self, input_format: InputFormat, lines: Iterator[Line]) -> Iterator[Item]:
        match input_format:
            case InputFormat.TEXT:
                return read_document(lines, self.max_text_bytes)
            case InputFormat.LINES:
                return read_each_line(lines)
            case InputFormat.JSONL:
                return read_json_lines(lines, self.columns)
            case InputFormat.CSV:
                return read_csv(lines, self.columns)

    def _record(self, source: Source, item: Item, id_: str) -> Record:
        line, error = item.line, item.error
        undecoded = first_undecoded(item.text + id_)
        if undecoded is not None:
            error = error or BadRecordError(f"not valid {self.encoding}: {ENCODING_HINT}")
            id_ = id_.encode(errors="replace").decode()
            if source.format is InputFormat.TEXT:
                line += item.text.count("\n", 0, undecoded)
        return Record(id_, f"{source.name}, line {line}", "" if error else item.text, error)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, UnicodeError):
            return f"not valid {self.encoding}: {ENCODING_HINT}"
        return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def _default_id(source: Source, prefix: str, number: int, line: int) -> str:
    if source.format is InputFormat.TEXT:
        if line == 1:
            return source.id
        prefix = source.id
    # A row's number, unlike its line, is the same with or without a title or empty rows.
    position = number if source.has_columns else line
    return f"{prefix}:{position}" if prefix else str(position)
