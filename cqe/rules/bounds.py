"""Bounds: "about 5", "no higher than 5", "did not exceed 5", "5 or more"."""

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.bounds import AFTER, BEFORE, LAST_WORDS, NEGATED, NEGATIONS
from cqe.lexicon.trends import MOVING_VERBS, NEUTRAL_VERBS
from cqe.mention import Mention
from cqe.results import Bound
from cqe.text.sentences import Sentence

_LONGEST_PHRASE = max(len(phrase.split()) for phrase in BEFORE)
_FIRST_WORDS_AFTER = frozenset(phrase.partition(" ")[0] for phrase in AFTER)
# A bound reaches past these: "under the age of 5".
_MEASURE_PHRASES = phrase_set("the age of | the ages of | a total of")
# Only these reach past an article: "up to a 5% rise", but not "under a $5m deal".
_BEFORE_ARTICLE = word_set("than to least")
_INTENSIFIERS = word_set("just only well slightly")
# After these, "over 3 years" is more than three; elsewhere it is during three.
_BEFORE_EXCESS = _INTENSIFIERS | word_set(
    "for in of little is was are were be been took takes take lasted lasts spent aged with at"
)
_SPORTING_PERIODS = ("inning", "season", "round", "lap", "leg", "session")
_RISING_TO = NEUTRAL_VERBS - word_set("go goes") | word_set("back add adds added adding")


def read_bound(sentence: Sentence, mention: Mention, floor: int) -> None:
    """Set `bound`, and `lead` to the first word of it, using no token before `floor`."""
    mention.lead = mention.first
    _read_before(sentence, mention, mention.first, floor)
    if mention.opener is not None:
        mention.lead = mention.opener
        if mention.bound is Bound.EXACT:
            _read_before(sentence, mention, mention.opener, floor)
        else:
            # One end of "from over 5 to 7" is open, so the range is only approximate.
            mention.bound = Bound.APPROXIMATE
    if mention.bound is Bound.EXACT:
        _read_after(sentence, mention)


def _read_before(sentence: Sentence, mention: Mention, stop: int, floor: int) -> None:
    found = _phrase_before(sentence, stop, floor) or _phrase_before_noun(sentence, stop, floor)
    if not found or _has_other_sense(sentence, mention, found[0], stop):
        return
    first, bound = found
    if bound in NEGATED and (negation := _negation_before(sentence, first)) is not None:
        bound = NEGATED[bound]
        first = negation if negation == first - 1 else first
        mention.rules.append("bound.negated")
    elif bound is Bound.EXACT and (outer := _phrase_before(sentence, first, floor)):
        first, bound = outer
    elif sentence.word(first - 1) in _INTENSIFIERS:
        first -= 1
    mention.lead, mention.bound = first, bound
    mention.rules.append("bound.before")


def _phrase_before(sentence: Sentence, stop: int, floor: int) -> tuple[int, Bound] | None:
    if sentence.word(stop - 1) in LAST_WORDS:
        for first in range(max(stop - _LONGEST_PHRASE, floor), stop):
            if bound := BEFORE.get(sentence.phrase(first, stop)):
                return first, bound
    return None


def _phrase_before_noun(sentence: Sentence, stop: int, floor: int) -> tuple[int, Bound] | None:
    word = sentence.word(stop - 1)
    if word == "age" or (word in ("a", "an") and sentence.word(stop - 2) in _BEFORE_ARTICLE):
        return _phrase_before(sentence, stop - 1, floor)
    if word == "of" and sentence.phrase(stop - 3, stop) in _MEASURE_PHRASES:
        return _phrase_before(sentence, stop - 3, floor)
    return None


def _has_other_sense(sentence: Sentence, mention: Mention, first: int, stop: int) -> bool:
    phrase, before = sentence.phrase(first, stop), sentence.word(first - 1)
    if phrase == "up to":
        # "edged up to 5%" arrives at five, where "rose up to 5%" rises by at most five.
        is_level = before in MOVING_VERBS and mention.unit_name != "percentage"
        has_origin = sentence.word(mention.stop) == "from" and before in NEUTRAL_VERBS
        return is_level or has_origin or before in _RISING_TO
    is_period = mention.dimension == "time" or mention.unit_name.endswith(_SPORTING_PERIODS)
    if phrase == "over" and is_period:
        is_dated = sentence.word(mention.stop) in ("ago", "later")
        return first > 0 and before not in _BEFORE_EXCESS and not is_dated
    if phrase == "~":
        # The mark of alternating current: "240V~ 50Hz".
        return sentence.is_glued(first) and not sentence.is_glued(stop)
    return phrase == "estimated" and sentence.tag(first) == "VBD" and before not in ("an", "the")


def _negation_before(sentence: Sentence, first: int) -> int | None:
    for index in range(first - 1, first - 4, -1):
        if sentence.word(index) in NEGATIONS:
            return index
        if not sentence.tag(index).startswith(("VB", "RB", "TO")):
            break
    return None


def _read_after(sentence: Sentence, mention: Mention) -> None:
    """The words may follow the unit ("5 kg or more") or the number ("5 or more kg")."""
    for index in dict.fromkeys((mention.stop, mention.value_stop)):
        if sentence.word(index) not in _FIRST_WORDS_AFTER:
            continue
        for stop in (index + 2, index + 1):
            bound = AFTER.get(sentence.phrase(index, stop))
            if bound and _closes_bound(sentence, mention, index, stop):
                mention.bound = bound
                mention.rules.append("bound.after")
                return


def _closes_bound(sentence: Sentence, mention: Mention, first: int, stop: int) -> bool:
    """Tell "$5 or more." from "$5 or more than half", and "50+" from "50 + 3"."""
    following = sentence.word(stop)
    if following == "than" or following[:1].isdecimal() or following in ("$", "£", "€"):
        return False
    if sentence.word(first) == "+":
        return sentence.is_glued(first)
    if stop <= mention.stop or sentence.word(first) in ("or", "-"):
        return True
    return not following.isalpha() or sentence.word(stop - 1) in ("older", "younger")
