"""The names of months and days, in lower case, and the look of a recent year."""

from cqe.lexicon import word_set

_SHORT_MONTHS = word_set("jan feb mar apr jun jul aug sep sept oct nov dec")
MONTHS = (
    word_set(
        "january february march april may june july august september october november december"
    )
    | _SHORT_MONTHS
    | {f"{month}." for month in _SHORT_MONTHS}
)
WEEKDAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")


def looks_like_year(number: str) -> bool:
    return len(number) == 4 and number[:2] in ("19", "20")
