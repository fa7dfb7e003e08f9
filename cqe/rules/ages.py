"""Ages that no "old" marks: "aged 4 to 11", "younger than three months", "Ann Lee, 44,"."""

from cqe.lexicon import phrase_set, word_set
from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.units import Catalogue

_AGE_WORDS = word_set("age aged ages older younger young")
# What may stand between an age word and its number: "mean age was about 54".
_LINKS = word_set(
    """of was is were are than as between from about around approximately over under above below at
    least just only range ranged ranging : = ( < > ≥ ≤ <= >= group groups"""
)
_BIRTHDAY_VERBS = word_set("turn turns turned turning")
_PERSON_IS = phrase_set(
    """he is | she is | who is | he was | she was | who was | i am | i 'm | i ’m | i was
    | he 's | she 's"""
)
_AFTER_AGE = phrase_set(
    "or older | and older | or younger | and younger | age group | age groups | age bracket"
)
_PEOPLE = word_set(
    "children kids people adults men women boys girls those anyone patients drivers workers voters"
)
_PERSONS = word_set("he she his her i my")
_AFTER_PERSON = word_set("who from a an")
_PERIODS = word_set("year month week day")
_OLDEST = 125
_PEOPLE_REACH = 8


def read_age(sentence: Sentence, mention: Mention, catalogue: Catalogue) -> None:
    if mention.unit_name in _PERIODS:
        is_age = sentence.word(mention.stop) != "ago" and _has_age_word(sentence, mention)
    else:
        is_age = _could_be_age(sentence, mention) and (
            _has_age_word(sentence, mention)
            or follows_person(sentence, mention)
            or _is_said_of_person(sentence, mention)
            or _is_age_group(sentence, mention)
        )
    if is_age:
        age, written = catalogue.unit(f"{mention.unit_name or 'year'} of age"), mention.unit
        mention.unit = (
            WrittenUnit(age, written.first, written.stop) if written else WrittenUnit(age)
        )
        mention.rules.append("unit.age")


def _could_be_age(sentence: Sentence, mention: Mention) -> bool:
    return (
        mention.unit is None
        and mention.numeral.form in (Form.DIGITS, Form.WORDS)
        and 0 <= mention.amount <= _OLDEST
        and sentence.tag(mention.stop) != "NNS"
    )


def _has_age_word(sentence: Sentence, mention: Mention) -> bool:
    index = mention.first - 1
    while index > mention.first - 6 and sentence.word(index) in _LINKS:
        index -= 1
    if sentence.word(index) == "," and mention.unit:
        index -= 1
    elif index >= 0 and sentence.word(index + 1) in ("was", "is"):
        # "the median age of the patients was 48 years"
        verb = sentence.tokens[index + 1]
        if any(child.lower == "age" and child.dep == "nsubj" for child in verb.children):
            return True
    return (
        sentence.word(index) in _AGE_WORDS
        or sentence.phrase(mention.stop, mention.stop + 2) in _AFTER_AGE
    )


def _is_said_of_person(sentence: Sentence, mention: Mention) -> bool:
    """As in "she turned 30" and "who was 87"."""
    index = mention.first - (sentence.word(mention.first - 1) in ("just", "only", "now"))
    if sentence.tag(mention.stop).startswith(("NN", "JJ", "HYPH")):
        return False
    if sentence.word(mention.stop) == "of" or mention.amount.denominator != 1:
        return False
    if sentence.word(index - 1) == "was" and sentence.word(mention.stop) == "when":
        return sentence.word(mention.stop + 1) in _PERSONS
    return (
        sentence.word(index - 1) in _BIRTHDAY_VERBS
        or sentence.phrase(index - 2, index) in _PERSON_IS
    )


def _is_age_group(sentence: Sentence, mention: Mention) -> bool:
    """As in "children under 10", "people over 65" and "12% are between 30 and 39"."""
    link, before = sentence.word(mention.first - 1), sentence.word(mention.first - 2)
    is_bracket = before in ("are", "were") and any(
        token.lower in _PEOPLE
        for token in sentence.tokens[max(mention.first - _PEOPLE_REACH, 0) : mention.first]
    )
    return (
        link in ("under", "over", "between")
        and (before in _PEOPLE or is_bracket)
        and mention.amount.denominator == 1
        and not sentence.tag(mention.stop).startswith(("NN", "JJ", "HYPH"))
    )


def follows_person(sentence: Sentence, mention: Mention) -> bool:
    """The newspapers' "Ann Lee, 44, said", also where the commas were lost."""
    if mention.numeral.form is not Form.DIGITS or mention.other_end is not None:
        return False
    if mention.amount.denominator != 1 or not 1 < mention.amount < _OLDEST:
        return False
    has_comma, after = sentence.word(mention.first - 1) == ",", sentence.word(mention.stop)
    if sentence.phrase(mention.first - 2, mention.first) in (", both", ", all", ", now", ", then"):
        return after == ","
    name = mention.first - 1 - has_comma
    if not _is_name(sentence, name):
        # "The presenter, 37, said"
        is_person = has_comma and sentence.tag(name) == "NN"
        return is_person and after == "," and sentence.tag(mention.stop + 1).startswith("VB")
    if has_comma:
        return after in (",", ".", "") and not sentence.word(mention.stop + 1).isdecimal()
    has_article = "the" in (sentence.word(name - 1), sentence.word(name - 2))
    goes_on = after in _AFTER_PERSON or sentence.tag(mention.stop) in ("VBD", "VBZ")
    return goes_on and not has_article and 17 < mention.amount < 100


def _is_name(sentence: Sentence, index: int) -> bool:
    return sentence.tag(index) == "NNP" and sentence.written(index).istitle()
