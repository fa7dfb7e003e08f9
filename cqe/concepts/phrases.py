"""Collects the words that name a thing: a noun with its modifiers, less stop words and amounts."""

from cqe.lexicon.concepts import STOP_WORDS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_MODIFIERS = frozenset({"compound", "amod", "nmod", "poss", "nummod", "npadvmod", "advmod", "conj"})
_PREPOSITIONS = frozenset("of in for on per from at".split())
_SILENT_TAGS = frozenset(
    "DT PDT PRP PRP$ WDT WP WP$ WRB EX IN TO CC POS RP MD , . : `` '' -LRB- -RRB- HYPH NFP SYM $".split()
)
_DEEPEST_ATTACHMENT = 2


class Phrases:
    """Builds noun phrases in one sentence, leaving out the tokens of its quantities."""

    def __init__(self, sentence: Sentence, mentions: list[Mention]) -> None:
        self.sentence = sentence
        self._owners = {
            index: mention for mention in mentions for index in range(mention.first, mention.stop)
        }

    def owner(self, token: Token) -> Mention | None:
        """The quantity that `token` is part of."""
        return self._owners.get(token.index)

    def is_name(self, token: Token) -> bool:
        """Whether `token` can head a concept: a noun that is no amount and no time."""
        return (
            token.tag.startswith("NN")
            and token.index not in self._owners
            and token.lower not in TIME_NOUNS
            and token.text[0].isalnum()
        )

    def of(self, head: Token, *, depth: int = _DEEPEST_ATTACHMENT) -> list[Token]:
        """The phrase around `head`, following prepositions `depth` levels down."""
        words = [head] if self._is_content(head) else []
        for child in head.children:
            if child.index < head.index:
                if child.dep in _MODIFIERS:
                    words += self.of(child, depth=0)
            elif child.dep == "conj":
                if not self._holds_amount(child) and child.tag[:2] == head.tag[:2]:
                    words += self.of(child, depth=depth)
            elif child.dep == "prep":
                words += self._through(child, depth)
            elif self._continues_name(head, child):
                words += self.of(child, depth=0)
        return words

    def _through(self, preposition: Token, depth: int) -> list[Token]:
        if not depth or preposition.lower not in _PREPOSITIONS:
            return []
        noun = object_of(preposition)
        if noun is None or not self.is_name(noun):
            return []
        kept = [preposition] if preposition.lower == "per" else []
        return kept + self.of(noun, depth=depth - 1)

    def _continues_name(self, head: Token, child: Token) -> bool:
        """The "500" of "S&P 500", and the "Mintel" of "analyst Mintel"."""
        if child.dep not in ("nummod", "appos", "nmod", "compound") or child.index in self._owners:
            return False
        between = self.sentence.tokens[head.index + 1 : child.index]
        return all(token.tag in ("NNP", "CD", "HYPH", "SYM") for token in between)

    def _holds_amount(self, head: Token) -> bool:
        return head.index in self._owners or any(c.index in self._owners for c in head.children)

    def _is_content(self, token: Token) -> bool:
        if token.index in self._owners or token.lower in STOP_WORDS:
            return False
        if token.tag == "CD" and len(token.text) == 4 and token.text[:2] in ("19", "20"):
            return False
        return token.tag not in _SILENT_TAGS and token.text[0].isalnum()

    def whole_words(self, tokens: list[Token]) -> list[Token]:
        """Sort `tokens`, and complete each hyphenated word that they hold a part of."""
        sentence, indexes = self.sentence, {token.index for token in tokens}
        for token in tokens:
            for step in (-1, 1):
                index = token.index + step
                while sentence.is_hyphen(index) and self._is_free_word(index + step):
                    indexes |= {index, index + step}
                    index += 2 * step
        return [sentence.tokens[index] for index in sorted(indexes)]

    def _is_free_word(self, index: int) -> bool:
        return index not in self._owners and self.sentence.word(index)[:1].isalnum()


def object_of(preposition: Token) -> Token | None:
    return child_of(preposition, "pobj")


def child_of(head: Token, *labels: str) -> Token | None:
    for child in head.children:
        if child.dep in labels:
            return child
    return None
