"""Rules for a value at which a move starts or ends: "fell to $41", "from 18% to 16%"."""

from cqe.lexicon import trends as words
from cqe.lexicon import word_set
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence
from cqe.trends.governors import find_governor
from cqe.trends.move import Move, Place

_LEVEL_NOUNS = word_set("high low close peak total rate level")
_THRESHOLDS = word_set("above below beyond past")


def transition(place: Place) -> Move | None:
    """As in "fell from 18% to 16%", but not "ranges from 5 to 7"."""
    sentence, mention, before, _ = place
    if not mention.is_from_to or mention.other_end is None:
        return None
    nearby = [token.lower for token in sentence.tokens[max(before - 5, 0) : before + 1]]
    is_rising = mention.other_end > mention.amount
    is_span = (
        not words.SPANNING_VERBS.isdisjoint(nearby[-3:]) or mention.other_end == mention.amount
    )
    is_moved = find_governor(sentence, before + 1) or not words.NEUTRAL_VERBS.isdisjoint(nearby)
    if is_span or (is_rising and not is_moved):
        return Move(Trend.NONE, Role.LEVEL)
    return Move(Trend.UP if is_rising else Trend.DOWN, Role.TRANSITION)


def past_threshold(place: Place) -> Move | None:
    """In "fell below 10%" the value is where it went, and not how far."""
    sentence, mention, before, _ = place
    if sentence.word(mention.first - 1) not in _THRESHOLDS:
        return None
    verb = sentence.word(min(before, mention.first - 2))
    trend = words.TREND_VERBS.get(verb)
    if not trend:
        return None
    return Move(Trend.NONE if "bound.negated" in mention.rules else trend, Role.LEVEL)


def after_to(place: Place) -> Move | None:
    """As in "fell to $41", and the "$58" of "rose 2% to $58"."""
    sentence, mention, before, _ = place
    preposition = _arrival_preposition(sentence, before)
    governor = find_governor(sentence, preposition) if preposition else None
    if not governor:
        return None
    is_destination = mention.is_count or mention.dimension in ("volume", "area")
    if is_destination and sentence.word(governor.position) in words.DIRECTED_VERBS:
        return None
    between = sentence.tokens[governor.position + 1 : before]
    is_direct = preposition == before and all(token.tag in ("RB", "RBR", "RP") for token in between)
    is_governed = is_direct and not governor.is_noun
    return Move(governor.trend, Role.LEVEL, is_governed)


def _arrival_preposition(sentence: Sentence, before: int) -> int | None:
    """The "to" of "to", "to close at", "to reach" and "to a record high of"."""
    if sentence.word(before) == "to":
        return before
    if sentence.word(before) == "of" and sentence.word(before - 1) in _LEVEL_NOUNS:
        return next(
            (i for i in range(before - 2, before - 7, -1) if sentence.word(i) == "to"), None
        )
    for index in (before - 1, before - 2):
        if sentence.word(index) == "to" and sentence.word(index + 1) in words.ARRIVING_VERBS:
            return index
    return None


def after_move(place: Place) -> Move | None:
    """The "$58" of "up 2% at $58", "2% higher at $58" and "+2% to $58"."""
    sentence, _, before, previous = place
    if sentence.word(before) not in ("at", "to") or not previous or previous.role is not Role.DELTA:
        return None
    is_near = before - previous.stop <= 1 + (sentence.word(previous.stop) == ",")
    return Move(previous.trend, Role.LEVEL) if is_near else None


def before_origin(place: Place) -> Move | None:
    """The first value of "$84bn, down from $89bn"."""
    sentence, mention, _, _ = place
    for token in sentence.tokens[mention.stop : mention.stop + 6]:
        word = token.lower
        if word in ("up", "down") and sentence.word(token.index + 1) == "from":
            return Move(words.PARTICLES[word], Role.LEVEL)
        if token.tag.startswith("VB") or word in ("$", "%", "and", "but"):
            break
    return None
