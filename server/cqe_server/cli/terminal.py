"""What the commands say on standard error, and how users' text is made safe to show."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from cqe.errors import CqeError

EXIT_SOME_FAILED = 1
EXIT_CANNOT_RUN = 2

# Control characters, which drive a terminal, and the marks that reorder the text around them.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
_SPACES = re.compile(r"\s+")


class CommandError(CqeError):
    """The command cannot go on."""


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey: an escape becomes `\\x1b`."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return _SPACES.sub(" ", printable(text))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def report(message: str) -> None:
    print(f"cqe: {one_line(message)}", file=sys.stderr)


@contextmanager
def reporting_errors() -> Iterator[None]:
    """End the command with a message, not a traceback, on an error that the user can mend."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, as `head` does. Typer ends quietly.
    except (CqeError, OSError) as error:
        for line in _describe(error).splitlines():
            report(line)
        raise typer.Exit(EXIT_CANNOT_RUN) from error


def _describe(error: CqeError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
