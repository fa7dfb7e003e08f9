"""Reads a source line by line, in bounded memory."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import TextIO

from cqe.errors import CqeError, TextTooLargeError
from cqe_server.cli.records import BadRecordError

# Far above any text limit: a line of JSON or CSV may hold other fields too.
MAX_LINE_CHARACTERS = 32 * 1024 * 1024

# What `errors="surrogateescape"` leaves for a byte that the encoding does not allow.
_UNDECODED = re.compile("[\ud800-\udfff]")
ENCODING_HINT = "name the file's encoding, as in --encoding cp1252 or --encoding utf-16"


@dataclass(frozen=True, slots=True)
class Line:
    """A line with its line end. One that was too long has an `error` in place of its text."""

    number: int
    text: str
    error: CqeError | None = None

    @property
    def is_blank(self) -> bool:
        return not self.error and not self.text.strip()


@dataclass(frozen=True, slots=True)
class Item:
    """What a reader found at `line`: a text or an error. `id` is None if the file gives none."""

    line: int
    text: str = ""
    id: str | None = None
    error: CqeError | None = None


def numbered_lines(stream: TextIO) -> Iterator[Line]:
    for number in count(1):
        text = stream.readline(MAX_LINE_CHARACTERS)
        if not text:
            return
        if number == 1:
            text = text.removeprefix("\ufeff")
            if "\0" in text.rstrip("\0\n"):
                raise BadRecordError(f"it holds NUL bytes: if it is text, {ENCODING_HINT}")
        if len(text) < MAX_LINE_CHARACTERS - 1 or text.endswith("\n"):
            yield Line(number, text)
            continue
        while text and not text.endswith("\n"):
            text = stream.readline(MAX_LINE_CHARACTERS)
        error = TextTooLargeError(f"the line is longer than {MAX_LINE_CHARACTERS:,} characters")
        yield Line(number, "", error)


def first_undecoded(text: str) -> int | None:
    """The offset of the first character of `text` that is not valid Unicode."""
    match = _UNDECODED.search(text)
    return match.start() if match else None
