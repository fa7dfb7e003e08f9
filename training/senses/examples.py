"""Reads the groups of spellings and their sentences. `sentences/README.md` has the format."""

import re
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from cqe.senses.window import Mention

SENTENCES = Path(__file__).parent / "sentences"
HELD_OUT_ONE_IN = 8

_MARK = re.compile(r"\{(?P<spelling>[^{}=]+)(?:=(?P<sense>[^{}]+))?\}")
_NUMBER_BEFORE = re.compile(r"(?:\d[\d,./]*|\w+)[ -]?$")
_NUMBER_AFTER = re.compile(r" ?(?=\d)")


@dataclass(frozen=True, slots=True)
class Group:
    """Spellings that share their senses."""

    name: str
    symbols: list[str]
    words: list[str]
    senses: list[str]


@dataclass(frozen=True, slots=True)
class Example:
    """One mention. `shares` sums to 1, and has several senses where the text gives no clue."""

    group: str
    before: str
    spelling: str
    after: str
    shares: dict[str, float]

    @property
    def text(self) -> str:
        return self.before + self.spelling + self.after

    @property
    def sense(self) -> str | None:
        return next(iter(self.shares)) if len(self.shares) == 1 else None

    @property
    def leads_number(self) -> bool:
        return not self.before.rstrip()[-1:].isdigit() and bool(_NUMBER_AFTER.match(self.after))

    @property
    def is_held_out(self) -> bool:
        """Depends on the sentence alone, so that new sentences move no old one across the split."""
        return zlib.crc32(self.text.encode()) % HELD_OUT_ONE_IN == 0

    @property
    def mention(self) -> Mention:
        start, end = len(self.before), len(self.before) + len(self.spelling)
        if self.leads_number:
            number_start = len(self.text) - len(self.after.lstrip())
        else:
            number = _NUMBER_BEFORE.search(self.before)
            number_start = number.start() if number else start
        return Mention(self.text, number_start, start, end, 0, len(self.text))


def read_groups() -> dict[str, Group]:
    table = resources.files("cqe.units").joinpath("data/ambiguous.toml").read_text("utf-8")
    return {
        name: Group(name, entry.get("symbols", []), entry.get("words", []), entry["senses"])
        for name, entry in tomllib.loads(table)["ambiguous"].items()
    }


def sentence_file(group: Group, folder: Path = SENTENCES) -> Path:
    """Keep "m" and "M" apart on file systems that ignore case."""
    prefix = "capital-" if group.name.isupper() else ""
    return folder / f"{prefix}{group.name.lower()}.txt"


def read_examples(groups: dict[str, Group], folder: Path = SENTENCES) -> list[Example]:
    return [
        example
        for group in groups.values()
        for example in _read_file(sentence_file(group, folder), group)
    ]


def _read_file(path: Path, group: Group) -> Iterator[Example]:
    heading: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        line = line.strip()
        if line.startswith("[") and line.endswith("]"):
            heading = [sense.strip() for sense in line[1:-1].split("|")]
        elif line:
            try:
                yield from _read_sentence(line, heading, group)
            except ValueError as error:
                raise ValueError(f"{path}:{number}: {error}") from None


def _read_sentence(line: str, heading: list[str], group: Group) -> Iterator[Example]:
    marks = list(_MARK.finditer(line))
    if not marks:
        raise ValueError("no spelling is marked with braces")
    for mark in marks:
        spelling, senses = mark["spelling"], [mark["sense"]] if mark["sense"] else heading
        if spelling not in group.symbols and spelling.lower() not in group.words:
            raise ValueError(f"{spelling!r} is not a spelling of {group.name!r}")
        if not senses or not set(senses) <= set(group.senses):
            raise ValueError(f"the senses of {group.name!r} are {group.senses}, not {senses}")
        before, after = (
            _MARK.sub(r"\g<spelling>", part) for part in (line[: mark.start()], line[mark.end() :])
        )
        shares = {sense: count / len(senses) for sense, count in Counter(senses).items()}
        yield Example(group.name, before, spelling, after, shares)
