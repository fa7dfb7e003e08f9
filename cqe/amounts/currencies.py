"""Money whose currency comes first: "US$5m", "Rs 320 crore", "$76 US a barrel", "MEUR 60"."""

import re
from functools import partial

from cqe.amounts.attach import attach_unit
from cqe.lexicon.labels import READINGS
from cqe.mention import Mention
from cqe.numbers.vocabulary import MONEY_SCALES
from cqe.results import UnitKind
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import Catalogue, Spelling, divide, read_denominators

_LONGEST_CURRENCY_TOKENS = 4
_SCALED_CODE = re.compile(r"[kKTMmB](?:USD|EUR|GBP|CHF|AUD|CAD|NZD|JPY|SEK|NOK|DKK|PLN|CZK|INR)")
_CODE_SCALES = {"k": 10**3, "t": 10**3, "m": 10**6, "b": 10**9}
_COUNTRY_TAGS = frozenset({"US", "U.S.", "U.S"})
_COMMON_NEIGHBOURS = frozenset(
    "of to the a an and or by in at for from with than about was is were per on , ( ) -".split()
)


def read_leading_currency(
    sentence: Sentence, mention: Mention, floor: int, settings: Settings
) -> bool:
    """Attach the longest currency that ends just before the number, its sign or its bracket."""
    stop = mention.first
    if sentence.word(stop - 1) == "(" or sentence.word(stop - 1) in DASHES:
        if not sentence.is_glued(stop) or sentence.word(stop - 2)[-1:].isalpha():
            return False
        stop -= 1
    if stop <= floor:
        return False
    if scaled := match_scaled_code(sentence, stop - 1, settings.catalogue):
        first, spelling = stop - 1, scaled[1]
        mention.multiply(scaled[0])
    elif found := _match_currency_before(sentence, stop, floor, settings.catalogue):
        first, spelling = found
    else:
        return False
    if _is_clinical_reading(sentence, mention, first):
        return False
    mention.first = first
    senses = [sense for sense in spelling.senses if is_currency(settings.catalogue, sense)]
    attach_unit(mention, spelling, range(first, stop), settings, senses=senses)
    mention.rules.append("unit.leading-currency")
    return True


def _is_clinical_reading(sentence: Sentence, mention: Mention, currency: int) -> bool:
    """The clotting ratio "INR 2.5" is no sum of rupees."""
    is_small = mention.amount < 10 and sentence.word(mention.stop) not in MONEY_SCALES
    return is_small and sentence.word(currency) in READINGS


def match_scaled_code(
    sentence: Sentence, index: int, catalogue: Catalogue
) -> tuple[int, Spelling] | None:
    """Read "MEUR" or "kUSD" as a scale and a currency."""
    written = sentence.written(index)
    if len(written) != 4 or not _SCALED_CODE.fullmatch(written):
        return None
    spelling = catalogue.match(written, 1, 4)
    return (_CODE_SCALES[written[0].lower()], spelling) if spelling else None


def is_currency(catalogue: Catalogue, sense: str) -> bool:
    unit = catalogue.units.get(sense)
    return unit is not None and unit.kind is UnitKind.CURRENCY


def _match_currency_before(
    sentence: Sentence, stop: int, floor: int, catalogue: Catalogue
) -> tuple[int, Spelling] | None:
    last = sentence.tokens[stop - 1]
    # No currency is led by a long word, and most numbers follow one.
    if len(last.text) > 6 or last.lower in _COMMON_NEIGHBOURS:
        return None
    for token in sentence.tokens[max(floor, stop - _LONGEST_CURRENCY_TOKENS) : stop]:
        spelling = catalogue.match(sentence.text, token.start, last.end)
        if spelling and spelling.can_lead and spelling.end == last.end:
            return token.index, spelling
    return None


def read_money_tail(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Read what may follow "$5": a short scale, the currency once more, and a rate."""
    _read_scale(sentence, mention)
    _read_second_currency(sentence, mention, settings)
    end = sentence.tokens[mention.stop - 1].end
    rate = read_denominators(settings.catalogue, sentence.text, end, sentence.end)
    if not rate:
        return
    mention.stop = sentence.stop_at(rate[1], mention.stop)
    compose = partial(divide, settings.catalogue, factors=rate[0])
    if mention.unit:
        mention.unit.definition = compose(mention.unit.definition)
    elif mention.open_unit:
        mention.open_unit.compose = compose
    mention.rules.append("unit.rate")


def _read_scale(sentence: Sentence, mention: Mention) -> None:
    index = mention.stop
    scale = MONEY_SCALES.get(sentence.word(index))
    if not scale or mention.scale > 1:
        return
    # A "$5 bill" is a banknote, and a "$20 T-shirt" costs twenty dollars.
    if not sentence.is_glued(index) and (
        sentence.word(index) == "bill" or sentence.is_hyphen(index + 1)
    ):
        return
    mention.multiply(scale)
    mention.stop = mention.value_stop = index + 1
    mention.rules.append("value.money-scale")


def _read_second_currency(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Absorb the tail of "$10 dollars" and "$76 US". In "$50 CAD" it names the dollar."""
    index = mention.stop
    if index >= len(sentence.tokens):
        return
    spelling = settings.catalogue.match(sentence.text, sentence.tokens[index].start, sentence.end)
    stop = sentence.stop_at(spelling.end, index) if spelling else index + 1
    leads_next = stop < len(sentence.tokens) and sentence.tokens[stop].is_digits
    if leads_next or sentence.word(stop) == "$":
        return
    if spelling and spelling.unit and spelling.unit.kind is UnitKind.CURRENCY:
        named = spelling.unit.name
        if mention.open_unit:
            fits = named in mention.open_unit.senses
        else:
            is_dollar_sign = sentence.word(mention.value_first - 1) == "$"
            fits = named == mention.unit_name or (
                is_dollar_sign and named.endswith(("dollar", "peso"))
            )
        if fits:
            mention.stop = stop
            if named != "dollar" or spelling.is_symbol:
                mention.open_unit = None
                attach_unit(mention, spelling, range(index, stop), settings)
    elif sentence.written(index) in _COUNTRY_TAGS and mention.unit_name.endswith("dollar"):
        if not sentence.word(stop).isalpha() or sentence.word(stop) in _COMMON_NEIGHBOURS:
            mention.stop = stop
    elif (
        spelling
        and spelling.group
        and mention.unit_name in spelling.senses
        and not spelling.is_symbol
    ):
        mention.stop = stop
