"""Gives a bare number the unit that is written beside another: "5, 10 and 20 mg"."""

from itertools import pairwise

import Levenshtein

from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.results import Role
from cqe.text.sentences import Sentence

_CLOSING_LINKS = frozenset(
    ["and", "or", ", and", ", or", "&", "/", "x", "×", "*", "by", "- by -", "vs", "vs.", "versus",
     "- and", "- or", "- ,", "- , and", "and / or", "v"]
)  # fmt: skip
_CONNECTORS = frozenset("and but while whereas whilst or versus vs vs. compared against".split())
_CLAUSE_BREAKS = _CONNECTORS | {",", ";", ":"}
# The paper's threshold for the Levenshtein ratio of two clauses' tags.
_SIMILAR_CLAUSES = 0.6
_PARTS = (Form.FRACTION_WORDS, Form.RATIO)


def share_in_lists(sentence: Sentence, mentions: list[Mention]) -> None:
    """A unit reaches back from the end of a list, and a leading currency reaches forward."""
    in_list = False
    for left, right in reversed(list(pairwise(mentions))):
        link = _link(sentence, left, right)
        in_list = link in _CLOSING_LINKS or (
            link == "," and (in_list or _is_series(sentence, left))
        )
        if in_list and right.unit and _can_borrow(left) and not _counts_packs(link, left, right):
            if left.scale == 1 and 0 < left.amount < min(1000, right.amount / right.scale * 10):
                left.multiply(right.scale)
            left.borrow_unit(right.unit, "unit.shared-in-list")
    for left, right in pairwise(mentions):
        link = _link(sentence, left, right)
        is_listed = (
            link in _CLOSING_LINKS and link not in ("x", "×", "*", "/") and not left.is_count
        )
        if left.unit and _can_borrow(right) and is_listed and _ends_phrase(sentence, right):
            right.borrow_unit(left.unit, "unit.shared-in-list")


def _link(sentence: Sentence, left: Mention, right: Mention) -> str:
    return sentence.phrase(left.stop, right.first) if right.first - left.stop <= 3 else ""


def _is_series(sentence: Sentence, mention: Mention) -> bool:
    """Whether a number and a comma come before, as in "5, 10, 20 mg"."""
    return (
        sentence.word(mention.first - 1) == ","
        and sentence.word(mention.first - 2)[-1:].isdecimal()
    )


def _can_borrow(mention: Mention) -> bool:
    return mention.unit is None and mention.numeral.form not in _PARTS


def _counts_packs(link: str, left: Mention, right: Mention) -> bool:
    """ "2 x 500 ml" is two bottles, where "2 x 3 m" is two lengths."""
    return (
        link in ("x", "×", "*")
        and right.dimension not in ("length", "resolution")
        and right.unit_name != "pixel"
    )


def _ends_phrase(sentence: Sentence, mention: Mention) -> bool:
    return sentence.tag(mention.stop) in ("", ".", ",", "IN", "RB", "-RRB-", "CC", ":")


def share_across_clauses(sentence: Sentence, mentions: list[Mention]) -> None:
    """Share where a move names its start ("to 9m users from 7m"), or where clauses run parallel."""
    for position, mention in enumerate(mentions):
        if not _can_borrow(mention) or sentence.word(mention.stop) == "of" and not mention.is_plain:
            continue
        earlier = [other for other in mentions[max(position - 4, 0) : position] if other.unit]
        if donor := _compared_with(sentence, mentions, position):
            rule = "unit.shared-in-comparison"
        else:
            rule = "unit.shared-in-parallel-clause"
            donor = next((m for m in reversed(earlier) if _is_parallel(sentence, m, mention)), None)
        if donor and donor.unit:
            mention.borrow_unit(donor.unit, rule)


def _compared_with(sentence: Sentence, mentions: list[Mention], position: int) -> Mention | None:
    mention = mentions[position]
    if position and _opens_comparison(sentence, mentions[position - 1], mention):
        return mentions[position - 1]
    if position + 1 < len(mentions) and _opens_comparison(
        sentence, mention, mentions[position + 1]
    ):
        return mentions[position + 1]
    return None


def _opens_comparison(sentence: Sentence, left: Mention, right: Mention) -> bool:
    if Role.DELTA in (left.role, right.role) or right.lead - left.stop > 8:
        return False
    if not (left.amount / 20 <= right.amount <= left.amount * 20):
        return False
    if sentence.phrase(left.stop, right.lead) in (
        "of",
        "of the",
        "out of",
        "out of the",
        "out of a total of",
    ):
        return left.unit is None and right.is_count
    return (
        sentence.word(right.lead - 1) in ("from", "versus", "vs", "vs.", "against")
        or sentence.word(right.lead - 2) == "compared"
    )


def _is_parallel(sentence: Sentence, donor: Mention, mention: Mention) -> bool:
    if donor.role is not mention.role or mention.first - donor.stop > 30:
        return False
    if _CONNECTORS.isdisjoint(token.lower for token in sentence.tokens[donor.stop : mention.first]):
        return False
    if donor.unit_name == "percentage" and (
        mention.amount > 100
        or (
            mention.role is not Role.DELTA
            and mention.amount.denominator == 1
            and mention.numeral.form is Form.WORDS
        )
    ):
        return False
    if mention.amount and not 1 / 100 <= donor.amount / mention.amount <= 100:
        return False
    return (
        Levenshtein.ratio(_clause_tags(sentence, donor), _clause_tags(sentence, mention))
        > _SIMILAR_CLAUSES
    )


def _clause_tags(sentence: Sentence, mention: Mention) -> str:
    """The tags of the clause around `mention`, as the paper writes them: "JJ NNP VBD CD NN"."""
    first, stop, tokens = mention.first, mention.stop, sentence.tokens
    while first > max(mention.first - 12, 0) and tokens[first - 1].lower not in _CLAUSE_BREAKS:
        first -= 1
    while stop < min(mention.stop + 6, len(tokens)) and tokens[stop].lower not in _CLAUSE_BREAKS:
        stop += 1
    return " ".join(token.tag for token in tokens[first:stop] if token.tag != ".")
