"""Tolerances: "12.7 ± 0.05 mm", "37 °C +/- 0.5 °C", "100 Ω ±5%"."""

from cqe.amounts.pairs import absorb, in_unit_of
from cqe.mention import Mention
from cqe.text.sentences import Sentence

_MARKS = frozenset(
    [
        "±",
        "+/-",
        "+/−",
        "+-",
        "+−",
        "+ / -",
        "+ / −",
        "plus or minus",
        "plus / minus",
        "give or take",
    ]
)


def join_tolerance(sentence: Sentence, value: Mention, margin: Mention) -> bool:
    if margin.first - value.stop > 5 or value.tolerance is not None:
        return False
    link = sentence.phrase(value.stop, margin.numeral.first)
    mark = link.lstrip("(, ").rstrip("$£€ ")
    if mark not in _MARKS:
        return False
    if value.scale == 1 and value.unit is None:
        value.multiply(margin.scale)
    if value.unit and margin.unit_name == "percentage" != value.unit_name:
        tolerance = value.amount * margin.amount / 100
    elif margin.unit_name == "percentage point":
        tolerance = margin.amount
    elif (converted := in_unit_of(value, margin, is_delta=True)) is not None:
        tolerance = converted
    else:
        return False
    value.tolerance = abs(tolerance)
    value.value_stop = margin.value_stop
    absorb(value, margin, "value.tolerance")
    if link.startswith("(") and sentence.word(value.stop) == ")":
        value.stop += 1
    return True
