"""Trends and roles: "rose 2%", "fell to $41", "a 3 percent drop", "from 18% to 16%".

Each rule looks at the words around one mention and returns the move it reports, if any.
"""

from collections.abc import Callable
from typing import NamedTuple

from cqe.lexicon import trends as words
from cqe.lexicon.bounds import PADDING
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.rules.governors import Governor, find_governor
from cqe.text.sentences import Sentence


class Move(NamedTuple):
    """`is_governed` is whether a verb or particle directly governs the value."""

    trend: Trend
    role: Role
    is_governed: bool = False


_COPULAS = frozenset("is was are were be at of to = between and from".split())


def read_trend(sentence: Sentence, mention: Mention, previous: Mention | None) -> None:
    before = mention.lead - 1
    while sentence.word(before) in PADDING and before > mention.lead - 4:
        before -= 1
    for name, rule in _RULES.items():
        if move := rule(sentence, mention, before, previous):
            mention.trend, mention.role, mention.is_governed = move
            mention.rules.append(name)
            return


def _transition(
    sentence: Sentence, mention: Mention, before: int, _: Mention | None
) -> Move | None:
    """ "fell from 18% to 16%", but not "ranges from 5 to 7"."""
    if not mention.is_from_to or mention.other_end is None:
        return None
    is_rising = mention.other_end > mention.amount
    nearby = [token.lower for token in sentence.tokens[max(before - 5, 0) : before + 1]]
    if not words.SPANNING_VERBS.isdisjoint(nearby[-3:]) or mention.other_end == mention.amount:
        return Move(Trend.NONE, Role.LEVEL)
    is_moved = find_governor(sentence, before + 1) or not words.NEUTRAL_VERBS.isdisjoint(nearby)
    if is_moved or not is_rising:
        return Move(Trend.UP if is_rising else Trend.DOWN, Role.TRANSITION)
    return Move(Trend.NONE, Role.LEVEL)


def _after_verb(
    sentence: Sentence, mention: Mention, before: int, _: Mention | None
) -> Move | None:
    """ "rose 2%", "gained 0.1", "cut prices 5%"."""
    word = sentence.word(before)
    is_price_move = mention.unit_name.partition(" per ")[0] in words.MOVE_UNITS
    if is_price_move and sentence.tag(before) in ("NN", "NNS") and word not in words.MOVE_NOUNS:
        verb = sentence.tokens[before].head
        if sentence.tokens[before].dep == "dobj" and sentence.tag(mention.stop) != "NN":
            word = verb.lower
    trend = words.MOVING_VERBS.get(word) or words.CHANGING_VERBS.get(word)
    if not trend or _is_duration(mention) or sentence.tag(before - 1) in ("DT", "PRP$"):
        return None
    if word in words.CHANGING_VERBS:
        is_gain = word in words.GAINING_VERBS and (mention.is_money or mention.dimension == "mass")
        is_bare = mention.unit is None and sentence.word(mention.stop) != "of"
        is_part = sentence.word(mention.stop) == "of" and word not in words.GAINING_VERBS
        if is_part or not (
            is_price_move
            or is_gain
            or (is_bare and mention.amount.denominator > 1)
            or (is_bare and word in words.GAINING_VERBS)
        ):
            return None
    return Move(trend, Role.DELTA, is_governed=True)


def _is_duration(mention: Mention) -> bool:
    return (
        mention.dimension == "time"
        or mention.unit_name == "count"
        and "number.multiple" in mention.rules
    )


def _after_particle(
    sentence: Sentence, mention: Mention, before: int, _: Mention | None
) -> Move | None:
    """ "up 5%", "edged down 0.03%"."""
    trend = words.PARTICLES.get(sentence.word(before))
    if (
        not trend
        or sentence.word(before - 1) in words.PHRASAL_VERBS
        or sentence.tag(before) == "JJR"
    ):
        return None
    is_phrasal = (
        sentence.tag(before) == "RP" and sentence.word(before - 1) not in words.NEUTRAL_VERBS
    )
    if is_phrasal and mention.is_count:
        return None
    return Move(trend, Role.DELTA, is_governed=True)


def _after_by(sentence: Sentence, mention: Mention, before: int, _: Mention | None) -> Move | None:
    """ "fell by $41", "cut its main rate by 25 bps"."""
    governor = find_governor(sentence, before) if sentence.word(before) == "by" else None
    return Move(governor.trend, Role.DELTA, not governor.is_noun) if governor else None


def _after_to(
    sentence: Sentence, mention: Mention, before: int, previous: Mention | None
) -> Move | None:
    """ "fell to $41", and the "$58" of "rose 2% to $58" or "up 2% at $58"."""
    index = _arrival_preposition(sentence, before)
    governor = find_governor(sentence, index) if index is not None else None
    if not governor or index is None:
        return None
    is_direct = not previous or previous.first < governor.index
    if sentence.word(index) == "at":
        return (
            None
            if is_direct or not previous or previous.role is not Role.DELTA
            else Move(governor.trend, Role.LEVEL)
        )
    if not _can_arrive(sentence, mention, governor):
        return None
    return Move(governor.trend, Role.LEVEL, is_direct and not governor.is_noun and index == before)


def _arrival_preposition(sentence: Sentence, before: int) -> int | None:
    """The "to" of "to", "to close at", "to reach" and "to a record high of"."""
    if sentence.word(before) == "to":
        return before
    if sentence.word(before) == "of" and sentence.word(before - 1) in (
        "high",
        "low",
        "close",
        "peak",
        "total",
        "rate",
        "level",
    ):
        return next(
            (i for i in range(before - 2, before - 7, -1) if sentence.word(i) == "to"), None
        )
    for index in (before - 1, before - 2):
        if sentence.word(index) == "to" and sentence.word(index + 1) in words.ARRIVING_VERBS:
            return index
    return before if sentence.word(before) == "at" else None


def _can_arrive(sentence: Sentence, mention: Mention, governor: Governor) -> bool:
    """ "added salt to 2 cups" and "lost to 3 teams" report no move."""
    word = sentence.word(governor.index)
    return (
        not word.startswith(("add", "los", "extend", "expand"))
        or not mention.is_count
        and mention.dimension != "volume"
    )


def _after_noun(
    sentence: Sentence, mention: Mention, before: int, _: Mention | None
) -> Move | None:
    """ "an increase of 5%", "a drop in sales of 5%", "growth was 5%"."""
    if sentence.word(before) not in ("of", "was", "is", "were", "at", "averaged"):
        return None
    candidates = [before - 1]
    for index in range(before - 2, max(before - 6, 0), -1):
        if sentence.word(index) == "in" and sentence.word(before) != "at":
            candidates.append(index - 1)
    for index in candidates:
        if trend := _noun_trend(sentence, index, mention):
            return Move(trend, Role.DELTA)
    return None


def _before_noun(sentence: Sentence, mention: Mention, _: int, __: Mention | None) -> Move | None:
    """ "a 3 percent drop", "a 5% pay rise"."""
    for index in range(mention.stop, mention.stop + 4):
        if not sentence.tag(index).startswith(("NN", "JJ", "HYPH")) and index > mention.stop:
            break
        if (
            mention.unit
            and not mention.is_count
            and (trend := _noun_trend(sentence, index, mention))
        ):
            return Move(trend, Role.DELTA)
        if not sentence.tag(index).startswith(("NN", "JJ", "HYPH")):
            break
    return None


def _noun_trend(sentence: Sentence, index: int, mention: Mention) -> Trend | None:
    word = sentence.word(index)
    if _is_duration(mention) or not sentence.tag(index).startswith("NN"):
        return None
    if word in words.GAIN_NOUNS:
        return None if mention.is_money else words.GAIN_NOUNS[word]
    return words.MOVE_NOUNS.get(word)


def _before_comparative(
    sentence: Sentence, mention: Mention, _: int, __: Mention | None
) -> Move | None:
    """ "closed 3% higher", "20% off"."""
    word = sentence.word(mention.stop)
    trend = words.COMPARATIVES.get(word)
    following = sentence.word(mention.stop + 1)
    if not trend or not mention.unit or mention.is_count:
        return None
    if word in ("up", "down") and following in ("from", "to") or following[:1].isdecimal():
        return None
    if (
        word not in ("higher", "lower")
        and mention.unit_name not in words.MOVE_UNITS
        and not mention.is_money
    ):
        return None
    return Move(trend, Role.DELTA)


def _signed(sentence: Sentence, mention: Mention, before: int, _: Mention | None) -> Move | None:
    """The tickers' "DAX -1.3%", but not "the rate is -0.5%"."""
    if mention.sign not in ("+", "-") or mention.other_end is not None:
        return None
    if mention.unit_name not in words.MOVE_UNITS or sentence.word(before) in _COPULAS:
        return None
    if sentence.word(mention.value_first).isalpha():
        return None
    return Move(Trend.UP if mention.sign == "+" else Trend.DOWN, Role.DELTA, is_governed=True)


def _before_origin(sentence: Sentence, mention: Mention, _: int, __: Mention | None) -> Move | None:
    """ "$84bn, down from $89bn"."""
    for index in range(mention.stop, mention.stop + 6):
        if sentence.word(index) in ("up", "down") and sentence.word(index + 1) == "from":
            return Move(words.PARTICLES[sentence.word(index)], Role.LEVEL)
        if sentence.tag(index).startswith("VB") or sentence.word(index) in ("$", "%"):
            break
    return None


_RULES: dict[str, Callable[[Sentence, Mention, int, Mention | None], Move | None]] = {
    "trend.transition": _transition,
    "trend.after-verb": _after_verb,
    "trend.after-particle": _after_particle,
    "trend.by": _after_by,
    "trend.to": _after_to,
    "trend.signed": _signed,
    "trend.after-noun": _after_noun,
    "trend.before-noun": _before_noun,
    "trend.comparative": _before_comparative,
    "trend.up-from": _before_origin,
}
