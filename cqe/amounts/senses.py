"""Settles each ambiguous spelling: by the caller's preference, its form, or the classifier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cqe.amounts.units import read_trailing_unit
from cqe.mention import Mention, OpenUnit, WrittenUnit
from cqe.numbers.vocabulary import SCALES
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.units import Catalogue, UnitDefinition

if TYPE_CHECKING:
    from cqe.senses import SenseClassifier

NO_UNIT = "none"
OPEN_TEMPERATURE = "temperature"
# The video formats that are written like "1080p".
_LINE_COUNTS = frozenset(
    (144, 240, 360, 480, 540, 576, 600, 720, 768, 800, 900, 960, 1080, 1200, 1440, 1600, 2160, 4320)
)


def choose_sense(
    sentence: Sentence, mention: Mention, settings: Settings, classifier: SenseClassifier
) -> None:
    # A scale may uncover a second ambiguous spelling: "5m pounds".
    while open_unit := mention.open_unit:
        if preferred := settings.preferred_sense(open_unit.spelling):
            apply_sense(sentence, mention, open_unit, preferred, settings)
            mention.rules.append("unit.preference")
            continue
        senses = _possible_senses(sentence, mention, open_unit)
        if len(senses) == 1:
            apply_sense(sentence, mention, open_unit, senses[0], settings)
            continue
        ranking = _rank(sentence, mention, open_unit, senses, classifier)
        apply_sense(sentence, mention, open_unit, ranking[0][0], settings, ranking)
        mention.rules.append("unit.classifier")


def _possible_senses(sentence: Sentence, mention: Mention, open_unit: OpenUnit) -> list[str]:
    senses = [sense for sense in open_unit.senses if sense not in SCALES or mention.scale == 1]
    is_glued_p = open_unit.spelling.text == "p" and sentence.is_glued(open_unit.first)
    if is_glued_p and mention.amount not in _LINE_COUNTS:
        return [sense for sense in senses if sense != "pixel"]
    return senses


def _rank(
    sentence: Sentence,
    mention: Mention,
    open_unit: OpenUnit,
    senses: list[str],
    classifier: SenseClassifier,
) -> list[tuple[str, float]]:
    ranking = classifier.classify(
        sentence.text,
        sentence.tokens[mention.numeral.first].start,
        sentence.tokens[open_unit.first].start,
        open_unit.spelling.end,
        sentence.start,
        sentence.end,
        open_unit.spelling.group,
    )
    possible = [(sense, probability) for sense, probability in ranking if sense in senses]
    total = sum(probability for _, probability in possible) or 1.0
    return [(sense, probability / total) for sense, probability in possible]


def apply_sense(
    sentence: Sentence,
    mention: Mention,
    open_unit: OpenUnit,
    sense: str,
    settings: Settings,
    ranking: Sequence[tuple[str, float]] = (),
) -> None:
    mention.open_unit = None
    if sense == NO_UNIT:
        mention.first, mention.stop = mention.value_first, mention.value_stop
    elif sense in SCALES:
        mention.stop = open_unit.first
        mention.apply_short_scale(SCALES[sense])
        read_trailing_unit(sentence, mention, settings)
    else:
        definition = open_unit.compose(_definition(settings.catalogue, sense))
        mention.unit = WrittenUnit(definition, open_unit.first, open_unit.stop, ranking=ranking)


def _definition(catalogue: Catalogue, sense: str) -> UnitDefinition:
    if sense == OPEN_TEMPERATURE:
        return catalogue.open_temperature
    return catalogue.unit(sense)
