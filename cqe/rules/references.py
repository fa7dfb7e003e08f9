"""A bare number that points back at an earlier one: "12 directors, three of whom"."""

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence

_BEFORE_MORE = word_set("another further additional other remaining")
_AFTER_MORE = word_set("more fewer others")
_WHOLES = word_set("whom which them those these")
# Two values of one kind seldom differ by more than this factor.
_COMPARABLE_SIZES = 25


def referred_to(sentence: Sentence, mention: Mention, earlier: list[Mention]) -> Mention | None:
    """The nearest of `earlier` whose unit `mention` leaves out."""
    for donor in reversed(earlier):
        if not donor.unit or donor.is_attribute:
            continue
        if any(refers(sentence, mention, donor) for refers in _WAYS):
            return donor
    return None


def are_comparable(left: Mention, right: Mention) -> bool:
    small, large = sorted((abs(left.amount), abs(right.amount)))
    return large <= small * _COMPARABLE_SIZES


def _is_part(sentence: Sentence, part: Mention, whole: Mention) -> bool:
    """As in "12 directors, three of whom" and "Of the 30 analysts, 22 say buy"."""
    if not whole.is_count or part.amount.denominator != 1 or part.amount > whole.amount:
        return False
    if sentence.word(part.stop) == "of":
        return sentence.word(part.stop + 1) in _WHOLES
    return whole.lead <= 3 and "of" in (sentence.word(0), sentence.word(1))


def _is_more(sentence: Sentence, mention: Mention, donor: Mention) -> bool:
    """As in "killed 12 people and injured 30 more" and "five hours, with another 19"."""
    following = sentence.word(mention.stop)
    is_more = sentence.word(mention.first - 1) in _BEFORE_MORE or (
        following in _AFTER_MORE and sentence.word(mention.stop + 1) != "than"
    )
    return is_more and (donor.is_count or are_comparable(donor, mention))


def _is_later_level(sentence: Sentence, mention: Mention, donor: Mention) -> bool:
    """As in "480 litres, rising to 1,510" and "6.8 million users, short of 7 million"."""
    if Role.DELTA in (mention.role, donor.role) or not are_comparable(donor, mention):
        return False
    if sentence.word(mention.stop) == "of":
        return False
    if mention.scale > 1:
        return mention.scale == donor.scale and not donor.is_money
    between = sentence.tokens[donor.stop : mention.lead]
    return mention.trend is not Trend.NONE and not any(t.dep.startswith("nsubj") for t in between)


def _is_next_object(sentence: Sentence, mention: Mention, donor: Mention) -> bool:
    """As in "infected 830 people and killed 25"."""
    verb = mention.lead - 1
    return (
        donor.is_count
        and mention.amount.denominator == 1
        and verb - donor.stop <= 4
        and sentence.tag(verb).startswith("VB")
        and sentence.word(verb - 1) in ("and", "but", ",")
        and sentence.word(mention.stop) != "of"
    )


_WAYS = (_is_part, _is_more, _is_later_level, _is_next_object)
