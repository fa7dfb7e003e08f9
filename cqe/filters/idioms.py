"""Number words that count nothing: "no one", "the blue one", "half-time", "one by one"."""

from cqe.lexicon import bounds
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.numbers.vocabulary import SMALL_NUMBERS, TENS
from cqe.text.sentences import Sentence

_FRACTION_CONTEXT = frozenset(
    """of the a an as his her its their my our your that this those these what to are were is was have
    had said say since over from more less""".split()
)
_BEFORE_FRACTION = frozenset({"by", *(phrase.rpartition(" ")[2] for phrase in bounds.BEFORE)}) - {
    "of"
}
_BEFORE_PRONOUN = frozenset("no which this that any every each another some such".split())
_SET_PHRASES = frozenset(
    [
        "one another", "one by one", "one - on - one", "one on one", "one - off", "one - sided",
        "one - stop", "one - way", "one - of - a", "one 's", "one ’s", "one day ,", "one thing",
        "one way or", "one and only", "one and the", "zero in", "zero - sum", "one - size",
    ]
)  # fmt: skip
_CLOSING_SET_PHRASES = frozenset(
    [
        "one by one", "one - on - one", "one on one", "all - in - one", "on the one", "on one hand",
        "at one point", "at one time", "for one ,", "ground zero", "net zero", "net - zero",
    ]
)  # fmt: skip


def is_empty_fraction(sentence: Sentence, mention: Mention) -> bool:
    """A lone "half" or "a quarter" is a quantity only where it is a part of something."""
    numeral = mention.numeral
    if numeral.form is not Form.FRACTION_WORDS or numeral.scale > 1:
        return False
    if sentence.word(numeral.first) in SMALL_NUMBERS:
        return False
    if mention.unit:
        return (
            sentence.word(numeral.stop + sentence.is_hyphen(numeral.stop)) in ("time", "year")
            and sentence.word(numeral.first) != "a"
        )
    if sentence.word(numeral.first) == "quarter" or sentence.word(mention.first - 1) == "in":
        return True
    return (
        sentence.word(mention.stop) not in _FRACTION_CONTEXT
        and sentence.word(mention.first - 1) not in _BEFORE_FRACTION
    )


def is_set_phrase(sentence: Sentence, mention: Mention) -> bool:
    index = mention.numeral.first
    if sentence.word(index) not in ("one", "zero") or mention.numeral.stop > index + 1:
        return False
    return any(
        sentence.phrase(first, stop) in (_SET_PHRASES if first == index else _CLOSING_SET_PHRASES)
        for first, stop in (
            *((index, index + length) for length in (2, 3, 5)),
            (index - 1, index + 1),
            (index - 1, index + 2),
            (index - 2, index + 1),
            (index - 4, index + 1),
        )
    )


def is_pronoun_one(sentence: Sentence, mention: Mention) -> bool:
    """ "One" is a number before a noun, in "one of the", and after a word like "only"."""
    if sentence.word(mention.first) != "one" or mention.stop > mention.first + 1:
        return False
    token, before = sentence.tokens[mention.first], sentence.word(mention.first - 1)
    following = sentence.word(mention.stop)
    if before in _BEFORE_PRONOUN:
        return True
    if following == "of":
        # "one of four designs" says only that there are four.
        whole = sentence.word(mention.stop + 1)
        return whole in SMALL_NUMBERS or whole in TENS or whole.isdecimal()
    if token.dep in ("nummod", "compound", "nmod") and token.head.index > token.index:
        return False
    if sentence.tag(mention.stop) in ("NN", "NNP") or following in ("more", "or", "per", "-"):
        return sentence.tag(mention.first - 1) in ("JJ", "DT") and token.tag != "CD"
    return (
        before not in ("only", "just", "least", "than", "exactly", "by", "is", "and")
        or (
            before in ("is", "and", "only")
            and following not in ("in", "was", "had", ".", "with", "is", "has")
        )
        or sentence.word(mention.first - 2) == "the"
    )
