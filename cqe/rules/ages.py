"""Ages that no "old" marks: "aged 4 to 11", "younger than three months", "Ann Lee, 44,"."""

from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.units import Catalogue

_AGE_WORDS = frozenset("age aged ages older younger".split())
# What may stand between an age word and its number: "mean age was about 54".
_LINKS = frozenset(
    """of was is were are than between from about around approximately over under above below at
    least just only range ranged ranging : = ( , < > ≥ ≤ <= >= >/= group groups""".split()
)
_PERIODS = frozenset({"year", "month", "week", "day"})
_AFTER_AGE = frozenset({"or older", "and older", "or younger", "and younger"})
_OLDEST = 125


def read_age(sentence: Sentence, mention: Mention, catalogue: Catalogue) -> None:
    is_period = mention.unit_name in _PERIODS
    if not is_period and not (mention.is_plain or (mention.is_bare and mention.tolerance)):
        return
    if not is_period and (mention.amount > _OLDEST or sentence.tag(mention.stop) == "NNS"):
        return
    if (
        _follows_age_word(sentence, mention)
        or sentence.phrase(mention.stop, mention.stop + 2) in _AFTER_AGE
        or (not is_period and follows_person(sentence, mention))
    ):
        age = catalogue.unit(f"{mention.unit_name or 'year'} of age")
        written = mention.unit
        mention.unit = (
            WrittenUnit(age, written.first, written.stop) if written else WrittenUnit(age)
        )
        mention.rules.append("unit.age")


def _follows_age_word(sentence: Sentence, mention: Mention) -> bool:
    index = mention.first - 1
    while index > mention.first - 6 and sentence.word(index) in _LINKS:
        index -= 1
    word = sentence.word(index)
    if word in ("turn", "turns", "turned", "turning"):
        return index == mention.first - 1 and mention.unit is None
    # Cheese is "aged 12 months" too, but "aged for" and "age by" never give an age.
    return (
        word in _AGE_WORDS
        and sentence.word(index + 1) != ","
        or word == "age"
        and mention.unit is not None
    )


def follows_person(sentence: Sentence, mention: Mention) -> bool:
    """The newspapers' "Ann Lee, 44, said"."""
    if mention.numeral.form is not Form.DIGITS or mention.other_end is not None:
        return False
    if mention.amount.denominator != 1 or not 1 < mention.amount < 110:
        return False
    before, after = sentence.word(mention.first - 1), sentence.word(mention.stop)
    name = mention.first - 1 - (before == ",")
    if sentence.tag(name) != "NNP" or not sentence.written(name).istitle():
        return False
    if before == ",":
        return after in (",", ".", "") and not sentence.word(mention.stop + 1).isdecimal()
    is_full_name = sentence.tag(name - 1) == "NNP" and sentence.written(name - 1).istitle()
    return is_full_name and mention.amount > 17 and after in ("said", "says", "told", "who")
