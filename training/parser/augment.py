"""Damages a parsed sentence the way real text is damaged, and keeps the teacher's tree for it."""

import random
from collections.abc import Callable

from cqe.syntax.network import ROOT
from training.parser.parses import Parse

_INNER_MARKS = frozenset(",\"'“”‘’")
_APOSTROPHES = str.maketrans("", "", "'’")
_CLITICS = frozenset(["s", "nt", "re", "ve", "ll", "d", "m"])


def strip_marks(parse: Parse) -> Parse:
    """Remove commas, quotes and apostrophes: "Well, Ann's" becomes "Well Anns"."""
    words = list(parse.words)
    dropped = set()
    for index, word in enumerate(parse.words):
        if index in parse.heads:
            continue
        bare = word.translate(_APOSTROPHES)
        if word in _INNER_MARKS:
            dropped.add(index)
        elif index and bare != word and bare.lower() in _CLITICS:
            words[index - 1] += bare
            dropped.add(index)
    return _without(parse._replace(words=words), dropped)


def strip_stop(parse: Parse) -> Parse:
    last = len(parse.words) - 1
    return (
        _without(parse, {last}) if parse.words[last] == "." and last not in parse.heads else parse
    )


def amount_phrase(parse: Parse) -> Parse:
    """Keep only an object that holds a number, such as "5 kg of flour": lists are written so."""
    for word, head in enumerate(parse.heads):
        if parse.deps[word] == "nummod" and parse.deps[head] in ("dobj", "pobj", "attr"):
            kept = [head]
            for member in kept:
                kept += [child for child, parent in enumerate(parse.heads) if parent == member]
            heads, deps = list(parse.heads), list(parse.deps)
            heads[head], deps[head] = head, ROOT
            return _select(parse._replace(heads=heads, deps=deps), sorted(kept))
    return parse


def _without(parse: Parse, leaves: set[int]) -> Parse:
    return _select(parse, [index for index in range(len(parse.words)) if index not in leaves])


def _select(parse: Parse, kept: list[int]) -> Parse:
    new_index = {old: new for new, old in enumerate(kept)}
    return Parse(
        [parse.words[index] for index in kept],
        [parse.tags[index] for index in kept],
        [new_index[parse.heads[index]] for index in kept],
        [parse.deps[index] for index in kept],
    )


def _recase(change: Callable[[str], str]) -> Callable[[Parse], Parse]:
    return lambda parse: parse._replace(words=[change(word) for word in parse.words])


def _headline_case(word: str) -> str:
    return word.capitalize() if word.islower() and len(word) > 3 else word


# Each is applied with its own probability, so they combine.
_DAMAGE = [
    (0.06, amount_phrase),
    (0.25, strip_marks),
    (0.15, strip_stop),
    (0.02, _recase(_headline_case)),
    (0.06, _recase(str.lower)),
    (0.03, _recase(str.upper)),
]


def augment(parse: Parse, rng: random.Random) -> Parse:
    for probability, damage in _DAMAGE:
        if rng.random() < probability:
            parse = damage(parse)
    return parse
