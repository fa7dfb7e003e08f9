"""Ranges: "25-30 minutes", "$3 to $5 million", "between 5 and 7 kg", "from 18% in May to 16%"."""

from fractions import Fraction

from cqe.amounts.pairs import absorb, in_unit_of
from cqe.lexicon import bounds
from cqe.lexicon.trends import CHANGING_VERBS, MOVING_VERBS, PARTICLES
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES
from cqe.units import is_exact

_DASH_LINKS = DASHES | {"~", "∼", "～", "...", "..", "- to -", "- to"}
_WORD_LINKS = frozenset({"to", "through", "thru"})
_HEDGES = bounds.BEFORE.keys() - {"up to"}
# How a date or other aside between the ends of a from-to may begin, and how long it may be.
_ASIDE_OPENERS = frozenset("in on at a last for as during ( , per of the yesterday".split())
_LONGEST_LINK = 12
_ASIDE_BREAKERS = frozenset("and but while whereas from ; due compared".split())


def join_range(sentence: Sentence, left: Mention, right: Mention) -> bool:
    if right.first - left.stop > _LONGEST_LINK:
        return False
    if left.other_end is not None or right.other_end is not None:
        return False
    opener, opener_index = _opener(sentence, left)
    rule = _link_rule(sentence, left, right, opener)
    if not rule:
        return False
    ends = _ends(left, right, is_ordered=opener != "from")
    if not ends:
        return False
    if rule == "range.signed-dash":
        ends = ends[0], -ends[1]
    if not opener and not _is_plausible(sentence, left, right, ends, rule):
        return False

    if right.unit and left.unit and right.unit_name != left.unit_name:
        if right.unit_name.startswith(f"{left.unit_name} "):
            left.unit = right.unit
        else:
            left.is_exact = is_exact(right.unit.definition, left.unit.definition)
    left.amount, left.other_end = ends
    left.scale = max(left.scale, right.scale)
    left.value_stop = right.value_stop
    if opener and rule in ("range.to", "range.between"):
        left.opener, left.is_from_to = opener_index, opener == "from"
    absorb(left, right, rule)
    return True


def _opener(sentence: Sentence, left: Mention) -> tuple[str, int]:
    """The "from" or "between" before the first end, past a hedge such as "just over"."""
    for index in range(left.first - 1, max(left.first - 5, -1), -1):
        word = sentence.word(index)
        if word in ("from", "between") and _is_hedge(sentence.phrase(index + 1, left.first)):
            return word, index
    return "", 0


def _is_hedge(phrase: str) -> bool:
    phrase = phrase.removeprefix("just ").removeprefix("a ").removeprefix("the ")
    return (
        not phrase
        or phrase in _HEDGES
        or phrase in ("the", "ages", "ages of", "age", "low of", "high of", "peak of")
    )


def _link_rule(sentence: Sentence, left: Mention, right: Mention, opener: str) -> str:
    link = sentence.phrase(left.stop, right.first)
    if link in _DASH_LINKS:
        return "range.dash"
    if not link:
        dash = sentence.word(right.first)
        is_dash = right.sign == "-" and dash in DASHES and dash != "−" and not left.sign
        return "range.signed-dash" if is_dash else ""
    first_word, _, rest = link.partition(" ")
    if first_word in _WORD_LINKS and _is_hedge(rest):
        return "range.to"
    if opener == "between":
        return "range.between" if first_word == "and" and _is_hedge(rest) else ""
    if opener == "from":
        return "range.to" if _has_aside(link, left, right) else ""
    is_next_number = right.numeral.value / right.scale == left.amount + 1 and left.amount < 10
    if link == "or" and left.is_plain and is_next_number and not right.is_money:
        return "range.or"
    return ""


def _has_aside(link: str, left: Mention, right: Mention) -> bool:
    """Whether `link` is like "in 2010 to", "a year ago down to about" or "employees to"."""
    aside, to, rest = f" {link} ".rpartition(" to ")
    words = aside.split()
    if not to or not _is_hedge(rest.strip()) or _ASIDE_BREAKERS.intersection(words):
        return False
    if not left.unit and right.unit and words[-1:] not in (["up"], ["down"]):
        return words[0] in _ASIDE_OPENERS
    return len(words) <= 2 or not _ASIDE_OPENERS.isdisjoint(words[:2])


def _ends(left: Mention, right: Mention, *, is_ordered: bool) -> tuple[Fraction, Fraction] | None:
    """Both ends in the first unit, sharing a scale that only the second has: "3-5 million"."""
    # "$48,000 to $90,000 a year" and "5 years to 7 years old" complete the unit only once.
    completes_unit = right.unit_name.startswith(f"{left.unit_name} ") and (
        " per " in right.unit_name or right.unit_name.endswith(" of age")
    )
    shortens_unit = left.unit_name.startswith(f"{right.unit_name} per ")
    second = right.amount if completes_unit or shortens_unit else in_unit_of(left, right)
    if second is None:
        return None
    first = left.amount
    if left.scale == 1 and right.scale > 1 and abs(first) < 1000:
        written = abs(second) / right.scale
        if abs(first) < written * (1 if is_ordered else 10):
            first *= right.scale
    return first, second


def _is_plausible(
    sentence: Sentence, left: Mention, right: Mention, ends: tuple[Fraction, Fraction], rule: str
) -> bool:
    """With no "from" or "between", neighbours are a range only if nothing speaks against it."""
    first, second = ends
    if first >= second and not (first < 0 and second < 0):
        return (
            rule == "range.dash"
            and first > second
            and bool(right.unit)
            and not left.unit
            and first < second * 10
        )
    if rule == "range.dash":
        return sentence.is_glued(left.stop) or not _follows_name(sentence, left)
    if _follows_name(sentence, left) or (left.unit and not right.unit and not left.is_money):
        return False
    return not _is_move_then_level(sentence, left, right, second > first * 5)


def _follows_name(sentence: Sentence, mention: Mention) -> bool:
    before = sentence.written(mention.first - 1)
    is_name = before != before.lower() and (mention.first > 1 or not before.istitle())
    return is_name and mention.is_plain and before.lower() not in ("ph", "aged", "ages", "ci")


def _is_move_then_level(sentence: Sentence, left: Mention, right: Mention, is_far: bool) -> bool:
    """Tell "fell £3m to £41m" and "gained 12 to 6,327" from "rose 5 to 10 percent"."""
    words = [sentence.word(left.first - back) for back in (1, 2, 3)]
    if words[0] in ("to", "of", "at"):
        return False
    governor = next((word for word in words if word not in _SKIPPED), "")
    if (
        governor not in MOVING_VERBS
        and governor not in CHANGING_VERBS
        and governor not in PARTICLES
    ):
        return False
    return is_far or bool(left.unit and (left.unit_name != "percentage" or "by" not in words))


_SKIPPED = frozenset({"by", "than", "more", "less", *_HEDGES})
