"""Splits a token that holds several numbers, such as "120/80" or "5,10,20"."""

import re

from cqe.numbers.literals import MAX_DIGITS, read_decimal, read_slashed
from cqe.options import DecimalSeparator
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_SLASH_PIECES = re.compile(r"[^/]+|/")
_COMMA_PIECES = re.compile(r"[^,]+|,")
_BY_ZERO = re.compile(r"/0+$")


def split_joined_numbers(
    sentence: Sentence, candidates: list[Token], separator: DecimalSeparator
) -> list[Token]:
    """Replace each joined candidate by its pieces, in the sentence and in the list returned."""
    pieces = {token: _split(token, separator) for token in candidates if _may_be_joined(token)}
    if not any(pieces.values()):
        return candidates
    sentence.tokens = [piece for token in sentence.tokens for piece in pieces.get(token) or [token]]
    for index, token in enumerate(sentence.tokens):
        token.index = index
    return [piece for token in candidates for piece in (pieces.get(token) or [token])[::2]]


def _may_be_joined(token: Token) -> bool:
    return ("/" in token.text or "," in token.text) and len(token.text) <= MAX_DIGITS


def _split(token: Token, separator: DecimalSeparator) -> list[Token]:
    text = token.text
    if "/" in text:
        pattern = None if read_slashed(text) or _BY_ZERO.search(text) else _SLASH_PIECES
    else:
        pattern = _COMMA_PIECES if read_decimal(text, separator) is None else None
    if not pattern:
        return []
    return [Token(piece[0], token.start + piece.start()) for piece in pattern.finditer(text)]
