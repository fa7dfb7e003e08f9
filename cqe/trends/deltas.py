"""Rules for a value that is the size of a move: "rose 2%", "fell by $41", "a 3 percent drop"."""

from cqe.lexicon import trends as words
from cqe.lexicon import word_set
from cqe.lexicon.inflection import verb_forms
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence
from cqe.trends.governors import find_governor
from cqe.trends.move import Move, Place

_COPULAS = word_set("is was are were be of at averaged")
_FUNDING_VERBS = verb_forms("raise extend advance")
_PACES = word_set("rate pace clip")
_MATCH_WORDS = word_set("rebounds assists steals blocks scored game bench season tries")
_BEFORE_LEVEL = _COPULAS | word_set("to = between and from")


def _is_price_move(mention: Mention) -> bool:
    return mention.unit_name.partition(" per ")[0] in words.MOVE_UNITS


def _is_when_or_how_often(mention: Mention) -> bool:
    """Nothing falls by "two years" in "fell two years ago", nor by two in "fell twice"."""
    return mention.dimension == "time" or mention.unit_name.startswith("count per")


def after_verb(place: Place) -> Move | None:
    """As in "rose 2%", "gained 0.1" and "cut prices 5%"."""
    sentence, mention, before, _ = place
    if before < 0 or _is_when_or_how_often(mention) or sentence.word(mention.first) == "twice":
        return None
    if _is_price_move(mention) and sentence.word(mention.stop) != "of":
        trend = words.PRICE_PHRASES.get(sentence.phrase(before - 1, before + 1))
        if trend and not _is_match_report(sentence):
            return Move(trend, Role.DELTA, is_governed=True)
    # "sank $3bn into the field"
    if mention.is_money and sentence.word(mention.stop) == "into":
        return None
    verb = sentence.tokens[before]
    if verb.dep == "dobj" and _is_price_move(mention) and sentence.tag(mention.stop) != "NN":
        verb = verb if verb.lower in words.MOVING_VERBS else verb.head
    if sentence.tag(verb.index - 1) in ("DT", "PRP$"):
        return None
    trend = words.MOVING_VERBS.get(verb.lower)
    if verb.lower in words.CHANGING_VERBS and _is_size(sentence, mention, verb.lower):
        trend = words.CHANGING_VERBS[verb.lower]
    return Move(trend, Role.DELTA, is_governed=True) if trend else None


def _is_size(sentence: Sentence, mention: Mention, verb: str) -> bool:
    """Tell "added 2%" and "lost 5 kg" from "added 2 cups" and "lost 3 games"."""
    is_gain, is_part = verb in words.GAINING_VERBS, sentence.word(mention.stop) == "of"
    if mention.unit is None:
        return not is_part and (is_gain or mention.amount.denominator > 1)
    if mention.unit_name == "point" and not is_gain and _is_match_report(sentence):
        return False
    if _is_price_move(mention):
        return is_gain or not is_part
    # "firmed $1.12 to $43.60"
    if mention.is_money and verb not in _FUNDING_VERBS and sentence.word(mention.stop) == "to":
        return is_gain or sentence.tag(mention.stop + 1) in ("$", "CD")
    return is_gain and (mention.is_money or mention.dimension == "mass")


def _is_match_report(sentence: Sentence) -> bool:
    """A player who "added 25 points" scored them."""
    return any(token.lower in _MATCH_WORDS for token in sentence.tokens)


def after_particle(place: Place) -> Move | None:
    """As in "up 5%" and "edged down 0.03%", but not "make up 5%"."""
    sentence, mention, before, _ = place
    trend, verb = words.PARTICLES.get(sentence.word(before)), sentence.word(before - 1)
    if sentence.word(before) == "off" and _is_price_move(mention) and sentence.tag(before) != "RP":
        trend = Trend.DOWN
    if not trend or verb in words.PHRASAL_VERBS or sentence.tag(before - 1) == "DT":
        return None
    if sentence.tag(before) == "RP" and verb not in words.NEUTRAL_VERBS and mention.is_count:
        return None
    return Move(trend, Role.DELTA, is_governed=True)


def after_by(place: Place) -> Move | None:
    """As in "fell by $41" and "cut its main rate by 25 bps"."""
    sentence, _, before, _ = place
    governor = find_governor(sentence, before) if sentence.word(before) == "by" else None
    return Move(governor.trend, Role.DELTA, not governor.is_noun) if governor else None


def at_pace(place: Place) -> Move | None:
    """As in "grew at an annual rate of 2%" and "shrank at a 0.9% pace"."""
    sentence, mention, before, _ = place
    if mention.unit_name.partition(" per ")[0] != "percentage":
        return None
    if sentence.word(before) == "of" and sentence.word(before - 1) in _PACES:
        before = next((i for i in range(before - 2, before - 7, -1) if sentence.word(i) == "at"), 0)
    elif _PACES.isdisjoint(map(sentence.word, range(mention.stop, mention.stop + 3))):
        return None
    trend = words.MOVING_VERBS.get(sentence.word(before - 1))
    return Move(trend, Role.DELTA) if trend and sentence.word(before) == "at" else None


def signed(place: Place) -> Move | None:
    """The tickers' "DAX -1.3%", but not "the rate is -0.5%"."""
    sentence, mention, before, _ = place
    if mention.sign not in ("+", "-") or mention.other_end is not None:
        return None
    is_spelled = sentence.word(mention.value_first).isalpha()
    if is_spelled or not _is_price_move(mention) or sentence.word(before) in _BEFORE_LEVEL:
        return None
    return Move(Trend.UP if mention.sign == "+" else Trend.DOWN, Role.DELTA, is_governed=True)


def after_noun(place: Place) -> Move | None:
    """As in "an increase of 5%", "a drop in sales of 5%" and "growth was 5%"."""
    sentence, mention, before, _ = place
    if sentence.word(before) not in _COPULAS:
        return None
    nouns = [before - 1]
    if sentence.word(before) != "at":
        nouns += [i - 1 for i in range(before - 2, before - 6, -1) if sentence.word(i) == "in"]
    trend = next(filter(None, (_noun_trend(sentence, index, mention) for index in nouns)), None)
    return Move(trend, Role.DELTA) if trend else None


def before_noun(place: Place) -> Move | None:
    """As in "a 3 percent drop" and "a 5% pay rise"."""
    sentence, mention, _, _ = place
    if not mention.unit or mention.is_count:
        return None
    for index in range(mention.stop, mention.stop + 4):
        if trend := _noun_trend(sentence, index, mention):
            return Move(trend, Role.DELTA)
        is_hyphenated = sentence.is_hyphen(index - 1) or sentence.is_hyphen(index + 1)
        if not sentence.tag(index).startswith(("NN", "JJ", "HYPH")) and not is_hyphenated:
            break
    return None


def _noun_trend(sentence: Sentence, index: int, mention: Mention) -> Trend | None:
    word = sentence.word(index)
    if _is_when_or_how_often(mention) or not sentence.tag(index).startswith("NN"):
        return None
    if word in words.GAIN_NOUNS:
        return None if mention.is_money else words.GAIN_NOUNS[word]
    return words.MOVE_NOUNS.get(word)


def before_comparative(place: Place) -> Move | None:
    """As in "closed 3% higher", "2 °C warmer" and "20% off"."""
    sentence, mention, _, _ = place
    # "20 points, or 0.6%, lower"
    is_aside = sentence.word(mention.stop) == "," and sentence.word(mention.lead - 1) == "or"
    index = mention.stop + (is_aside and sentence.word(mention.stop + 1) in ("higher", "lower"))
    word, following = sentence.word(index), sentence.word(index + 1)
    if word not in words.COMPARATIVES or not mention.unit or mention.is_count:
        return None
    if (word in ("up", "down") and following in ("from", "to")) or following[:1].isdecimal():
        return None
    is_sure = word.endswith("er") or _is_price_move(mention) or mention.is_money
    return Move(words.COMPARATIVES[word], Role.DELTA) if is_sure else None
