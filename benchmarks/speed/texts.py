"""Reads the sentences to time, and derives longer inputs from them."""

import itertools
import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchmarks.speed.errors import BenchmarkError

SENTENCES = Path(__file__).parents[1] / "texts" / "sentences.txt"
WARM_UP = SENTENCES.with_name("warm-up.txt")
PARAGRAPH_SENTENCES = 5

_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


def read_texts(paths: Iterable[Path]) -> list[str]:
    """Return the files' distinct texts in order, each on one line."""
    texts = (" ".join(text.splitlines()).strip() for path in paths for text in _read(path))
    distinct = list(dict.fromkeys(filter(None, texts)))
    if not distinct:
        raise BenchmarkError("the files hold no text")
    return distinct


def _read(path: Path) -> Iterator[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise BenchmarkError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BenchmarkError(f"{path} is not UTF-8") from None
    if path.suffix.lower() != ".jsonl":
        yield from lines
        return
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            text = json.loads(line)["text"]
            text.encode()  # Refuses other types, and lone surrogates.
        except (ValueError, LookupError, TypeError, AttributeError):
            problem = 'not an object with a string "text"'
            raise BenchmarkError(f"{path}, line {number}: {problem}") from None
        yield text


def varied(sentences: Sequence[str], seed: str) -> Iterator[str]:
    """Yield the sentences for ever, shuffled and with new numbers on each pass."""
    chance = random.Random(seed)

    def vary(match: re.Match[str]) -> str:
        # Years, zeros and leading digits stay, so that a date, a price or a range remains one.
        number = match[0]
        if _YEAR.fullmatch(number):
            return number
        kept = 1 if len(number) > 1 else 0
        return number[:kept] + re.sub("[1-9]", lambda _: chance.choice("123456789"), number[kept:])

    while True:
        for sentence in chance.sample(sentences, len(sentences)):
            yield _NUMBER.sub(vary, sentence)


def paragraphs(sentences: Iterator[str]) -> Iterator[str]:
    while True:
        yield " ".join(itertools.islice(sentences, PARAGRAPH_SENTENCES))


def document(sentences: Iterator[str], size: int) -> str:
    """Return paragraphs cut to `size` bytes of UTF-8, less any character that the cut splits."""
    content = bytearray()
    source = paragraphs(sentences)
    while len(content) < size:
        content += f"{next(source)}\n\n".encode()
    return content[:size].decode(errors="ignore")
