"""The known unit after a number: "5 kg", "15-year", "45 mg/kg/day", "two more hours"."""

from cqe.amounts.attach import attach_unit
from cqe.amounts.currencies import (
    is_currency,
    leads_next_number,
    match_scaled_code,
    read_country_tag,
)
from cqe.amounts.lookalikes import is_lookalike
from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.inflection import singular
from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.numbers.vocabulary import MONEY_SCALES, SCALES
from cqe.numbers.words import read_added_fraction
from cqe.results import UnitKind
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import (
    Factor,
    UnitDefinition,
    UnitExpression,
    divide,
    noun_unit,
    read_denominators,
    read_unit,
)

# Words that may stand between a number and its unit.
_FILLERS = word_set(
    """more fewer additional extra further consecutive straight successive full whole entire long
    short odd plus + ish calendar business working heaped heaping level rounded scant"""
)
_HEDGES = phrase_set("or more | or fewer | or so")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
# Scales only after a currency sign: "5 t bags" and "5 mm bolts" are measures.
_UNSURE_SCALES = word_set("bill t mm")


def read_trailing_unit(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    if mention.numeral.form is Form.MULTIPLE:
        mention.unit = WrittenUnit(settings.catalogue.unit("count"), mention.first, mention.stop)
        return
    if scaled := match_scaled_code(sentence, mention.stop, settings.catalogue):
        mention.multiply(scaled[0])
        mention.stop += 1
        attach_unit(mention, scaled[1], range(mention.stop - 1, mention.stop), settings)
        mention.rules.append("unit.scaled-code")
        return
    _read_short_scale(sentence, mention, settings)
    for index in _unit_places(sentence, mention):
        expression = _expression_at(sentence, index, settings)
        if expression and not is_lookalike(sentence, mention, index, expression):
            if not leads_next_number(sentence, index, expression.head):
                _attach(sentence, mention, index, expression, settings)
                _read_value_tail(sentence, mention)
                read_country_tag(sentence, mention)
            return
    _read_count_rate(sentence, mention, settings)


def _expression_at(sentence: Sentence, index: int, settings: Settings) -> UnitExpression | None:
    if index >= len(sentence.tokens):
        return None
    return read_unit(settings.catalogue, sentence.text, sentence.tokens[index].start, sentence.end)


def _unit_places(sentence: Sentence, mention: Mention) -> list[int]:
    """Where the unit may start: next, or past a hyphen, a filler word or the "of a" of "half"."""
    index = mention.stop
    word, following = sentence.word(index), sentence.word(index + 1)
    if word in _BRACKETS:
        is_unit_note = sentence.word(index + 2) == _BRACKETS[word]
        return [index + 1] if is_unit_note and (len(following) > 1 or following == "%") else []
    if word in DASHES and word != "—" and following.isalpha():
        is_spaced = not sentence.is_glued(index) and not sentence.is_glued(index + 1)
        if is_spaced and len(following) < 3 and following.isascii():
            return []
        index += 1
    form = mention.numeral.form
    if form is Form.MAGNITUDE:
        return [index + (sentence.word(index) == "of")]
    if (form is not Form.DIGITS or word == "of") and 0 < mention.amount < 1:
        article = index + (sentence.word(index) == "of")
        if sentence.word(article) in ("a", "an"):
            return [article + 1 + sentence.is_hyphen(article + 1)]
    if sentence.word(index) in _FILLERS:
        return [index, index + 1 + sentence.is_hyphen(index + 1)]
    is_hedged = word == "or" and sentence.phrase(index, index + 2) in _HEDGES
    return [index + 2 if is_hedged else index]


def _read_short_scale(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Before money or a spelled-out unit, the "m" of "12m tonnes" can only be a scale."""
    index = mention.stop
    word = sentence.word(index)
    if word not in MONEY_SCALES or word in _UNSURE_SCALES or mention.scale > 1:
        return
    following = _expression_at(sentence, index + 1, settings)
    if not following or leads_next_number(sentence, index + 1, following.head):
        return
    head = following.head
    if head.unit:
        is_plural_word = not head.is_symbol and sentence.text[head.end - 1] in "sS"
        is_scaled = is_plural_word or head.unit.kind is UnitKind.CURRENCY
    else:
        is_scaled = not head.is_symbol and any(
            is_currency(settings.catalogue, s) for s in head.senses
        )
    if is_scaled:
        mention.apply_short_scale(MONEY_SCALES[word])


def _attach(
    sentence: Sentence, mention: Mention, index: int, expression: UnitExpression, settings: Settings
) -> None:
    stop = sentence.stop_at(expression.end, index)
    # The tokenizer keeps "mg/dose" whole, though the catalogue knows only its start.
    nouns = sentence.text[expression.end : sentence.tokens[stop - 1].end].lower().split("/")[1:]

    def compose(head: UnitDefinition) -> UnitDefinition:
        unit = expression.resolve(head)
        rate = [Factor(noun_unit(singular(noun))) for noun in nouns]
        return divide(settings.catalogue, unit, rate) if rate else unit

    # The preposition never touches its number.
    senses = ["inch"] if expression.head.group == "in" and sentence.is_glued(index) else None
    attach_unit(
        mention, expression.head, range(index, stop), settings, senses=senses, compose=compose
    )
    mention.stop = stop + (sentence.word(index - 1) in _BRACKETS)
    mention.rules.append("unit.known")


def _read_value_tail(sentence: Sentence, mention: Mention) -> None:
    """The part of a value that follows its unit: "75 USD million", "two hours and a half"."""
    word = sentence.word(mention.stop)
    if word in SCALES and mention.is_money and mention.scale == 1:
        mention.apply_short_scale(SCALES[word])
    elif mention.amount.denominator == 1 and (half := read_added_fraction(sentence, mention.stop)):
        mention.amount += half.value
        mention.stop = mention.value_stop = half.stop


def _read_count_rate(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Read "11.2 x10^9/L" and "20 per week" as a count in that volume or time."""
    first, catalogue = mention.stop, settings.catalogue
    if sentence.word(first) not in ("/", "per"):
        return
    rate = read_denominators(catalogue, sentence.text, sentence.tokens[first].start, sentence.end)
    # "14.8 per dollar" is in a currency that the text leaves out.
    if rate and rate[0][0].unit.kind is not UnitKind.CURRENCY:
        mention.stop = sentence.stop_at(rate[1], first)
        unit = divide(catalogue, catalogue.unit("count"), rate[0])
        mention.unit = WrittenUnit(unit, first, mention.stop)
        mention.rules.append("unit.rate")
