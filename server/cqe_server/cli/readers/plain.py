"""Reads plain text, as one document or as one text a line."""

from collections.abc import Iterable, Iterator
from io import StringIO

from cqe.errors import TextTooLargeError
from cqe_server.cli.readers.lines import Item, Line


def read_each_line(lines: Iterable[Line]) -> Iterator[Item]:
    for line in lines:
        if not line.is_blank:
            yield Item(line.number, line.text.removesuffix("\n"), error=line.error)


def read_document(lines: Iterable[Line], max_bytes: int) -> Iterator[Item]:
    """Yield the text whole or, if it is over `max_bytes`, in parts that end at blank lines."""
    part, size, start = StringIO(), 0, 1
    for paragraph in _paragraphs(lines, max_bytes):
        added = _size(paragraph.text)
        if size and (paragraph.error or size + added > max_bytes):
            yield Item(start, part.getvalue())
            part, size = StringIO(), 0
        if not size:
            start = paragraph.line
        if paragraph.error:
            yield paragraph
            start = 0
        part.write(paragraph.text)
        size += added
    if start:
        yield Item(start, part.getvalue())


def _paragraphs(lines: Iterable[Line], max_bytes: int) -> Iterator[Item]:
    """Each blank line ends one, so that together they are the whole text."""
    kept: list[str] = []
    size, start = 0, 1
    for line in lines:
        size += max_bytes + 1 if line.error else _size(line.text)
        if size <= max_bytes:
            kept.append(line.text)
        if line.is_blank:
            yield _paragraph(start, kept, size, max_bytes)
            kept, size, start = [], 0, line.number + 1
    if size:
        yield _paragraph(start, kept, size, max_bytes)


def _paragraph(start: int, lines: list[str], size: int, max_bytes: int) -> Item:
    if size <= max_bytes:
        return Item(start, "".join(lines))
    error = TextTooLargeError(
        f"the text is too large: it runs past the limit of {max_bytes:,} bytes without a blank "
        "line; if each line is a text, pass --input-format lines"
    )
    return Item(start, error=error)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
