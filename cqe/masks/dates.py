"""Dates, clock times and decades."""

import re

from cqe.lexicon.calendar import MONTHS
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

# In lower case these are more often verbs.
_VERB_MONTHS = frozenset({"may", "march", "mar"})

_MONTH = "(?:(?i:{})|Ma(?:y|rch|r)|MA(?:Y|RCH|R))".format(
    "|".join(sorted(month for month in MONTHS - _VERB_MONTHS if month[-1] != "."))
)
_DAY = r"(?:3[01]|[12][0-9]|0?[1-9])"
_MONTH_NUMBER = r"(?:1[0-2]|0?[1-9])"
_YEAR = r"(?:1[0-9]|20)[0-9]{2}"
_UNTIL = r"\s?(?:[-–—]{1,2}|to|and|or|until|through|&)\s?"
_HOUR = r"(?:1[0-2]|0?[1-9])(?:[:.][0-5][0-9]){0,2}"
_MERIDIEM = r"(?i:[ap]\.?m\b\.?|o['’]?clock|noon|midnight)"
_END = r"(?![0-9]|[.,][0-9])"

SHAPES = {
    "iso_date": rf"{_YEAR}-[01][0-9]-[0-3][0-9](?:T[0-9:.]+Z?)?",
    "numeric_date": rf"(?={_MONTH_NUMBER}[/.-]|{_DAY}[/.-]{_MONTH_NUMBER}[/.-])"
    rf"{_DAY}(?P<mark>[/.-]){_DAY}(?P=mark)(?:{_YEAR}|[0-9]{{2}}){_END}",
    "month_and_year": rf"[01]?[0-9]/(?:19|20)[0-9]{{2}}{_END}(?<!/2000)",
    "day_and_month": rf"{_DAY}(?:{_UNTIL}{_DAY})?[\s-]?(?:of\s)?{_MONTH}\b(?:-[0-9]{{2,4}})?",
    "short_date": rf"(?:(?<=\b[Oo]n )|(?<=\bsince )|(?<=\bdated ))[01]?[0-9]/{_DAY}{_END}(?! of)",
    "named_day": rf"(?:9/11|24/7(?:/365)?){_END}",
    "season": rf"{_YEAR}(?:--|[-–—/])[0-9]{{1,2}}{_END}(?!\s?%)",
    "clock_time": rf"(?:(?:{_HOUR}, ){{0,4}}{_HOUR},?{_UNTIL})?{_HOUR}\s?{_MERIDIEM}",
    "zoned_time": r"[0-2]?[0-9][.:]?[0-5][0-9]\s?(?:GMT|UTC|BST|CES?T|[ECMP][SD]?T|IST)\b",
    "colon_pair": r"[0-9.,]{1,9}(?::[0-9]+(?:[.,][0-9]+)?)+",
    "era": rf"[0-9,]{{1,6}}(?:{_UNTIL}[0-9]{{1,4}})?\s?(?:BCE?|AD|CE|AH|B\.C\.|A\.D\.)(?!\w)",
    "short_year": rf"(?<=\s['’‘])[0-9]{{2}}{_END}(?!['’%]|\s?[a-z]+['’])",
    "cited_year": r"(?:19|20)[0-9][1-9][a-f]\b|(?:19[1-46-9]|20[1-4])0[a-f]\b",
    "decade": r"(?:[0-9]{2})?[0-9]0['’]s\b",
}

_DAY_AFTER_MONTH = re.compile(
    rf"{_DAY}(?:{_UNTIL}{_DAY}(?=,? {_YEAR}|[,.;)]|$)|[-–]{_DAY})?(?:,?\s?{_YEAR})?{_END}"
    r"(?!\s?(?:%|per\s?cent|[mb]illion))"
)


def after_month(sentence: Sentence, token: Token) -> int:
    """Where the "16, 2022" of "Jan. 16, 2022" ends, or 0 if no month precedes `token`."""
    index = token.index - 1
    if sentence.word(index) == "." or sentence.is_hyphen(index):
        index -= 1
    if sentence.word(index) not in MONTHS:
        return 0
    if sentence.written(index) in _VERB_MONTHS and sentence.word(index - 1) != "on":
        return 0
    match = _DAY_AFTER_MONTH.match(sentence.text, token.start, sentence.end)
    return match.end() if match else 0
