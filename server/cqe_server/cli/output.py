"""Opens the place where results go. A file appears under its name only once it is complete."""

import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from cqe_server.cli.terminal import CommandError


def standard_output() -> TextIO:
    """Results are UTF-8 whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    return sys.stdout


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    if path is None:
        yield standard_output()
    elif path.exists() and not path.is_file():
        # A pipe or a device, which a rename would replace.
        with path.open("w", encoding="utf-8") as stream:
            yield stream
    else:
        with _replacing(path) as stream:
            yield stream


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    target = path.resolve()
    # Not `tempfile`, whose files only their owner can read.
    partial = target.with_name(f".{target.name[:48]}.{secrets.token_hex(4)}.partial")
    try:
        stream = partial.open("x", encoding="utf-8", errors="replace")
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
