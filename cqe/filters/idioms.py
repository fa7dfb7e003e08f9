"""Number words that count nothing: "no one", "the blue one", "half-time", "three-dimensional"."""

from cqe.lexicon import bounds, phrase_set, word_set
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.numbers.vocabulary import SMALL_NUMBERS, TENS
from cqe.text.sentences import Sentence

_AFTER_FRACTION = word_set(
    """of the a an as his her its their my our your that this those these what to are were is was
    have had said say since over from more less"""
)
_BEFORE_FRACTION = bounds.LAST_WORDS - {"of"} | {"by"}
_BEFORE_PRONOUN = word_set("no which this that any every each another some such")
_BEFORE_COUNT = word_set("only just least than exactly by")
_AFTER_COUNT = word_set("more or per last final other")

_SET_PHRASES = phrase_set(
    """one another | one by one | one - on - one | one on one | one - off | one - stop
    | one - of - a | one 's | one ’s | one day , | one thing | one way or | one and only
    | one and the | one - size | all - in - one | on the one | on one hand | at one point
    | at one time | for one , | zero in | zero - sum | zero - hours
    | ground zero | net zero | net - zero"""
)
_SET_PHRASE_OPENERS = frozenset(phrase.partition(" ")[0] for phrase in _SET_PHRASES)
_ADJECTIVE_ENDINGS = ("ional", "sided", "legged", "way", "faced", "handed", "tailed", "pronged")


def is_empty_fraction(sentence: Sentence, mention: Mention) -> bool:
    """A lone "half" or "a quarter" is a quantity only where it is a part of something."""
    numeral = mention.numeral
    opening = sentence.word(numeral.first)
    if numeral.form is not Form.FRACTION_WORDS or numeral.scale > 1 or opening in SMALL_NUMBERS:
        return False
    if mention.unit:
        return opening != "a" and sentence.word(mention.stop - 1) in ("time", "year", "final")
    before = sentence.word(mention.first - 1)
    if opening == "quarter" or before == "in" or sentence.is_hyphen(mention.stop):
        return True
    return sentence.word(mention.stop) not in _AFTER_FRACTION and before not in _BEFORE_FRACTION


def is_set_phrase(sentence: Sentence, mention: Mention) -> bool:
    index, stop = mention.numeral.first, mention.numeral.stop
    is_prefix = mention.is_bare and sentence.is_hyphen(stop)
    if is_prefix and sentence.word(stop + 1).endswith(_ADJECTIVE_ENDINGS):
        return True
    if sentence.phrase(index - 1, stop) in ("back nine", "front nine") or (
        sentence.written(stop) == "Series" and len(sentence.word(index)) == 1
    ):
        return True
    if sentence.word(index) not in ("one", "zero") or stop > index + 1:
        return False
    if sentence.word(index - 1) in _BEFORE_PRONOUN and mention.is_bare:
        return True
    return any(
        sentence.phrase(first, last + 1) in _SET_PHRASES
        for first in range(max(index - 4, 0), index + 1)
        if sentence.word(first) in _SET_PHRASE_OPENERS
        for last in range(index, first + 5)
    )


def is_pronoun_one(sentence: Sentence, mention: Mention) -> bool:
    """The word "one" is a number before a noun, in "one of the", and after a word like "only"."""
    if sentence.word(mention.first) != "one" or mention.stop > mention.first + 1:
        return False
    token = sentence.tokens[mention.first]
    before, following = sentence.word(mention.first - 1), sentence.word(mention.stop)
    if following == "of":
        # "One of four designs" says only that there are four.
        whole = sentence.word(mention.stop + 1)
        return whole in SMALL_NUMBERS or whole in TENS or whole.isdecimal()
    if token.dep in ("nummod", "compound", "nmod") and token.head.index > token.index:
        return False
    if sentence.tag(mention.stop) in ("NN", "NNP", "HYPH") or following in _AFTER_COUNT:
        return token.tag != "CD"
    return before not in _BEFORE_COUNT or sentence.word(mention.first - 2) == "the"
