"""Money whose currency comes first: "US$5m", "Rs 320 crore", "$76 US a barrel", "MEUR 60"."""

import re
from functools import partial

from cqe.amounts.attach import attach_unit
from cqe.lexicon import word_set
from cqe.lexicon.calendar import looks_like_year
from cqe.lexicon.function_words import FUNCTION_WORDS
from cqe.lexicon.labels import READINGS
from cqe.mention import Mention
from cqe.numbers.vocabulary import MONEY_SCALES, SCALES
from cqe.results import UnitKind
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import Catalogue, Spelling, divide, read_denominators

_LONGEST_CURRENCY_TOKENS = 4
_LONGEST_CURRENCY_WORD = 6
_SCALED_CODE = re.compile(r"[kKTMmB](?:USD|EUR|GBP|CHF|AUD|CAD|NZD|JPY|SEK|NOK|DKK|PLN|CZK|INR)")
_CODE_SCALES = {"k": 10**3, "t": 10**3, "m": 10**6, "b": 10**9}
_COUNTRY_TAGS = word_set("US U.S. U.S")


def read_leading_currency(
    sentence: Sentence, mention: Mention, floor: int, settings: Settings
) -> bool:
    """Attach the longest currency that ends just before the number, its sign or its bracket."""
    stop = mention.first
    if sentence.word(stop - 1) == "(" or sentence.word(stop - 1) in DASHES:
        if not sentence.is_glued(stop) or sentence.word(stop - 2)[-1:].isalpha():
            return False
        stop -= 1
    if stop <= floor or _is_clinical_reading(sentence, mention):
        return False
    if scaled := match_scaled_code(sentence, stop - 1, settings.catalogue):
        first, spelling = stop - 1, scaled[1]
        mention.multiply(scaled[0])
    elif found := _match_currency_before(sentence, stop, floor, settings.catalogue):
        first, spelling = found
    else:
        return False
    mention.first = first
    senses = [sense for sense in spelling.senses if is_currency(settings.catalogue, sense)]
    attach_unit(mention, spelling, range(first, stop), settings, senses=senses)
    mention.rules.append("unit.leading-currency")
    return True


def _is_clinical_reading(sentence: Sentence, mention: Mention) -> bool:
    """The clotting ratio "INR 2.5" is no sum of rupees."""
    return (
        sentence.word(mention.first - 1) in READINGS
        and mention.amount < 10
        and sentence.word(mention.stop) not in MONEY_SCALES
    )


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
    if len(last.text) > _LONGEST_CURRENCY_WORD or last.lower in FUNCTION_WORDS or last.text in ",(":
        return None
    # A currency of several tokens, like "HK $" or "Rs .", ends in a sign.
    reach = (
        1 if last.text.isalpha() and not sentence.is_glued(last.index) else _LONGEST_CURRENCY_TOKENS
    )
    for token in sentence.tokens[max(floor, stop - reach) : stop]:
        spelling = catalogue.match(sentence.text, token.start, last.end)
        if spelling and spelling.can_lead and spelling.end == last.end:
            return token.index, spelling
    return None


def leads_next_number(sentence: Sentence, index: int, spelling: Spelling) -> bool:
    """Tell the "$" of "two $50 vouchers" from those of "10 $ 30 $" and "17 USD 25"."""
    if not spelling.can_lead:
        return False
    following = sentence.stop_at(spelling.end, index)
    number = following + (sentence.word(following) in ("(", "-") and sentence.is_glued(following))
    if number >= len(sentence.tokens) or not sentence.tokens[number].is_digits:
        return False
    if sentence.is_glued(following) != sentence.is_glued(index):
        return sentence.is_glued(following)
    is_after_year = looks_like_year(sentence.word(index - 1))
    return number == following and (is_after_year or sentence.word(number + 1) in SCALES)


def read_money_tail(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Read what may follow "$5": a short scale, the currency once more, and a rate."""
    index = mention.stop
    word = sentence.word(index)
    if word in MONEY_SCALES and mention.scale == 1:
        # A "$5 bill" is a banknote, and a "$20 T-shirt" costs twenty dollars.
        is_noun = word == "bill" or sentence.is_hyphen(index + 1)
        if sentence.is_glued(index) or not is_noun:
            mention.apply_short_scale(MONEY_SCALES[word])
    if mention.stop < len(sentence.tokens):
        _read_second_currency(sentence, mention, settings)
        _read_rate(sentence, mention, settings.catalogue)


def _read_rate(sentence: Sentence, mention: Mention, catalogue: Catalogue) -> None:
    end = sentence.tokens[mention.stop - 1].end
    if rate := read_denominators(catalogue, sentence.text, end, sentence.end):
        compose = partial(divide, catalogue, factors=rate[0])
        if mention.unit:
            mention.unit.definition = compose(mention.unit.definition)
        elif mention.open_unit:
            mention.open_unit.compose = compose
        mention.stop = sentence.stop_at(rate[1], mention.stop)
        mention.rules.append("unit.rate")


def _read_second_currency(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Absorb the tail of "$10 dollars" and "$76 US". In "$50 CAD" it names the dollar."""
    index = mention.stop
    spelling = settings.catalogue.match(sentence.text, sentence.tokens[index].start, sentence.end)
    stop = sentence.stop_at(spelling.end, index) if spelling else index + 1
    following = sentence.word(stop)
    if following[:1].isdecimal() or following == "$":
        return
    if spelling and spelling.unit and _names_same_money(sentence, mention, spelling.unit.name):
        mention.stop = stop
        if spelling.unit.name != "dollar" or spelling.is_symbol:
            mention.open_unit = None
            attach_unit(mention, spelling, range(index, stop), settings)
    elif spelling and not spelling.is_symbol and mention.unit_name in spelling.senses:
        mention.stop = stop
    else:
        read_country_tag(sentence, mention)


def read_country_tag(sentence: Sentence, mention: Mention) -> None:
    """Absorb the end of "$76 US" and "75 cents US", but not of "a $5m US contract"."""
    if sentence.written(mention.stop) in _COUNTRY_TAGS and mention.unit_name in ("dollar", "cent"):
        following = sentence.word(mention.stop + 1)
        mention.stop += not following.isalpha() or following in FUNCTION_WORDS


def _names_same_money(sentence: Sentence, mention: Mention, name: str) -> bool:
    if mention.open_unit:
        return name in mention.open_unit.senses
    has_dollar_sign = sentence.word(mention.value_first - 1) == "$"
    return name == mention.unit_name or (has_dollar_sign and name.endswith(("dollar", "peso")))
