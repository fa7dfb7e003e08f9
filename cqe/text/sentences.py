"""Groups tokens into sentences, by punctuation and by the layout of lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cqe.text.abbreviations import ABBREVIATIONS, LEADING_ABBREVIATIONS
from cqe.text.tokens import Token, tokenize

_STOPS = frozenset(".!?。！？…")
_CLOSERS = frozenset("\"'”’)]")
_CLOSING_ABBREVIATIONS = frozenset(f"{word}." for word in ABBREVIATIONS - LEADING_ABBREVIATIONS)
# After "Inc." or "U.S." a capital may be a name; only these are sure to open a sentence.
_OPENERS = frozenset("The It He She They We I This That These But However In A An Its".split())
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_LIST_ITEM = re.compile(r"[-*•–·▪]\s|[0-9]{1,2}[.)]\s|[A-Z][\w ]{0,24}:\s")
# A line this long that ends without a stop was wrapped by an editor, not ended by its author.
_WRAPPED_LINE_LENGTH = 36
_CONTINUING_WORDS = frozenset(", the a an of to and or by in at for from with than about $".split())


@dataclass(slots=True)
class Sentence:
    """A run of tokens, whose offsets point into `text`: the whole document."""

    text: str
    tokens: list[Token]

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


def split_sentences(text: str) -> Iterator[Sentence]:
    """Yield the sentences of `text`, each token numbered within its sentence."""
    current: list[Token] = []
    line_start = 0
    for token in tokenize(text):
        if current:
            last = current[-1]
            ended = _is_after_stop(current, token)
            if token.start > last.end and (gap := text[last.end : token.start]) != " ":
                breaks = len(_LINE_BREAK.findall(gap))
                if breaks:
                    ended = ended or breaks > 1 or _ends_line(text, last, token, line_start)
                    line_start = token.start
            if ended:
                yield Sentence(text, current)
                current = []
        token.index = len(current)
        current.append(token)
    if current:
        yield Sentence(text, current)


def _is_after_stop(tokens: list[Token], following: Token) -> bool:
    last = tokens[-1]
    if last.text in _CLOSERS and len(tokens) > 1:
        return tokens[-2].text in _STOPS and following.start > last.end and _opens(following)
    if last.text in _STOPS:
        if following.start == last.end:
            return last.text > "…" or (following.text.istitle() and len(following.text) > 1)
        return _opens(following)
    return (
        following.text in _OPENERS
        and last.text[-1] == "."
        and (last.text in _CLOSING_ABBREVIATIONS or last.text[-3:-2] in ("", "."))
    )


def _opens(token: Token) -> bool:
    return not token.text[0].islower() and token.text not in ",;:.!?)" or token.text[1:2].isupper()


def _ends_line(text: str, last: Token, following: Token, line_start: int) -> bool:
    if _LIST_ITEM.match(text, following.start) and last.lower not in _CONTINUING_WORDS:
        return True
    if following.text[0].islower() or last.lower in _CONTINUING_WORDS:
        return False
    return last.end - line_start < _WRAPPED_LINE_LENGTH
