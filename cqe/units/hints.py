"""Suggestions for error messages."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 80


def quoted(name: str) -> str:
    """Quotes a user's text, cut short and with control characters escaped."""
    return repr(name if len(name) <= _LONGEST_QUOTE else name[:_LONGEST_QUOTE] + "…")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that `name` is unknown, and suggests the closest known name if one is close."""
    close = get_close_matches(name[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.75)
    hint = f"; did you mean {close[0]!r}?" if close else ""
    return f"unknown {what} {quoted(name)}{hint}"
