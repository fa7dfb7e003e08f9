"""A bare number that points back at an earlier one: "12 directors, three of whom"."""

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence

_BEFORE_MORE = word_set("another further additional other remaining")
_AFTER_MORE = word_set("more fewer others")
_WHOLES = word_set("whom which them those these")
# Two values of one kind seldom differ by more than this factor.
_COMPARABLE_SIZES = 25
# With less to go on, they must be as near as this.
_CLOSE_SIZES = 3
_BEFORE_STATISTIC = word_set("of is was are were be")
_BEFORE_FIGURE = word_set("= < > ≤ ≥ per")


def referred_to(sentence: Sentence, mention: Mention, earlier: list[Mention]) -> Mention | None:
    """The nearest of `earlier` whose unit `mention` leaves out."""
    if _is_statistic(sentence, mention):
        return None
    for donor in reversed(earlier):
        if not donor.unit or donor.is_attribute:
            continue
        if any(refers(sentence, mention, donor) for refers in _WAYS):
            return donor
    return None


def are_comparable(left: Mention, right: Mention, factor: int = _COMPARABLE_SIZES) -> bool:
    small, large = sorted((abs(left.amount), abs(right.amount)))
    return large <= small * factor


def _is_statistic(sentence: Sentence, mention: Mention) -> bool:
    """A name says what it is, in "BMI ≥30" and "AUC 0.81", and "per 1,000" is a base."""
    if sentence.word(mention.first - 1) in _BEFORE_FIGURE:
        return True
    return sentence.written(mention.first - 1).isupper() and abs(mention.amount) < 1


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
    if sentence.phrase(mention.stop, mention.stop + 2) == "of others":
        following = "others"
    is_more = sentence.word(mention.first - 1) in _BEFORE_MORE or (
        following in _AFTER_MORE and sentence.word(mention.stop + 1) != "than"
    )
    if not is_more:
        return False
    return donor.is_count or (donor.unit_name != "count" and are_comparable(donor, mention))


def _is_like(sentence: Sentence, mention: Mention, donor: Mention) -> bool:
    """As in "480 litres, rising to 1,510" and "6.8 million users, short of 7 million"."""
    if not are_comparable(donor, mention) or sentence.word(mention.stop) == "of":
        return False
    between = sentence.tokens[donor.stop : mention.lead]
    has_own_subject = any(token.dep.startswith("nsubj") for token in between)
    is_close = are_comparable(donor, mention, _CLOSE_SIZES)
    if mention.scale > 1:
        return mention.scale == donor.scale and (is_close or not has_own_subject)
    splits_count = (
        donor.is_count and donor.amount.denominator == 1 and mention.amount.denominator != 1
    )
    if splits_count or mention.role is not donor.role:
        return False
    if mention.role is Role.DELTA or (mention.trend is not Trend.NONE and not has_own_subject):
        return True
    return is_close and donor.unit_name != "percentage" and _stands_for_amount(sentence, mention)


def _stands_for_amount(sentence: Sentence, mention: Mention) -> bool:
    """Tell "needed just 2.9" from a statistic such as "p = 0.03" or "a ratio of 2.9"."""
    before = mention.lead - 1
    return (
        mention.numeral.form is Form.DIGITS
        and sentence.tag(before).startswith(("VB", "IN", "TO", "RB", "POS", "CC"))
        and sentence.word(before) not in _BEFORE_STATISTIC
        and sentence.word(mention.lead)[0].isalnum()
        and not sentence.tag(mention.stop).startswith(("NN", "JJ", "HYPH", "SYM", "CD"))
    )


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


_WAYS = (_is_part, _is_more, _is_like, _is_next_object)
