"""The quantity-aware tokenizer: one linear scan that never alters the text.

It follows spaCy's English conventions, which the parser was taught, except that it parts a number
from what is glued to it (`5kWh`, `EUR5`) and keeps `2.33E-3` and `km/h` whole.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from cqe.text.abbreviations import ABBREVIATIONS

VULGAR_FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
HYPHENS = frozenset("-‐‑")
DASHES = HYPHENS | {"–", "—", "−", "‒", "--"}

# Scripts written without spaces end a word, so that "重量5kg" still holds a number.
_UNSPACED_SCRIPTS = "\u0e00-\u0eff\u2e80-\ud7ff"
LETTER = rf"[^\W\d_{VULGAR_FRACTIONS}{SUPERSCRIPTS}º{_UNSPACED_SCRIPTS}]"

# Codes and prefixes that people glue to the front of an amount.
_GLUED_CURRENCIES = (
    "USD|EUR|GBP|JPY|CNY|RMB|CHF|AUD|CAD|NZD|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RUB|BRL|MXN"
    "|ZAR|TRY|AED|SAR|QAR|ILS|NIS|THB|IDR|MYR|PHP|VND|TWD|PKR|BDT|LKR|NGN|KES|EGP|GHS|CLP|COP|ARS"
    "|BTC|usd|eur|gbp|rmb|Rmb|Php|RM|Rs|Rp|SFr|SKr|NKr|DKr|Dh|Ksh|KSh|Sh|Tk|kr"
)
# Any short prefix is a currency before a number like these.
_SUM = r"[0-9][0-9,.]{0,20}\ ?(?:[mb]illion|trillion|bn)\b|[0-9]{1,3},[0-9]{3}\b"

_TOKEN = re.compile(
    rf"""(?=\S)(?:
      (?<![0-9])(?:[A-Za-z][a-z]++|a)(?=[\ ,]) | [,()%$]              # most tokens, quickly
    | (?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)\]]
    | (?<![\w.+-])[\w.+-]{{1,64}}+@[\w-]+(?:\.[\w-]+)+
    | (?:[A-Za-z]\.){{2,}}(?:[a-z]\b)? | [A-Z]\.[A-Z]\b               # U.S.  m.p.h
    | (?:(?<=[a-z.]\ )|^)(?<!deg\ )(?<!degrees\ )[A-Z]\.(?=\ [A-Z])  # John F. Kennedy
    | (?=[A-Za-z]{{1,6}}\.)(?:{"|".join(sorted(ABBREVIATIONS))})\.(?!\.)
    | (?<=\()[bcdr]\.(?=\ ?[0-9])                                     # (d. 1421)
    | (?:{_GLUED_CURRENCIES})(?=[0-9])
    | (?<=\$)[A-Z]{{1,3}}(?=[0-9]) | [A-Z][A-Za-z]{{0,2}}(?={_SUM})           # $US5  N5 billion
    | (?:R|PS)(?=[0-9][0-9,.]{{0,20}}[mk]\b|[0-9]+\.[0-9]|[0-9]{{3,}}\b|[0-9]0\b) | PS(?=[0-9]{{2}})
    | N(?=[0-9]{{1,3}}\.[0-9]{{2}}\b)                                 # N4.50
    | (?<![A-Za-z])[xX](?=[0-9])                                      # 14x9
    | (?:(?<=[0-9])|(?<=[0-9]\ )){LETTER}{{1,4}}(?:/{LETTER}{{1,4}})+\b # km/h
    | {LETTER}+?(?=n['’]t\b) | n['’]t\b
    | (?<=\w)['’](?:[sSdm]|re|ve|ll)\b
    | (?<=[0-9]){LETTER}{{1,2}}(?=x[0-9])                             # 2mx3m
    | {LETTER}(?:{LETTER}|[0-9_\u0300-\u036f]|(?<=[0-9])\.(?=[0-9])      # v1.2
        |&(?=[A-Z]\b)|(?<=\b[OD])['’](?=[A-Z]))*                      # S&P  O'Neil
    | [0-9]+(?:st|nd|rd|th|ST|ND|RD|TH)s?\b | (?:1[0-9]|20)[0-9]0s\b
    | (?:\d+|(?<![\w.)])\.\d+)(?:[.,:/⁄]\d+)*(?:[eE][-+−]?[0-9]+\b)?
    | [⁻⁺]?[{SUPERSCRIPTS}]+
    | [{_UNSPACED_SCRIPTS}]+
    | \.{{2,}} | -{{2,}} | \+/?[-−](?=\ ?[0-9.$]) | [<>]=
    | \S
    )""",
    re.VERBOSE,
)


class Token:
    """A word and its place in the text. The parser fills in the syntax.

    `is_digits` is whether it is written like "12", ".5", "3/4" or "2e5", but not like "3rd".
    """

    __slots__ = (
        "children",
        "dep",
        "end",
        "head",
        "index",
        "is_digits",
        "lower",
        "start",
        "tag",
        "text",
    )

    tag: str
    dep: str
    head: Token
    children: list[Token]

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.lower = text.lower()
        self.start = start
        self.end = start + len(text)
        self.index = 0
        self.is_digits = text[-1].isdecimal() and (text[0].isdecimal() or text[0] == ".")

    def __repr__(self) -> str:
        return f"Token({self.text!r}, {self.start})"


def tokenize(text: str) -> Iterator[Token]:
    """Split `text` into tokens. White space belongs to none of them."""
    return (Token(match[0], match.start()) for match in _TOKEN.finditer(text))
