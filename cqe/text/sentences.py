"""Groups tokens into sentences, by punctuation and by the layout of lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from cqe.lexicon import word_set
from cqe.text.abbreviations import ABBREVIATIONS, LEADING_ABBREVIATIONS
from cqe.text.tokens import HYPHENS, Token, tokenize

_LOWER = attrgetter("lower")
_STOPS = frozenset(".!?。！？…")
_CLOSERS = frozenset("\"'”’)]")
_ENDINGS = _STOPS | _CLOSERS
_CLOSING_ABBREVIATIONS = frozenset(f"{word}." for word in ABBREVIATIONS - LEADING_ABBREVIATIONS)
# After "Inc." or "U.S." a capital may be a name; only these are sure to open a sentence.
_OPENERS = word_set("The It He She They We I This That These But However In A An Its")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_LIST_ITEM = re.compile(r"[-*•–·▪]\s|[0-9]{1,2}[.)]\s|[A-Z][\w ]{0,24}:\s")
# A line this long that ends without a stop was wrapped by an editor, not ended by its author.
_WRAPPED_LINE_LENGTH = 36
_CONTINUING_WORDS = word_set(", the a an of to and or by in at for from with than about $")

# Text with no full stop is cut into sentences of about this many tokens, which keeps the time
# linear however much work a rule does within one.
LONG_SENTENCE = 200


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

    def word(self, index: int) -> str:
        """The token at `index` in lower case, or "" beyond either end."""
        return self.tokens[index].lower if 0 <= index < len(self.tokens) else ""

    def written(self, index: int) -> str:
        """The token at `index` as written, or "" beyond either end."""
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def tag(self, index: int) -> str:
        """The Penn tag at `index` once parsed, or "" beyond either end."""
        return self.tokens[index].tag if 0 <= index < len(self.tokens) else ""

    def phrase(self, first: int, stop: int) -> str:
        """The tokens from `first` up to `stop`, in lower case with a space between each."""
        if stop <= first or stop <= 0:
            return ""
        return " ".join(map(_LOWER, self.tokens[first if first > 0 else 0 : stop]))

    def is_glued(self, index: int) -> bool:
        """Whether the token at `index` touches the one before it."""
        tokens = self.tokens
        return 0 < index < len(tokens) and tokens[index - 1].end == tokens[index].start

    def is_hyphen(self, index: int) -> bool:
        """Whether the token at `index` is a hyphen that touches both its neighbours."""
        tokens = self.tokens
        if not 0 < index < len(tokens) - 1 or (token := tokens[index]).text not in HYPHENS:
            return False
        return tokens[index - 1].end == token.start and token.end == tokens[index + 1].start

    def stop_at(self, offset: int, first: int) -> int:
        """The index of the first token, from `first` on, that starts at or after `offset`."""
        tokens = self.tokens
        while first < len(tokens) and tokens[first].start < offset:
            first += 1
        return first


def split_sentences(text: str) -> Iterator[Sentence]:
    """Yield the sentences of `text`, each token numbered within its sentence."""
    current: list[Token] = []
    count = line_start = 0
    has_lines = not text.isprintable()
    for token in tokenize(text):
        if count:
            last = current[-1]
            ended = last.text[-1] in _ENDINGS and _is_after_stop(current, token)
            if count >= LONG_SENTENCE:
                ended = ended or _is_safe_cut(current, token)
            if has_lines and (gap := text[last.end : token.start]) not in " ":
                breaks = len(_LINE_BREAK.findall(gap))
                if breaks:
                    ended = ended or breaks > 1 or _ends_line(text, last, token, line_start)
                    line_start = token.start
            if ended:
                yield Sentence(text, current)
                current, count = [], 0
        token.index = count
        count += 1
        current.append(token)
    if current:
        yield Sentence(text, current)


def _is_after_stop(tokens: list[Token], following: Token) -> bool:
    last = tokens[-1]
    if last.text in _CLOSERS and len(tokens) > 1:
        return tokens[-2].text in _STOPS and following.start > last.end and _opens(following)
    if last.text in _STOPS:
        if following.start == last.end:
            return last.text in "。！？" or (following.text.istitle() and len(following.text) > 1)
        return _opens(following)
    return (
        following.text in _OPENERS
        and last.text[-1] == "."
        and (last.text in _CLOSING_ABBREVIATIONS or last.text[-3:-2] in ("", "."))
    )


def _is_safe_cut(tokens: list[Token], following: Token) -> bool:
    """Choose a place that parts no quantity, growing less choosy as the sentence grows."""
    last, excess = tokens[-1], len(tokens) - LONG_SENTENCE
    if last.text in ",;" or not any(token.is_digits for token in [*tokens[-8:], following]):
        return True
    if excess > 40 and following.start > last.end:
        return following.is_digits or following.text in "$£€"
    return excess > 80


def _opens(token: Token) -> bool:
    if token.text[0].islower():
        return token.text[1:2].isupper()
    return token.text not in ",;:.!?)"


def _ends_line(text: str, last: Token, following: Token, line_start: int) -> bool:
    if _LIST_ITEM.match(text, following.start) and last.lower not in _CONTINUING_WORDS:
        return True
    if following.text[0].islower() or last.lower in _CONTINUING_WORDS:
        return False
    return last.end - line_start < _WRAPPED_LINE_LENGTH
