"""Reads what a unit is divided by: "/kg", "per 100 g", "/(m·K)", "an hour", "-a-share"."""

import re
from collections.abc import Iterable
from decimal import Decimal

from cqe.results import UnitKind
from cqe.units.definition import Factor, UnitDefinition, noun_unit
from cqe.units.lexicon import Lexicon
from cqe.units.products import read_product
from cqe.units.spellings import HYPHEN, LETTER, SPACE
from cqe.units.terms import Term, read_term

Rate = tuple[tuple[Factor, ...], int]
"""Denominators, and the offset where they end."""

_MAX_DENOMINATORS = 4

_GAP = rf"{SPACE}{HYPHEN}?{SPACE}"
_MARK = re.compile(
    rf"{SPACE}(?P<slash>[/⁄∕]){SPACE}"
    rf"|{_GAP}(?<!{LETTER})(?:"
    rf"(?P<phrase>per{_GAP}(?:capita|diem)|p\.a|pa|pcm|pw)(?!{LETTER})"
    rf"|(?:(?P<per>(?i:per))|(?P<article>an?|AN?(?= [A-Z]{{3}})))(?!{LETTER}){_GAP})"
)
_PHRASES = {"diem": "day", "p.a": "year", "pa": "year", "pcm": "month", "pw": "week"}
_AMOUNT = re.compile(
    rf"([1-9][0-9]{{0,2}}(?:,[0-9]{{3}}){{1,3}}|[1-9][0-9]{{0,8}}(?:\.[0-9]{{1,4}})?){SPACE}"
)
_USUAL_AMOUNTS = frozenset(map(Decimal, ("10", "100", "1000", "1.73", "24")))
_MEASURED_BY_AMOUNT = frozenset({"area", "energy", "length", "mass", "time", "volume"})
_NEVER_BELOW = frozenset({"age", "ratio"})

_AFTER_AN_ARTICLE = _MEASURED_BY_AMOUNT | {"count", "information", "power"}
_NOT_A_RATE = re.compile(
    rf"{HYPHEN}{LETTER}|['’]s|{SPACE}(?:ago|earlier|later|prior|previously|away|apart|and a half"
    rf"|(?:long|wide|deep|high|tall|thick)(?=[.,;]| and)|from now)(?!{LETTER})",
    re.IGNORECASE,
)
# "A second" and "a dozen" usually begin a noun phrase, and "a day after" a date.
ENDS_PHRASE = re.compile(
    rf"{SPACE}(?:(?!\w)|(?:and|as|at|but|by|during|for|from|in|is|of|on|or|over|per|so|than|that|through"
    rf"|to|until|was|when|which|while|with)(?!{LETTER}))",
    re.IGNORECASE,
)
_BEFORE_OR_AFTER = re.compile(rf"{SPACE}(?:before|after)(?!{LETTER})", re.IGNORECASE)


def divide(
    catalogue: Lexicon, unit: UnitDefinition | None, factors: Iterable[Factor]
) -> UnitDefinition:
    """Divides by each factor, whatever the sign of its power. No `unit` gives "per litre"."""
    above = () if unit is None else (Factor(unit),)
    return catalogue.compose((*above, *(factor.as_denominator() for factor in factors)))


def read_denominators(
    catalogue: Lexicon,
    text: str,
    start: int,
    stop: int,
    *,
    above: tuple[Factor, ...] = (),
    articles: bool = True,
) -> Rate | None:
    """Returns the denominators at `start` or after white space there, and where they end.

    Args:
        above: What they divide, if known. It tells "12 g/100 g" from "4 oz/100 g".
        articles: Whether "a" and "an" can mean "per".
    """
    factors: tuple[Factor, ...] = ()
    end = start
    while len(factors) < _MAX_DENOMINATORS and (mark := _MARK.match(text, end, stop)):
        so_far = (*above, *(factor.as_denominator() for factor in factors))
        if mark["article"] and not articles:
            break
        reading = _read_after(catalogue, text, mark, so_far)
        if reading is None:
            break
        factors, end = factors + reading[0], reading[1]
    return (factors, end) if factors else None


def _read_after(
    lexicon: Lexicon, text: str, mark: re.Match[str], so_far: tuple[Factor, ...]
) -> Rate | None:
    start, stop = mark.end(), mark.endpos
    if phrase := mark["phrase"]:
        period = _PHRASES.get(phrase) or _PHRASES.get(phrase[-4:])
        return (Factor(lexicon.units[period] if period else noun_unit("capita")),), start
    if mark["article"]:
        term = read_term(lexicon, text, start, stop)
        return ((term.factor,), term.end) if term and _is_rate(text, term, stop) else None
    if text.startswith("(", start, stop):
        return _read_bracketed(lexicon, text, start + 1, stop)
    amount = _AMOUNT.match(text, start, stop)
    term = read_term(lexicon, text, amount.end() if amount else start, stop)
    if term is None or not _can_divide(text, term, stop, after_per=bool(mark["per"])):
        return None
    if term.spelling.group == "C" and so_far and so_far[0].unit.dimension == "force":
        term = term._replace(unit=lexicon.units["coulomb"])
    if amount:
        factor = term.factor._replace(amount=Decimal(amount[1].replace(",", "")))
        is_denominator = mark["per"] or _is_reference_amount(factor, so_far)
        return ((factor,), term.end) if is_denominator and term.is_physical else None

    def is_known(terms: list[Term]) -> bool:
        # "J/mol K" is a molar heat capacity; "mg/kg K" is nothing.
        unit = lexicon.compose((*so_far, *(each.factor.as_denominator() for each in terms)))
        is_named = unit.dimension in lexicon.dimension_table.named
        return bool(so_far) and is_named and all(each.spelling.is_symbol for each in terms)

    terms = read_product(lexicon, text, term, stop, is_known)
    return tuple(each.factor._replace(power=abs(each.power)) for each in terms), terms[-1].end


def _read_bracketed(lexicon: Lexicon, text: str, start: int, stop: int) -> Rate | None:
    first = read_term(lexicon, text, start, stop)
    if first is None or not first.is_physical:
        return None
    terms = read_product(lexicon, text, first, stop, lambda _: True)
    end = terms[-1].end
    if not text.startswith(")", end, stop) or any(term.power < 0 for term in terms):
        return None
    return tuple(term.factor for term in terms), end + 1


def _can_divide(text: str, term: Term, stop: int, *, after_per: bool) -> bool:
    if term.unit is None or term.unit.dimension in _NEVER_BELOW or term.unit.name == "count":
        return False
    if term.end < stop and text[term.end].isdigit():
        return False  # The next quantity, as in "$5/$10", or an id.
    if term.power != 1:
        return True
    if term.spelling.group == "M":
        return False  # Usually per million.
    is_word = term.spelling.is_usually_a_word or term.unit.name == "cent"
    return not (after_per and is_word)


def _is_reference_amount(factor: Factor, so_far: tuple[Factor, ...]) -> bool:
    """Tells "L/100 km" and "mg/5 mL" from pairs such as "5V/10A" and "10 years/1000 miles"."""
    unit = factor.unit
    if unit.dimension not in _MEASURED_BY_AMOUNT:
        return False
    if not so_far or so_far[0].unit.kind is not UnitKind.MEASURE:
        return factor.amount in _USUAL_AMOUNTS
    top = so_far[0].unit
    if unit.name == "millilitre" and (top.name.endswith("gram") or top.name.endswith("unit")):
        return top.name != "kilogram"
    if top.dimension == unit.dimension:
        return factor.amount == 100 and top.name.endswith(unit.name)
    return top.dimension != "time" and factor.amount in _USUAL_AMOUNTS


def _is_rate(text: str, term: Term, stop: int) -> bool:
    """Tells "$15 an hour" from "$15 a year ago" and "5% a second time"."""
    unit, spelling = term.unit, term.spelling
    if unit is None or unit.dimension not in _AFTER_AN_ARTICLE or term.power < 0:
        return False
    if spelling.is_symbol or spelling.text.endswith("s") or _NOT_A_RATE.match(text, term.end, stop):
        return False
    if unit.name in ("second", "count", "dozen", "piece", "stone"):
        return ENDS_PHRASE.match(text, term.end, stop) is not None
    return not (unit.name in ("day", "week") and _BEFORE_OR_AFTER.match(text, term.end, stop))
