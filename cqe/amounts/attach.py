"""Gives a mention the unit that a spelling names, or leaves it open for the classifier."""

from collections.abc import Callable, Sequence

from cqe.mention import Mention, OpenUnit, WrittenUnit
from cqe.settings import Settings
from cqe.units import Spelling, UnitDefinition


def attach_unit(
    mention: Mention,
    spelling: Spelling,
    tokens: range,
    settings: Settings,
    *,
    senses: Sequence[str] | None = None,
    compose: Callable[[UnitDefinition], UnitDefinition] = lambda unit: unit,
) -> None:
    """`senses` narrows those of an ambiguous spelling, and `compose` adds a rate to the unit."""
    if spelling.unit is None:
        senses = senses or spelling.senses
        mention.open_unit = OpenUnit(spelling, senses, tokens.start, tokens.stop, compose)
        return
    unit = spelling.unit
    if preferred := settings.preferred_sense(spelling):
        unit = settings.catalogue.unit(preferred)
        mention.rules.append("unit.preference")
    mention.unit = WrittenUnit(compose(unit), tokens.start, tokens.stop)
