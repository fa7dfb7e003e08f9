"""Years: the "2019" of "in 2019" and "2019 sales", but not of "2019 people were hurt"."""

from cqe.lexicon import bounds, word_set
from cqe.lexicon.calendar import MONTHS
from cqe.lexicon.function_words import FUNCTION_WORDS
from cqe.lexicon.inflection import looks_plural
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES

_YEARS = range(1000, 2151)
# From here on a bare number is more often a year than a count.
_MODERN = 1700
# From here on a year often modifies a plural: "2019 sales".
_RECENT = 1950

_BEFORE_SHORT_YEAR = MONTHS - {"may", "march"} | word_set("ad a.d. year")
_BEFORE_YEAR = MONTHS | word_set(
    """in since until till during before after circa early late mid fiscal year years calendar
    spring summer autumn fall winter ad a.d. bc constant born died b. d. r."""
)
_BEFORE_OLD_YEAR = word_set("from between by ( around c.")
_BEFORE_DATED_NOUN = word_set("the its their 's ’s for from below above")
_BEFORE_COUNT = bounds.LAST_WORDS - word_set("to of as at around circa c. above below") | {"all"}
_BEFORE_LEVEL = word_set("= at hit reached costs cost")
# No year modifies these.
_COUNTED = word_set(
    "people patients participants men women children adults subjects students units points"
)
_CASUALTIES = word_set("killed wounded injured dead missing")
# "the uprising of 1068 was"
_AFTER_EVENT = word_set("was is had has led saw ended began")
_LINKS = word_set("to and or") | DASHES
_OPERATORS = word_set("x × ±")


def drop_years(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    year: Mention | None = None
    for position, mention in enumerate(mentions, start=1):
        following = mentions[position] if position < len(mentions) else None
        is_year = _has_year_shape(sentence, mention) and (
            _ends_span_of_years(sentence, year, mention)
            or (
                not (kept and _ends_range(sentence, kept[-1], mention))
                and _reads_as_year(sentence, mention, following)
            )
        )
        if is_year:
            year = mention
        else:
            kept.append(mention)
    return kept


def _has_year_shape(sentence: Sentence, mention: Mention) -> bool:
    numeral = mention.numeral
    written = sentence.written(numeral.first)
    if numeral.form is not Form.DIGITS or mention.scale > 1 or not written.isdecimal():
        return False
    if len(written) in (2, 3) and mention.is_plain:
        is_dateline = (
            mention.first == 1 and sentence.word(0) == "in" and sentence.word(mention.stop) == ","
        )
        is_dated = len(written) == 3 and sentence.word(mention.first - 1) in _BEFORE_SHORT_YEAR
        return is_dateline or is_dated
    # The dash of "2018 -2019" has been read as a sign.
    has_currency = numeral.first - mention.first > (mention.sign == "-")
    return len(written) == 4 and not has_currency and int(written) in _YEARS


def _ends_span_of_years(sentence: Sentence, year: Mention | None, mention: Mention) -> bool:
    """The second year of "1990-2010" and "between 1000 and 1260"."""
    if year is None or mention.first - year.value_stop > 1 or mention.unit:
        return False
    link = sentence.word(year.value_stop)
    return link in DASHES or (link in _LINKS and not _counts_things(sentence, mention))


def _ends_range(sentence: Sentence, previous: Mention, mention: Mention) -> bool:
    """The second end of "500-2000" and "from 800 to 1200"."""
    return (
        previous.stop == mention.first - 1
        and (sentence.word(previous.stop) == "to" or sentence.is_hyphen(previous.stop))
        and previous.is_bare
        and 100 <= previous.amount < _YEARS.stop
    )


def _counts_things(sentence: Sentence, mention: Mention) -> bool:
    words = [sentence.written(mention.stop), sentence.written(mention.stop + 1)]
    is_content = words[0].isalpha() and words[0] not in FUNCTION_WORDS
    return is_content and any(looks_plural(word) and word.islower() for word in words)


def _is_round(mention: Mention) -> bool:
    return mention.amount % 50 == 0


def _reads_as_year(sentence: Sentence, mention: Mention, following: Mention | None) -> bool:
    before, size = sentence.word(mention.first - 1), abs(mention.amount)
    if not mention.is_bare:
        return _is_year_before_unit(sentence, mention)
    counts = _counts_things(sentence, mention)
    if before in _BEFORE_YEAR:
        return size >= _MODERN or not counts
    if before != "of" and sentence.word(mention.stop) in _CASUALTIES:
        return False
    if (before in _BEFORE_LEVEL and not counts) or (
        following and _opens_range(sentence, mention, following)
    ):
        return False
    if before in _BEFORE_COUNT:
        return size >= _MODERN and not _is_round(mention) and not counts
    if not counts:
        following_word = sentence.word(mention.stop)
        ends_phrase = not following_word.isalpha() or following_word in _AFTER_EVENT
        return size >= _MODERN or before in _BEFORE_OLD_YEAR or (before == "of" and ends_phrase)
    if sentence.word(mention.stop) in _COUNTED:
        return False
    return (
        size >= _MODERN
        if before in _BEFORE_DATED_NOUN
        else size >= _RECENT and not _is_round(mention)
    )


def _is_year_before_unit(sentence: Sentence, mention: Mention) -> bool:
    """A unit makes it a measure, except in "in 2010 dollars" and "its 2019 second quarter"."""
    index = mention.value_stop
    word, before = sentence.written(index), sentence.word(mention.first - 1)
    if sentence.is_glued(index) and not sentence.is_hyphen(index):
        return False
    if word in ("in", "a"):
        return True
    if _is_round(mention) or mention.amount < 1900:
        return False
    is_odd_unit = (word.istitle() and len(word) > 2) or word in (
        "second",
        "year",
        "calendar",
        "full",
    )
    return is_odd_unit or before == "the" or (before in _BEFORE_YEAR and len(word) > 3)


def _opens_range(sentence: Sentence, mention: Mention, following: Mention) -> bool:
    """The first end of "1500-2000 kg", "1180 and 1980 mm" and "1920 x 1080"."""
    link = sentence.phrase(mention.stop, following.value_first)
    if link in _OPERATORS:
        return True
    if (link not in _LINKS and link != ",") or (mention.amount >= 1900 and not _is_round(mention)):
        return False
    is_amount = (
        not following.is_bare
        or following.amount >= _YEARS.stop
        or (_is_round(mention) and _counts_things(sentence, following))
    )
    return is_amount and mention.amount < following.amount <= mention.amount * 10
