"""The known unit after a number: "5 kg", "15-year", "45 mg/kg/day", "two more hours"."""

from cqe.amounts.attach import attach_unit
from cqe.amounts.currencies import is_currency, match_scaled_code
from cqe.amounts.lookalikes import is_lookalike
from cqe.mention import Mention, WrittenUnit
from cqe.numbers.numeral import Form
from cqe.numbers.vocabulary import MONEY_SCALES, SCALES
from cqe.numbers.words import read_added_fraction
from cqe.results import UnitKind
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import UnitExpression, divide, read_denominators, read_unit
from cqe.units.denominators import Rate

# Words that may stand between a number and its unit.
_FILLERS = frozenset(
    """more fewer additional extra further consecutive straight successive full whole entire long
    short odd plus + ish calendar business working heaped heaping level rounded scant""".split()
)
_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def read_trailing_unit(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    if mention.numeral.form is Form.MULTIPLE:
        count = settings.catalogue.unit("count")
        mention.unit = WrittenUnit(count, mention.first, mention.stop)
        _read_rate(sentence, mention, mention.unit, settings)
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
            _attach(sentence, mention, index, expression, settings)
            return
    _read_count_rate(sentence, mention, settings)


def _expression_at(sentence: Sentence, index: int, settings: Settings) -> UnitExpression | None:
    if index >= len(sentence.tokens):
        return None
    return read_unit(settings.catalogue, sentence.text, sentence.tokens[index].start, sentence.end)


def _unit_places(sentence: Sentence, mention: Mention) -> list[int]:
    """Where the unit may start: next, or past a hyphen, a filler word or the "of a" of "half"."""
    index = mention.stop
    word = sentence.word(index)
    if word in DASHES and word != "—" and sentence.word(index + 1).isalpha():
        is_spaced = not sentence.is_glued(index) and not sentence.is_glued(index + 1)
        if is_spaced and len(sentence.word(index + 1)) < 3:
            return []
        index += 1
    elif word in _BRACKETS and sentence.word(index + 2) == _BRACKETS[word]:
        return (
            [index + 1]
            if len(sentence.word(index + 1)) > 1 or sentence.word(index + 1) == "%"
            else []
        )
    places = [index]
    form = mention.numeral.form
    if form is Form.MAGNITUDE or (
        form in (Form.FRACTION, Form.FRACTION_WORDS) and mention.amount < 1
    ):
        index += sentence.word(index) == "of"
        if form is Form.MAGNITUDE:
            return [index]
        if sentence.word(index) in ("a", "an"):
            return [index + 1 + sentence.is_hyphen(index + 1)]
    if sentence.phrase(index, index + 2) in ("or more", "or fewer", "or so"):
        places.append(index + 2)
    elif sentence.word(index) in _FILLERS:
        places.append(index + 1 + sentence.is_hyphen(index + 1))
    return places


def _read_short_scale(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Before money or a spelled-out unit, the "m" of "12m tonnes" can only be a scale."""
    index = mention.stop
    scale = MONEY_SCALES.get(sentence.word(index))
    if not scale or mention.scale > 1 or sentence.word(index) in ("bill", "t", "mm"):
        return
    following = _expression_at(sentence, index + 1, settings)
    if not following:
        return
    head = following.head
    if head.unit:
        is_plural = (
            not head.is_symbol and sentence.word(sentence.stop_at(head.end, index) - 1)[-1] == "s"
        )
        is_scaled = head.unit.kind is UnitKind.CURRENCY or is_plural
    else:
        is_scaled = not head.is_symbol and any(
            is_currency(settings.catalogue, s) for s in head.senses
        )
    if is_scaled and not _leads_next_number(sentence, index + 1, following):
        mention.multiply(scale)
        mention.stop = mention.value_stop = index + 1
        mention.rules.append("value.money-scale")


def _leads_next_number(sentence: Sentence, index: int, expression: UnitExpression) -> bool:
    """Tell the "$" of "two $50 vouchers" from those of "10 $ 30 $" and "17 USD 25"."""
    following = sentence.stop_at(expression.head.end, index)
    if not expression.head.can_lead or following >= len(sentence.tokens):
        return False
    number = following + (sentence.word(following) in ("(", "-") and sentence.is_glued(following))
    if number >= len(sentence.tokens) or not sentence.tokens[number].is_digits:
        return False
    if sentence.is_glued(following) != sentence.is_glued(index):
        return sentence.is_glued(following)
    if number > following:
        return False
    is_year = len(sentence.word(index - 1)) == 4 and sentence.word(index - 1)[:2] in ("19", "20")
    return is_year or sentence.word(number + 1) in SCALES


def _attach(
    sentence: Sentence, mention: Mention, index: int, expression: UnitExpression, settings: Settings
) -> None:
    if _leads_next_number(sentence, index, expression):
        return
    stop = sentence.stop_at(expression.end, index)
    head = expression.head
    # The preposition never touches its number.
    senses = ["inch"] if head.group == "in" and sentence.is_glued(index) else None
    attach_unit(
        mention, head, range(index, stop), settings, senses=senses, compose=expression.resolve
    )
    mention.stop = stop + (sentence.word(index - 1) in _BRACKETS)
    mention.rules.append("unit.known")
    if mention.is_money and mention.scale == 1 and sentence.word(stop) in SCALES:
        mention.multiply(SCALES[sentence.word(stop)])
        mention.stop = mention.value_stop = stop + 1
    elif (half := read_added_fraction(sentence, stop)) and mention.amount.denominator == 1:
        mention.amount += half.value
        mention.stop = mention.value_stop = half.stop


def _rate_after(sentence: Sentence, mention: Mention, settings: Settings) -> Rate | None:
    end = sentence.tokens[mention.stop - 1].end
    return read_denominators(settings.catalogue, sentence.text, end, sentence.end)


def _read_rate(sentence: Sentence, mention: Mention, unit: WrittenUnit, settings: Settings) -> None:
    if rate := _rate_after(sentence, mention, settings):
        unit.definition = divide(settings.catalogue, unit.definition, rate[0])
        mention.stop = unit.stop = sentence.stop_at(rate[1], mention.stop)
        mention.rules.append("unit.rate")


def _read_count_rate(sentence: Sentence, mention: Mention, settings: Settings) -> None:
    """Read "11.2 x10^9/L" and "20 per week" as a count in that volume or time."""
    if sentence.word(mention.stop) in ("/", "per") and _rate_after(sentence, mention, settings):
        mention.unit = WrittenUnit(settings.catalogue.unit("count"), mention.stop, mention.stop)
        _read_rate(sentence, mention, mention.unit, settings)
