"""Collects the words that name a thing: a noun with its modifiers, less stop words and amounts.

Phrases follow word order and tags, which the parser gets right far more often than attachment.
The tree only settles doubts, such as whether a participle is a modifier or a verb.
"""

from cqe.lexicon import word_set
from cqe.lexicon.concepts import STOP_WORDS, TIME_NOUNS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_MODIFIER_LABELS = frozenset({"compound", "amod", "nmod", "poss", "nummod"})
_ARTICLE_TAGS = frozenset({"DT", "PDT", "PRP$"})
_SILENT_TAGS = _ARTICLE_TAGS | word_set("PRP WDT WP WP$ WRB EX IN TO CC POS RP MD")
# Prepositions whose object completes a noun wherever it stands, and those that do so in a subject.
COMPLEMENTS = word_set("of in for per")
ANY_PREPOSITION = COMPLEMENTS | word_set("on at from across between among with to by")
_LONGEST_PHRASE = 16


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
            and not self._is_time(token)
            and token.text[0].isalnum()
        )

    def ends_name(self, index: int) -> bool:
        """Whether a name ends at `index`, as "DAX" and "S&P 500" do."""
        if index < 0 or index in self._owners:
            return False
        token, sentence = self.sentence.tokens[index], self.sentence
        is_numbered = sentence.tag(index - 1 - sentence.is_hyphen(index - 1)) == "NNP"
        return self.is_name(token) or (token.tag == "CD" and is_numbered)

    def end_of(self, mention: Mention) -> int:
        """The token after `mention`, or after the bracket that restates it: "37m (121ft)"."""
        if self.sentence.word(mention.stop) == "(":
            for index in range(mention.stop + 1, mention.stop + 4):
                other = self._owners.get(index)
                if other and other.restates is mention and self.sentence.word(other.stop) == ")":
                    return other.stop + 1
        return mention.stop

    def _is_time(self, token: Token) -> bool:
        is_year = token.tag == "CD" and len(token.text) == 4 and token.text[:2] in ("19", "20")
        return is_year or (token.lower in TIME_NOUNS and token.dep != "compound")

    def of(self, noun: Token, prepositions: frozenset[str] = COMPLEMENTS) -> list[Token]:
        """The words of the phrase around `noun`, and of the complements that follow it."""
        chunk = self.chunk(noun)
        words, stop = self.content(chunk), chunk.stop
        while stop < chunk.stop + _LONGEST_PHRASE:
            link = self.sentence.word(stop)
            is_listed = link in ("and", "&", "or", ",") and prepositions is ANY_PREPOSITION
            is_attached = link in ANY_PREPOSITION and self.sentence.tokens[stop].head.index in chunk
            is_linked = link in prepositions or is_listed or is_attached
            following = self.chunk_from(stop + 1) if is_linked else None
            if not following or (is_listed and not self._is_conjunct(following)):
                break
            words += [self.sentence.tokens[stop]] if link == "per" else []
            words += self.content(following)
            stop = following.stop
        return words

    def _is_conjunct(self, chunk: range) -> bool:
        return any(self.sentence.tokens[index].dep == "conj" for index in chunk)

    def chunk(self, noun: Token) -> range:
        """The tokens of the plain noun phrase that `noun` is in, without its article."""
        first, stop = noun.index, noun.index + 1
        while first > max(noun.index - _LONGEST_PHRASE, 0) and self._binds(first - 1):
            first -= 1
        while stop < noun.index + _LONGEST_PHRASE and self._binds(stop - 1):
            stop += 1
        while stop > noun.index + 1 and not self.sentence.tag(stop - 1).startswith(("NN", "CD")):
            stop -= 1
        return range(first, stop)

    def chunk_from(self, index: int) -> range | None:
        """The plain noun phrase that starts at `index` or past its article, if it names a thing."""
        tokens = self.sentence.tokens
        while index < len(tokens) and tokens[index].tag in _ARTICLE_TAGS:
            index += 1
        stop = index + 1
        while stop < index + _LONGEST_PHRASE and self._binds(stop - 1):
            stop += 1
        names = [token for token in tokens[index:stop] if self.is_name(token)]
        if not names or (self._is_time(tokens[stop - 1]) and tokens[stop - 1].tag != "CD"):
            return None
        return range(index, self.chunk(names[-1]).stop)

    def _binds(self, index: int) -> bool:
        """Whether the token at `index` and the next are in one noun phrase."""
        sentence = self.sentence
        if index + 1 >= len(sentence.tokens):
            return False
        left, right = sentence.tokens[index], sentence.tokens[index + 1]
        if self._is_joint(index) or self._is_joint(index + 1):
            return True
        owner = self._owners.get(index)
        if owner:
            return index + 1 < owner.stop or (_is_attribute(owner) and self._is_nominal(right))
        if right.index in self._owners:
            return left.tag in ("JJ", "JJR", "JJS", "POS") and _is_attribute(
                self._owners[right.index]
            )
        if right.tag == "POS":
            return True
        if right.tag == "CC":
            return self._is_modifier(left) and left.head.index > right.index + 1
        if left.tag == "CC":
            return index > 0 and self._binds(index - 1)
        return self._is_nominal(right) and self._leads_to(left, right)

    def _leads_to(self, left: Token, right: Token) -> bool:
        if left.tag.startswith("NN"):
            if self._is_time(right) or self._is_time(left):
                return self._is_modifier(left) and not self._is_time(right)
            is_name = left.tag == "NNP" and right.tag in ("NNP", "CD")
            is_closed = left.tag == "NNS" or not right.tag.startswith(("NN", "CD"))
            return (
                is_name
                or self._is_modifier(left)
                or (not is_closed and left.head is not right.head)
            )
        if left.tag == "CD":
            return right.tag == "NNP" or self._is_modifier(left)
        return left.tag == "POS" or self._is_nominal(left)

    def _is_joint(self, index: int) -> bool:
        """A hyphen, slash or ampersand between two words."""
        sentence = self.sentence
        if sentence.word(index) not in ("-", "/", "&", "‐", "‑"):
            return False
        is_tight = sentence.is_glued(index) and sentence.is_glued(index + 1)
        return is_tight or (sentence.word(index) == "&" and sentence.tag(index - 1) == "NNP")

    def _is_modifier(self, token: Token) -> bool:
        return token.dep in _MODIFIER_LABELS and token.head.index > token.index

    def _is_nominal(self, token: Token) -> bool:
        if token.tag.startswith(("NN", "CD")):
            return token.text[0].isalnum()
        if token.tag.startswith("JJ"):
            return token.lower not in ("last", "next", "worth", "due", "ago")
        return (self._is_modifier(token) and token.tag.startswith("VB")) or self._is_joint(
            token.index + 1
        )

    def content(self, chunk: range) -> list[Token]:
        return [
            token
            for token in self.sentence.tokens[chunk.start : chunk.stop]
            if token.index not in self._owners
            and token.text[0].isalnum()
            and token.tag not in _SILENT_TAGS
            and token.lower not in STOP_WORDS
            and not (token.tag == "CD" and self._is_time(token))
        ]

    def whole_words(self, tokens: list[Token]) -> list[Token]:
        """Sort `tokens`, and complete each word that they hold a part of, like "TA-35"."""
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


def _is_attribute(mention: Mention) -> bool:
    """Whether a noun may follow, as in "a 6 kW motor". A count or a signed move ends its phrase."""
    return not mention.sign and (not mention.is_count or mention.is_attribute)
