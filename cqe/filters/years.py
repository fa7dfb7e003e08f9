"""Years: the "2019" of "in 2019" and "2019 sales", but not of "2019 people were hurt"."""

from cqe.lexicon import bounds
from cqe.lexicon.inflection import looks_plural
from cqe.masks.dates import MONTHS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES

_BEFORE_YEAR = MONTHS | frozenset(
    """in since until till during before after circa early late mid fiscal year years calendar
    spring summer autumn fall winter ad a.d. bc constant""".split()
)
_BEFORE_COUNT = frozenset(
    {phrase.rpartition(" ")[2] for phrase in bounds.BEFORE}
    - {"to", "of", "as", "around", "circa", "c."}
    | {"=", "all", "are", "were", "has", "have", "had", "included", "sold", "bought", "killed"}
)
_LINKS = frozenset({"to", "and", "or", ",", "x", "×", "±", *DASHES})


def drop_years(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    year: Mention | None = None
    for position, mention in enumerate(mentions):
        following = mentions[position + 1] if position + 1 < len(mentions) else None
        if _ends_span_of_years(sentence, year, mention) or (
            _has_year_shape(sentence, mention)
            and not _continues_amounts(sentence, kept[-1] if kept else None, mention)
            and _reads_as_year(sentence, mention, following)
        ):
            year = mention
        else:
            kept.append(mention)
    return kept


def _has_year_shape(sentence: Sentence, mention: Mention) -> bool:
    written = sentence.written(mention.numeral.first)
    if len(written) == 3 and sentence.word(mention.first - 1) in ("ad", "a.d.", "year"):
        return mention.is_plain
    return (
        len(written) == 4
        and written.isdecimal()
        and mention.numeral.form is Form.DIGITS
        and mention.numeral.first - mention.first <= (mention.sign == "-")
        and 1000 <= abs(mention.amount) <= 2150
    )


def _ends_span_of_years(sentence: Sentence, year: Mention | None, mention: Mention) -> bool:
    """The second year of "1990-2010" and "between 1000 and 1260"."""
    return (
        year is not None
        and mention.first - year.value_stop <= 1
        and sentence.word(year.value_stop) in _LINKS - {","}
        and mention.is_plain
        and _has_year_shape(sentence, mention)
        and (sentence.word(year.value_stop) in DASHES or not _counts_things(sentence, mention))
    )


def _continues_amounts(sentence: Sentence, previous: Mention | None, mention: Mention) -> bool:
    """The second end of "500-2000" and "from 800 to 1200"."""
    return (
        previous is not None
        and previous.stop == mention.first - 1
        and (sentence.word(previous.stop) == "to" or sentence.is_hyphen(previous.stop))
        and previous.is_bare
        and previous.amount >= 100
    )


def _counts_things(sentence: Sentence, mention: Mention) -> bool:
    words = [sentence.written(mention.stop), sentence.written(mention.stop + 1)]
    return any(looks_plural(word) and word.islower() for word in words) and words[0].isalpha()


def _reads_as_year(sentence: Sentence, mention: Mention, following: Mention | None) -> bool:
    before = sentence.word(mention.first - 1)
    is_dated = before in _BEFORE_YEAR
    is_round = mention.amount % 50 == 0
    is_recent = abs(mention.amount) >= 1700
    if not mention.is_bare:
        return _is_year_before_unit(sentence, mention, is_dated, is_round)
    if is_dated:
        return is_recent or not _counts_things(sentence, mention)
    if following and _opens_amounts(sentence, mention, following, is_round):
        return False
    if before in _BEFORE_COUNT:
        return (
            is_recent and not is_round and before != "=" and not _counts_things(sentence, mention)
        )
    if _counts_things(sentence, mention):
        is_modifier = before in ("the", "its", "their", "'s", "’s", "for", "from", "below", "above")
        return (is_recent and is_modifier) or (
            abs(mention.amount) >= 1950 and not is_round and not _counts_people(sentence, mention)
        )
    return is_recent or before in ("from", "between", "by", "of", "(", "around", "the", "to", "c.")


def _counts_people(sentence: Sentence, mention: Mention) -> bool:
    return sentence.word(mention.stop) in _PEOPLE


_PEOPLE = frozenset(
    "people patients participants men women children adults subjects students".split()
)


def _is_year_before_unit(
    sentence: Sentence, mention: Mention, is_dated: bool, is_round: bool
) -> bool:
    """A unit makes it a measure, except in "in 2010 dollars" and "the 1998 World Cup"."""
    if sentence.is_glued(mention.value_stop) and not sentence.is_hyphen(mention.value_stop):
        return False
    word = sentence.written(mention.value_stop)
    if word in ("in", "a"):
        return True
    if is_round or mention.amount < 1900:
        return False
    is_odd_unit = (word.istitle() and len(word) > 2) or word in (
        "second",
        "year",
        "calendar",
        "full",
    )
    return is_odd_unit or (is_dated and len(word) > 3) or sentence.word(mention.first - 1) == "the"


def _opens_amounts(
    sentence: Sentence, mention: Mention, following: Mention, is_round: bool
) -> bool:
    """The first end of "1500-2000 kg" and "1180 and 1980 mm"."""
    if following.first - mention.stop > 1 or sentence.word(mention.stop) not in _LINKS:
        return False
    if sentence.word(mention.stop) in ("x", "×", "±"):
        return True
    is_measured = not following.is_bare or (is_round and _counts_things(sentence, following))
    is_year = mention.amount >= 1900 and not is_round
    in_reach = mention.amount < following.amount <= mention.amount * 10
    return (
        in_reach
        and not is_year
        and following.first == following.value_first
        and (is_measured or following.amount > 2150)
    )
