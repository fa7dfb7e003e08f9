"""Turns what the user named into a list of things to read, each with its format."""

import io
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

import typer

from cqe_server.cli.terminal import CommandError, counted, report

STANDARD_STREAM = Path("-")


class InputFormat(StrEnum):
    TEXT = "text"
    LINES = "lines"
    JSONL = "jsonl"
    CSV = "csv"


_FORMATS = {
    ".txt": InputFormat.TEXT,
    ".text": InputFormat.TEXT,
    ".md": InputFormat.TEXT,
    ".jsonl": InputFormat.JSONL,
    ".ndjson": InputFormat.JSONL,
    ".json": InputFormat.JSONL,
    ".csv": InputFormat.CSV,
    ".tsv": InputFormat.CSV,
}


@dataclass(frozen=True, slots=True)
class Source:
    """A file, a text given as an argument, or, with neither, standard input."""

    format: InputFormat
    path: Path | None = None
    text: str | None = None

    @property
    def id(self) -> str:
        return typer.format_filename(self.path) if self.path else ""

    @property
    def name(self) -> str:
        return self.id or ("standard input" if self.text is None else "the text")

    @property
    def size(self) -> int | None:
        """Unknown for a pipe."""
        return self.path.stat().st_size if self.path and self.path.is_file() else None

    @property
    def has_columns(self) -> bool:
        return self.format in (InputFormat.JSONL, InputFormat.CSV)

    @property
    def is_keyboard(self) -> bool:
        return self.path is None and self.text is None and sys.stdin.isatty()

    def open(self) -> BinaryIO:
        if self.path:
            return self.path.open("rb")
        if self.text is not None:
            return io.BytesIO(self.text.encode(errors="surrogateescape"))
        # Not `sys.stdin`: Python aborts at exit if another thread is still waiting on that.
        return open(sys.stdin.fileno(), "rb", closefd=False)


def find_sources(
    paths: Sequence[Path], input_format: InputFormat | None, output: Path | None
) -> list[Source]:
    sources = []
    for path in paths:
        if path == STANDARD_STREAM:
            sources.append(Source(input_format or InputFormat.TEXT))
        elif path.is_dir():
            sources.extend(_folder_sources(path, input_format, output))
        elif not path.exists():
            raise CommandError(f"{path}: no such file or folder")
        elif _is_output(path, output):
            raise CommandError(f"{path} is both the input and the output")
        else:
            sources.append(Source(input_format or _format_of(path) or InputFormat.TEXT, path))
    return sources


def _folder_sources(
    folder: Path, input_format: InputFormat | None, output: Path | None
) -> list[Source]:
    sources, skipped = [], []
    for path in _walk(folder):
        if _is_output(path, output):
            report(f"{path} is the output, and is not read")
        elif file_format := input_format or _format_of(path):
            sources.append(Source(file_format, path))
        else:
            skipped.append(path)
    if skipped:
        files = counted(len(skipped), "file")
        report(f"skipped {files} of unknown format, such as {skipped[0]}: see --input-format")
    if not sources:
        raise CommandError(f"{folder} has no file to read ({', '.join(_FORMATS)})")
    return sources


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _walk(path)


def _format_of(path: Path) -> InputFormat | None:
    return _FORMATS.get(path.suffix.lower())


def _is_output(path: Path, output: Path | None) -> bool:
    return output is not None and output.is_file() and path.samefile(output)
