"""Stage 7: trends and roles. The first rule that sees a move around a mention decides."""

from collections.abc import Callable

from cqe.lexicon.bounds import PADDING
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.trends import deltas, levels
from cqe.trends.move import Move, Place

_RULES: dict[str, Callable[[Place], Move | None]] = {
    "trend.transition": levels.transition,
    "trend.past-threshold": levels.past_threshold,
    "trend.after-verb": deltas.after_verb,
    "trend.after-particle": deltas.after_particle,
    "trend.before-noun": deltas.before_noun,
    "trend.by": deltas.after_by,
    "trend.to": levels.after_to,
    "trend.after-move": levels.after_move,
    "trend.signed": deltas.signed,
    "trend.after-noun": deltas.after_noun,
    "trend.at-pace": deltas.at_pace,
    "trend.comparative": deltas.before_comparative,
    "trend.up-from": levels.before_origin,
}


def read_trend(sentence: Sentence, mention: Mention, previous: Mention | None) -> None:
    before = mention.lead - 1
    while sentence.word(before) in PADDING and before > mention.lead - 4:
        before -= 1
    place = Place(sentence, mention, before, previous)
    for name, rule in _RULES.items():
        if move := rule(place):
            mention.trend, mention.role, mention.is_governed = move
            mention.rules.append(name)
            return
