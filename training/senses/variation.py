"""Varies an example in ways that keep its sense, so that each epoch sees it afresh."""

import random
import re
from dataclasses import replace

from training.senses.examples import Example, Group

RESPELL_CHANCE = 0.25
RESPACE_CHANCE = 0.25
WORD_DROP_CHANCE = 0.08
# Here a space is a real clue: "5 in" is mostly no unit, and "5 m" is seldom a million.
SPACE_MATTERS = {"a", "in", "m", "M"}

_PLAIN_WORD = re.compile(r"(?<=\s)[a-z]+\s|^[A-Z][a-z]*\s(?=[a-z])")


def vary(example: Example, groups: dict[str, Group], rng: random.Random) -> Example:
    if groups[example.group].symbols and example.sense != "none":
        if rng.random() < RESPELL_CHANCE:
            example = _respell(example, groups, rng)
        if example.group not in SPACE_MATTERS and rng.random() < RESPACE_CHANCE:
            example = _respace(example)
    return replace(
        example, before=_drop_words(example.before, rng), after=_drop_words(example.after, rng)
    )


def _respell(example: Example, groups: dict[str, Group], rng: random.Random) -> Example:
    """Use any symbol that has the same sense: "20 kn" teaches "20 kt" too."""
    fitting = [
        group for group in groups.values() if group.symbols and example.sense in group.senses
    ]
    if not fitting:
        return example
    group = rng.choice(fitting)
    return replace(example, group=group.name, spelling=rng.choice(group.symbols))


def _respace(example: Example) -> Example:
    if example.leads_number:
        after = example.after
        return replace(example, after=after[1:] if after[0] == " " else " " + after)
    before = example.before
    if not before.rstrip()[-1:].isdigit():
        return example
    return replace(example, before=before[:-1] if before[-1] == " " else before + " ")


def _drop_words(text: str, rng: random.Random) -> str:
    return _PLAIN_WORD.sub(lambda word: "" if rng.random() < WORD_DROP_CHANCE else word[0], text)
