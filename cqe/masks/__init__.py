"""Stage 2: hides the numbers whose shape alone shows that they are no quantity.

Each mask is a named pattern, tried where a number starts. Numbers that only their neighbours or
the parse give away are dropped later, by `cqe.filters`.
"""

import re

from cqe.masks import dates, identifiers
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_SHAPES = re.compile("|".join([*dates.SHAPES.values(), *identifiers.SHAPES.values()]))


def masked_until(sentence: Sentence, token: Token) -> int:
    """The offset at which a non-quantity that starts at `token` ends, or 0 if there is none."""
    match = _SHAPES.match(sentence.text, token.start, sentence.end)
    return match.end() if match else dates.after_month(sentence, token)
