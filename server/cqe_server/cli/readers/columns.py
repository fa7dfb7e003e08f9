"""Finds the text and the id among a CSV file's columns or a JSON object's keys."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from unicodedata import normalize

from cqe_server.cli.records import BadRecordError

_MOST_NAMES_SHOWN = 12
_LONGEST_NAME_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Columns:
    """An `id` that the user named must exist. Without one, "id" is used if it does."""

    text: str = "text"
    id: str | None = None

    def text_among(self, names: Sequence[str], noun: str) -> str:
        """The one of `names` that holds the text. Messages call each of them a `noun`."""
        name = _find(self.text, names, noun)
        if name is None:
            raise _missing(self.text, names, noun, "--text-column")
        return name

    def id_among(self, names: Sequence[str], noun: str) -> str | None:
        name = _find(self.id or "id", names, noun)
        if name is None and self.id:
            raise _missing(self.id, names, noun, "--id-column")
        return name


def fold(name: str) -> str:
    return normalize("NFKC", name).strip().casefold()


def _missing(wanted: str, names: Iterable[str], noun: str, flag: str) -> BadRecordError:
    shown = islice(filter(str.strip, names), _MOST_NAMES_SHOWN)
    found = ", ".join(repr(name[:_LONGEST_NAME_SHOWN]) for name in shown) or "none"
    return BadRecordError(f"no {noun} {wanted!r} (found {found}): choose one with {flag}")


def _find(wanted: str, names: Sequence[str], noun: str) -> str | None:
    matches = [name for name in names if name == wanted]
    matches = matches or [name for name in names if fold(name) == fold(wanted)]
    if len(matches) > 1:
        raise BadRecordError(f"more than one {noun} is named {wanted!r}")
    return matches[0] if matches else None
