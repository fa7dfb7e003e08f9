"""What every rule that joins two neighbouring amounts into one has in common."""

from collections.abc import Callable
from fractions import Fraction

from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.units import convert, convertible

# Folds the right mention into the left and returns True, or leaves both as they are.
JoinRule = Callable[[Sentence, Mention, Mention], bool]


def join_pairs(sentence: Sentence, mentions: list[Mention], rule: JoinRule) -> list[Mention]:
    joined = mentions[:1]
    for mention in mentions[1:]:
        if not rule(sentence, joined[-1], mention):
            joined.append(mention)
    return joined


def in_unit_of(target: Mention, source: Mention, *, is_delta: bool = False) -> Fraction | None:
    """The amount of `source` in the unit of `target`, or None if they measure different things."""
    if not target.unit or not source.unit or target.unit_name == source.unit_name:
        return source.amount
    if convertible(source.unit.definition, target.unit.definition):
        return convert(
            source.amount, source.unit.definition, target.unit.definition, is_delta=is_delta
        )
    return None


def absorb(left: Mention, right: Mention, rule: str) -> None:
    """Stretch `left` over `right`, taking its unit if `left` has none."""
    left.stop = right.stop
    left.unit = left.unit or right.unit
    left.rules += [name for name in (*right.rules, rule) if name not in left.rules]
