"""Bounds: "about 5", "no higher than 5", "did not exceed 5", "5 or more"."""

from cqe.lexicon.bounds import AFTER, BEFORE, NEGATED, NEGATIONS
from cqe.lexicon.trends import CHANGING_VERBS, MOVING_VERBS, NEUTRAL_VERBS
from cqe.mention import Mention
from cqe.results import Bound
from cqe.text.sentences import Sentence

_LAST_WORDS = frozenset(phrase.rpartition(" ")[2] for phrase in BEFORE)
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in BEFORE)
_NOUNS_OF_MEASURE = ("the age of", "the ages of", "age", "a total of", "a", "an", "the")
# After these, "over 3 years" is more than three; elsewhere it is during three.
_BEFORE_EXCESS = frozenset(
    "for in of just well little slightly is was are were be been took takes take lasted lasts spent aged with at".split()
)
_NEGATION_REACH = frozenset("be been have has cost weigh go rise fall to get take last".split())


def read_bound(sentence: Sentence, mention: Mention, floor: int) -> None:
    """Set `bound`, and `lead` to the first word of it, using no token before `floor`."""
    mention.lead = mention.first
    _read_before(sentence, mention, mention.first, floor)
    if mention.opener is not None:
        mention.lead = mention.opener
        if mention.bound is Bound.EXACT:
            _read_before(sentence, mention, mention.opener, floor)
        elif mention.bound is not Bound.APPROXIMATE:
            mention.bound = Bound.APPROXIMATE
    if mention.bound is Bound.EXACT:
        _read_after(sentence, mention)


def _read_before(sentence: Sentence, mention: Mention, stop: int, floor: int) -> None:
    found = _phrase_before(sentence, stop, floor)
    if not found and (filler := _measure_noun_before(sentence, stop)):
        found = _phrase_before(sentence, stop - filler, floor)
        if found and (
            found[1] is Bound.APPROXIMATE
            or not _bounds_past_article(sentence, mention, stop, filler)
        ):
            return
    if not found or _has_other_sense(sentence, mention, found[0], stop):
        return
    first, bound = found
    if bound in NEGATED and (negation := _negation_before(sentence, first)) is not None:
        bound = NEGATED[bound]
        first = negation if negation == first - 1 else first
        mention.rules.append("bound.negated")
    elif bound is Bound.EXACT and (outer := _phrase_before(sentence, first, floor)):
        first, bound = outer
    elif sentence.word(first - 1) in ("just", "only", "well", "slightly"):
        first -= 1
    mention.lead, mention.bound = first, bound
    mention.rules.append("bound.before")


def _phrase_before(sentence: Sentence, stop: int, floor: int) -> tuple[int, Bound] | None:
    if sentence.word(stop - 1) in _LAST_WORDS:
        for first in range(max(stop - _LONGEST_PHRASE, floor), stop):
            if bound := BEFORE.get(sentence.phrase(first, stop)):
                return first, bound
    return None


def _measure_noun_before(sentence: Sentence, stop: int) -> int:
    for phrase in _NOUNS_OF_MEASURE:
        length = phrase.count(" ") + 1
        if (
            sentence.word(stop - 1) == phrase.rpartition(" ")[2]
            and sentence.phrase(stop - length, stop) == phrase
        ):
            return length
    return 0


def _bounds_past_article(sentence: Sentence, mention: Mention, stop: int, filler: int) -> bool:
    """ "under the age of 5" and "up to a 5% rise" are bounds; "under a $5m deal" is none."""
    if sentence.word(stop - 1) not in ("a", "an", "the"):
        return True
    return sentence.word(stop - 1) != "the" and sentence.word(stop - filler - 1) in (
        "than",
        "to",
        "least",
    )


def _has_other_sense(sentence: Sentence, mention: Mention, first: int, stop: int) -> bool:
    phrase, before = sentence.phrase(first, stop), sentence.word(first - 1)
    if phrase == "up to":
        is_moved = before in NEUTRAL_VERBS or before in (
            "back",
            "jumped",
            "climbed",
            "rose",
            "add",
            "adds",
            "added",
        )
        return (
            is_moved
            and before not in ("go", "goes")
            and not (
                (before in MOVING_VERBS or before in CHANGING_VERBS)
                and mention.unit_name == "percentage"
            )
        )
    if phrase == "over" and mention.dimension == "time":
        return (
            before not in _BEFORE_EXCESS
            and first > 0
            and sentence.word(mention.stop) not in ("ago", "later", "of")
        )
    return (
        phrase in ("estimated", "estimated at")
        and sentence.tag(first - 1) in ("NN", "NNS", "NNP", "PRP")
        and phrase == "estimated"
    )


def _negation_before(sentence: Sentence, first: int) -> int | None:
    for index in range(first - 1, first - 4, -1):
        word = sentence.word(index)
        if word in NEGATIONS:
            return index
        if word not in _NEGATION_REACH and not sentence.tag(index).startswith(("VB", "RB")):
            break
    return None


def _read_after(sentence: Sentence, mention: Mention) -> None:
    """The words may follow the unit ("5 kg or more") or the number ("5 or more kg")."""
    for index in (mention.stop, mention.value_stop):
        for length in (2, 1):
            bound = AFTER.get(sentence.phrase(index, index + length))
            if bound and _closes_bound(sentence, mention, index, index + length):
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
    return not following.isalpha() or sentence.phrase(first, stop) in ("and older", "and younger")
