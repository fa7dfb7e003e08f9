"""Finds the bounds of plain noun phrases.

They follow word order and tags, which the parser gets right far more often than attachment. The
tree only settles doubts, such as whether a participle is a modifier or a verb.
"""

from cqe.concepts.clauses import is_within
from cqe.lexicon import word_set
from cqe.lexicon.calendar import looks_like_year
from cqe.lexicon.concepts import EMPTY_NOUNS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import HYPHENS, Token

LONGEST_CHUNK = 16
ARTICLE_TAGS = word_set("DT PDT PRP$")
_MODIFIER_LABELS = word_set("compound amod nmod poss nummod")
_OBJECT_LABELS = word_set("pobj dobj attr")
_OPENING_LABELS = word_set("nsubj nsubjpass npadvmod dobj")
_JOINTS = HYPHENS | {"/", "&"}
# Tagged as adjectives, but they open what follows a noun phrase.
_FALSE_ADJECTIVES = word_set("last next worth due ago")


def is_time(token: Token) -> bool:
    if token.tag == "CD":
        return looks_like_year(token.text)
    return token.lower in TIME_NOUNS and token.dep != "compound"


def _is_modifier(token: Token) -> bool:
    return token.dep in _MODIFIER_LABELS and token.head.index > token.index


def _may_modify(mention: Mention) -> bool:
    """Whether a noun may follow, as in "a 6 kW motor". A count or a signed move ends its phrase."""
    return not mention.sign and (mention.is_attribute or not mention.is_count)


class Chunks:
    """The plain noun phrases of one sentence, as ranges of tokens."""

    def __init__(self, sentence: Sentence, mentions: list[Mention]) -> None:
        self.sentence = sentence
        self._bonds: dict[int, bool] = {}
        self._owners = {
            index: mention for mention in mentions for index in range(mention.first, mention.stop)
        }

    def owner(self, index: int) -> Mention | None:
        """The quantity that the token at `index` is part of."""
        return self._owners.get(index)

    def is_name(self, token: Token) -> bool:
        """Whether `token` can head a concept: a noun that is no amount and no time."""
        return (
            token.tag.startswith("NN")
            and token.index not in self._owners
            and not is_time(token)
            and token.text[0].isalpha()
            and token.lower not in EMPTY_NOUNS
        )

    def around(self, noun: Token) -> range:
        """The phrase that `noun` is in, without its article."""
        first = noun.index
        while first > max(noun.index - LONGEST_CHUNK, 0) and self._binds(first - 1):
            first -= 1
        return range(first, self._stop_after(noun.index))

    def starting_at(self, index: int) -> range | None:
        """The phrase at `index` or past its article, if it names a thing."""
        while self.sentence.tag(index) in ARTICLE_TAGS:
            index += 1
        stop = self._stop_after(index)
        tokens = self.sentence.tokens[index:stop]
        if not any(map(self.is_name, tokens)) or tokens[-1].lower in TIME_NOUNS:
            return None
        return range(index, stop)

    def _stop_after(self, index: int) -> int:
        """The token past the last noun or number that is bound to the one at `index`."""
        stop = index + 1
        for following in range(index + 1, index + LONGEST_CHUNK):
            if not self._binds(following - 1):
                break
            if self.sentence.tag(following).startswith(("NN", "CD")):
                stop = following + 1
        return stop

    def _binds(self, index: int) -> bool:
        """Whether the token at `index` and the next are in one phrase."""
        if (binds := self._bonds.get(index)) is None:
            pair = self.sentence.tokens[index : index + 2]
            binds = self._bonds[index] = len(pair) == 2 and self._are_bound(*pair)
        return binds

    def _are_bound(self, left: Token, right: Token) -> bool:
        index = left.index
        if right.tag == "POS":
            return True
        if (left.text in _JOINTS and self._is_joint(left)) or (
            right.text in _JOINTS and self._is_joint(right)
        ):
            return True
        if owner := self._owners.get(index):
            return right.index < owner.stop or (_may_modify(owner) and self._is_nominal(right))
        if owner := self._owners.get(right.index):
            return left.tag.startswith(("JJ", "POS")) and _may_modify(owner)
        if right.tag == "CC":
            return _is_modifier(left) and left.head.index > right.index + 1
        if left.tag == "CC":
            return index > 0 and self._binds(index - 1)
        return self._is_nominal(right) and self._leads_to(left, right)

    def _leads_to(self, left: Token, right: Token) -> bool:
        if not left.tag.startswith(("NN", "CD")):
            ends_compound = self.sentence.is_hyphen(left.index - 1) and right.tag[:2] == "NN"
            return left.tag == "POS" or ends_compound or self._is_nominal(left)
        if is_time(right) or is_time(left):
            return _is_modifier(left) and not is_time(right)
        if _is_modifier(left) or is_within(right, left):
            return True
        # Two phrases can touch where a comma is missing: "according to analysts sales fell".
        head = right.head if _is_modifier(right) else right
        is_closed = left.dep in _OBJECT_LABELS and head.dep in _OPENING_LABELS
        return not is_closed and right.tag.startswith(("NN", "CD"))

    def _is_joint(self, token: Token) -> bool:
        """Whether this hyphen, slash or ampersand joins two words."""
        sentence, index = self.sentence, token.index
        is_tight = sentence.is_glued(index) and sentence.is_glued(index + 1)
        return is_tight or (token.text == "&" and sentence.tag(index - 1) == "NNP")

    def _is_nominal(self, token: Token) -> bool:
        if token.tag.startswith(("NN", "CD")):
            return token.text[0].isalnum()
        if token.tag.startswith("JJ"):
            return token.lower not in _FALSE_ADJECTIVES
        is_participle = token.tag.startswith("VB") and _is_modifier(token)
        is_brand = token.text[0].islower() and not token.text.islower()
        return is_participle or is_brand or self.sentence.is_hyphen(token.index + 1)
