"""Makes examples from real text, by respelling a unit that is written out: "5 metres" as "5 m"."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cqe.text.sentences import split_sentences
from training.senses.examples import Example, Group

LONGEST_SENTENCE = 300

_NUMBER = r"(?<![\w$£€.,/-])(?P<number>\d+(?:[,./]\d+)*)"
_NOT_A_SIZE = r"(?! ?[(.,)x×]| (?:long|wide|tall|high|deep|thick|of|by|in)\b)"


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Up to `limit` matches of `pattern` become a number and a spelling of `group`."""

    group: str
    sense: str
    pattern: str
    limit: int
    glued_share: float = 0.5


REWRITES = (
    Rewrite("a", "none", rf"{_NUMBER} a(?= [a-z])", 40, glued_share=0),
    Rewrite("a", "year", rf"{_NUMBER} years\b", 50, glued_share=0.1),
    Rewrite("a", "acre", rf"{_NUMBER} acres\b", 40, glued_share=0.1),
    Rewrite("B", "billion", rf"\$?{_NUMBER} billion\b", 50, glued_share=0.9),
    Rewrite("bps", "basis point", rf"{_NUMBER} basis points\b", 20),
    Rewrite("c", "cent", rf"{_NUMBER} cents\b", 40),
    Rewrite("c", "cup", rf"{_NUMBER} cups?\b", 20),
    Rewrite("C", "celsius", rf"{_NUMBER} ?(?:[°º] ?C|degrees Celsius)\b", 40),
    Rewrite("double-prime", "inch", rf"{_NUMBER}[ -]inch(?:es)?\b", 40, glued_share=1),
    Rewrite("double-prime", "second", rf"{_NUMBER} seconds\b", 40, glued_share=1),
    Rewrite("F", "fahrenheit", rf"{_NUMBER} ?(?:[°º] ?F|degrees Fahrenheit)\b", 30),
    Rewrite("in", "none", rf"{_NUMBER} in\b{_NOT_A_SIZE}", 120, glued_share=0),
    Rewrite("in", "inch", rf"{_NUMBER} inches\b", 40, glued_share=0.3),
    Rewrite("K", "thousand", r"(?<![\w.,])\$?(?P<number>\d{1,3}),000\b(?![,.]\d)", 40, 0.9),
    Rewrite("kn", "knot", rf"{_NUMBER} knots\b", 20),
    Rewrite("m", "metre", rf"{_NUMBER}[ -]met(?:re|er)s?\b", 130),
    Rewrite("m", "million", rf"{_NUMBER} million\b", 180, glued_share=0.9),
    Rewrite("p", "point", rf"{_NUMBER} points\b", 15, glued_share=0.1),
    Rewrite("pc", "percentage", rf"{_NUMBER}(?:%| per ?cent\b)", 30),
    Rewrite("pound", "pound-mass", rf"{_NUMBER} ?lbs?\b", 50, glued_share=0),
    Rewrite(
        "pound",
        "pound sterling",
        r"£(?P<number>\d+(?:[,.]\d+)*(?: [mb]illion)?)\b(?![,.]\d)",
        60,
        0,
    ),
    Rewrite("prime", "foot", rf"{_NUMBER} (?:feet|ft)\b", 40, glued_share=1),
    Rewrite("prime", "minute", rf"{_NUMBER} minutes\b", 40, glued_share=1),
    Rewrite("t", "metric ton", rf"{_NUMBER} (?:metric tons|tonnes)\b", 20),
    Rewrite("t", "trillion", rf"\$?{_NUMBER} trillion\b", 15, glued_share=0.9),
)


def mine(corpus: Path, groups: dict[str, Group], rng: random.Random) -> list[Example]:
    """Draw from the `.txt` files in `corpus`, which hold a paragraph a line."""
    paragraphs = [
        paragraph
        for path in sorted(corpus.glob("*.txt"))
        for paragraph in path.read_text(encoding="utf-8").splitlines()
    ]
    if not paragraphs:
        raise ValueError(f"{corpus} holds no .txt file with text")
    rng.shuffle(paragraphs)
    return [
        example
        for rewrite in REWRITES
        for example in islice(
            _apply(rewrite, groups[rewrite.group], paragraphs, rng), rewrite.limit
        )
    ]


def _apply(
    rewrite: Rewrite, group: Group, paragraphs: list[str], rng: random.Random
) -> Iterator[Example]:
    pattern = re.compile(rewrite.pattern)
    spelling = group.symbols[0] if group.symbols else group.words[1]
    for paragraph in paragraphs:
        if not (match := pattern.search(paragraph)):
            continue
        sentence = next(s for s in split_sentences(paragraph) if s.end > match.start())
        if sentence.end - sentence.start <= LONGEST_SENTENCE:
            gap = "" if rng.random() < rewrite.glued_share else " "
            before = paragraph[sentence.start : match.start()] + match["number"] + gap
            after = paragraph[match.end() : sentence.end]
            yield Example(group.name, before, spelling, after, {rewrite.sense: 1.0})
