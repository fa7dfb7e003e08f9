"""Collects the words that name a thing: a noun with its modifiers, less stop words and amounts."""

from cqe.concepts.chunks import ARTICLE_TAGS, LONGEST_CHUNK, Chunks, is_time
from cqe.lexicon import word_set
from cqe.lexicon.concepts import STOP_WORDS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import HYPHENS, Token

_SILENT_TAGS = ARTICLE_TAGS | word_set("PRP WDT WP WP$ WRB EX IN TO CC POS RP MD")
# The object of one of these completes a noun, whatever the parse says.
_COMPLEMENTS = word_set("of in for per")
_PREPOSITIONS = _COMPLEMENTS | word_set("on at from across between among with to by near before")
_LIST_LINKS = word_set("and & or ,")


class Phrases(Chunks):
    """Turns the noun phrases of one sentence into concept words."""

    def __init__(self, sentence: Sentence, mentions: list[Mention]) -> None:
        super().__init__(sentence, mentions)
        self._has_hyphens = not HYPHENS.isdisjoint([token.text for token in sentence.tokens])

    def of(self, noun: Token, *, is_subject: bool = False) -> list[Token]:
        """The words around `noun`, and of its complements. A subject takes all up to its verb."""
        chunk = self.around(noun)
        words, stop = self.content(chunk), chunk.stop
        while stop < chunk.stop + LONGEST_CHUNK:
            following = self._complement_at(stop, chunk, is_subject)
            if not following:
                break
            if self.sentence.word(stop) == "per":
                words.append(self.sentence.tokens[stop])
            words += self.content(following)
            stop = following.stop
        return words

    def _complement_at(self, index: int, noun: range, is_subject: bool) -> range | None:
        link, tokens = self.sentence.word(index), self.sentence.tokens
        if link in _PREPOSITIONS:
            is_linked = is_subject or link in _COMPLEMENTS or tokens[index].head.index in noun
            return self.starting_at(index + 1) if is_linked else None
        listed = self.starting_at(index + 1) if is_subject and link in _LIST_LINKS else None
        return listed if listed and any(tokens[i].dep == "conj" for i in listed) else None

    def content(self, chunk: range) -> list[Token]:
        return [
            token
            for token in self.sentence.tokens[chunk.start : chunk.stop]
            if not self.owner(token.index)
            and token.text[0].isalnum()
            and (token.tag not in _SILENT_TAGS or self._is_name_part(token))
            and token.lower not in STOP_WORDS
            and not (token.tag == "CD" and is_time(token))
        ]

    def _is_name_part(self, token: Token) -> bool:
        """The "US" of "US sales" and the "like" of "like-for-like" are no function words."""
        return token.text[1:] != token.lower[1:] or self.sentence.is_hyphen(token.index + 1)

    def counted_words(self, mention: Mention) -> list[Token]:
        """What a quantity names when it stands for a thing: "five launches", "40% of voters"."""
        sentence, stop = self.sentence, mention.stop
        if mention.unit and (mention.is_count or mention.unit_name == "share"):
            return sentence.tokens[mention.unit.first : mention.unit.stop]
        if mention.dimension == "age":
            return sentence.tokens[mention.first : stop]
        chunk = self.starting_at(stop + 1) if sentence.word(stop) == "of" else None
        return self.content(chunk) if chunk else []

    def ends_name(self, index: int) -> bool:
        """Whether a name ends at `index`, as "DAX" and "S&P 500" do."""
        if index < 0 or self.owner(index):
            return False
        token, sentence = self.sentence.tokens[index], self.sentence
        before = index - 1 - sentence.is_hyphen(index - 1)
        is_numbered = token.is_digits and sentence.written(before) != sentence.word(before)
        return self.is_name(token) or is_numbered

    def end_of(self, mention: Mention) -> int:
        """The token after `mention`, or after the bracket that restates it: "37m (121ft)"."""
        if self.sentence.word(mention.stop) == "(":
            for index in range(mention.stop + 1, mention.stop + 4):
                other = self.owner(index)
                if other and other.restates is mention and self.sentence.word(other.stop) == ")":
                    return other.stop + 1
        return mention.stop

    def whole_words(self, tokens: list[Token]) -> list[Token]:
        """Sort `tokens`, drop repeats, and complete each word that they hold part of: "TA-35"."""
        sentence = self.sentence
        firsts = {token.lower: token.index for token in reversed(tokens)}
        indexes = set(firsts.values())
        for token in tokens if self._has_hyphens else ():
            if token.text in HYPHENS:
                indexes.add(token.index)
            for step in (-1, 1):
                index = token.index + step
                while sentence.is_hyphen(index) and self._is_free_word(index + step):
                    indexes |= {token.index, index, index + step}
                    index += 2 * step
        return [sentence.tokens[index] for index in sorted(indexes)]

    def _is_free_word(self, index: int) -> bool:
        return not self.owner(index) and self.sentence.word(index)[:1].isalnum()
