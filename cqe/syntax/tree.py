"""Chooses heads that form one tree. As in spaCy, the root is its own head."""

import math

import numpy as np
from numpy.typing import NDArray


def make_tree(favourites: list[int], scores: NDArray[np.float32]) -> tuple[int, dict[int, int]]:
    """Return the root, and a new head for each word that must give up its favourite.

    `scores[word, head]` are log-probabilities. The favourites nearly always make a tree already,
    and then it is the best one.
    """
    loops = _loops(favourites)
    if len(loops) == 1 and len(loops[0]) == 1:
        return loops[0][0], {}
    heads = favourites.copy()
    root = _repair(heads, loops, scores)
    return root, {word: head for word, head in enumerate(heads) if head != favourites[word]}


def _loops(heads: list[int]) -> list[list[int]]:
    """Return the cycles that following heads ends in. A root is a cycle of one word."""
    loops = []
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        word = start
        while reached_from[word] < 0:
            reached_from[word] = start
            word = heads[word]
        if reached_from[word] == start:
            loop = [word]
            while (word := heads[word]) != loop[0]:
                loop.append(word)
            loops.append(loop)
    return loops


def _repair(heads: list[int], loops: list[list[int]], scores: NDArray[np.float32]) -> int:
    """Return the likeliest root, and open every other loop where that costs least."""
    root = max((word for loop in loops for word in loop), key=lambda word: scores[word, word])
    heads[root] = root
    for loop in loops:
        if root not in loop:
            # A head from outside joins the loop's words to another group, so no new loop forms.
            inside = _descendants(heads, loop)
            _, word, head = min(
                _cheapest_exit(word, scores[word].tolist(), inside) for word in loop
            )
            heads[word] = head
    return root


def _cheapest_exit(word: int, scores: list[float], inside: list[int]) -> tuple[float, int, int]:
    """Return what it costs `word` to take its best head outside, the word, and that head."""
    favourite = max(scores)
    for head in inside:
        scores[head] = -math.inf
    best = max(scores)
    return favourite - best, word, scores.index(best)


def _descendants(heads: list[int], loop: list[int]) -> list[int]:
    """Return the words of `loop` and all that hang under them."""
    children: list[list[int]] = [[] for _ in heads]
    for word, head in enumerate(heads):
        if word not in loop:
            children[head].append(word)
    found = list(loop)
    for word in found:
        found.extend(children[word])
    return found
