"""Proportions in words: "one in five", "9 out of 10"."""

from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence

_LINKS = frozenset({"in", "in every", "out of", "out of every", "of every", "- in -"})
_AFTER_WHOLE = word_set("is was will would has had does did can could may might in now")
# "23 out of 45" reports two counts, which a quotient would lose.
_ROUND_WHOLES = frozenset([*range(2, 11), 20, 50, *(10**power for power in range(2, 10))])


def join_ratio(sentence: Sentence, part: Mention, whole: Mention) -> bool:
    if whole.first - part.stop > 3 or part.unit or whole.unit or part.other_end is not None:
        return False
    link = sentence.phrase(part.stop, whole.first)
    # "one adult in five"
    if link not in _LINKS and sentence.word(part.first) == "one" and _ends_phrase(sentence, whole):
        link = link.partition(" ")[2]
    if link not in _LINKS or part.amount.denominator != 1 or not 0 < part.amount < whole.amount:
        return False
    if sentence.word(whole.stop) in ("stars", "star"):
        return False
    if whole.amount not in _ROUND_WHOLES and (part.amount != 1 or link == "out of"):
        return False
    part.amount /= whole.amount
    part.stop = part.value_stop = whole.stop
    part.numeral.form = Form.RATIO
    part.rules.append(Form.RATIO.value)
    return True


def _ends_phrase(sentence: Sentence, whole: Mention) -> bool:
    """Tell "one adult in five is" from "one win in five games"."""
    following = sentence.word(whole.stop)
    return following in _AFTER_WHOLE or not following.isalpha()
