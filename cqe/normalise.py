"""Stage 9: turns each finished mention into a frozen `Quantity`."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise, starmap

from cqe.mention import Mention, WrittenUnit
from cqe.offsets import Offsets
from cqe.results import (
    Alternative,
    Bound,
    Change,
    Concept,
    Measurement,
    Quantity,
    Role,
    Span,
    Trend,
    Unit,
)
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token
from cqe.units import UnitDefinition, convert, convertible, is_exact
from cqe.values import make_value

_BOUND_CHANGES = {
    Bound.EXACT: Change.EQUAL,
    Bound.APPROXIMATE: Change.APPROXIMATE,
    Bound.GREATER: Change.GREATER,
    Bound.AT_LEAST: Change.GREATER,
    Bound.LESS: Change.LESS,
    Bound.AT_MOST: Change.LESS,
}
_TREND_CHANGES = {Trend.UP: Change.UP, Trend.DOWN: Change.DOWN}
_CACHED_UNITS = 1024


def make_quantity(
    sentence: Sentence, mention: Mention, offsets: Offsets, settings: Settings
) -> Quantity:
    span = partial(offsets.span, sentence)
    unit = si = converted = None
    if mention.unit:
        unit, source = _make_unit(mention.unit, span), mention.unit.definition
        if si_unit := settings.catalogue.si_unit(source):
            si = _measure(mention, source, si_unit)
        for target in settings.targets:
            if convertible(source, target):
                converted = _measure(mention, source, target)
                break
    value = make_value(
        mention.amount,
        mention.other_end,
        mention.tolerance,
        is_exact=mention.is_exact,
        span=span(mention.value_first, mention.value_stop),
    )
    return Quantity(
        span(mention.first, mention.stop),
        offsets.outline(sentence),
        value,
        unit,
        _TREND_CHANGES[mention.trend] if mention.is_governed else _BOUND_CHANGES[mention.bound],
        mention.bound,
        mention.trend,
        mention.role,
        _make_concept(mention.concept, span) if mention.concept else None,
        si,
        converted,
        tuple(dict.fromkeys(mention.rules)) if settings.options.explain else (),
    )


def _make_unit(written: WrittenUnit, span: Callable[[int, int], Span]) -> Unit:
    unit, ranking = written.definition, written.ranking
    return Unit(
        unit.name,
        unit.kind,
        unit.dimension,
        unit.ucum,
        unit.currency_code,
        span(written.first, written.stop) if written.stop > written.first else None,
        written.shared,
        ranking[0][1] if ranking else None,
        tuple(starmap(Alternative, ranking[1:])),
    )


def _measure(
    mention: Mention, source: UnitDefinition, target: UnitDefinition
) -> Measurement | None:
    amount, other_end, tolerance = mention.amount, mention.other_end, mention.tolerance
    if target is not source:
        is_delta = mention.role is Role.DELTA
        amount = convert(amount, source, target, is_delta=is_delta)
        if other_end is not None:
            other_end = convert(other_end, source, target, is_delta=is_delta)
        if tolerance is not None:
            tolerance = convert(tolerance, source, target, is_delta=True)
    try:
        value = make_value(
            amount, other_end, tolerance, is_exact=mention.is_exact and is_exact(source, target)
        )
    except OverflowError:
        return None
    return Measurement(value, _plain_unit(target))


@lru_cache(_CACHED_UNITS)
def _plain_unit(unit: UnitDefinition) -> Unit:
    return Unit(unit.name, unit.kind, unit.dimension, unit.ucum, unit.currency_code)


def _make_concept(tokens: list[Token], span: Callable[[int, int], Span]) -> Concept:
    """Tokens that touch make one word, and neighbouring words make one span."""
    words, runs = [tokens[0].text], [[tokens[0].index, tokens[0].index + 1]]
    for previous, token in pairwise(tokens):
        if previous.end == token.start:
            words[-1] += token.text
        else:
            words.append(token.text)
        if previous.index + 1 == token.index:
            runs[-1][1] += 1
        else:
            runs.append([token.index, token.index + 1])
    return Concept(tuple(words), tuple(starmap(span, runs)))
