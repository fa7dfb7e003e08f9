"""Shares a unit across a sentence: in a comparison, or between clauses that run parallel."""

import Levenshtein

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.labels import READINGS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.results import Role, Trend
from cqe.rules.references import are_comparable, referred_to
from cqe.text.sentences import Sentence

_COMPARING_WORDS = word_set("from versus vs vs. against")
_COMPARING_OPENERS = word_set("compared instead rather")
_PARTITIVE_LINKS = phrase_set(
    "of | of the | of its | of their | of his | of her | of our | out of | out of the"
)
_CONNECTORS = word_set("and but while whereas whilst or versus vs vs. compared against")
_CLAUSE_BREAKS = _CONNECTORS | {",", ";", ":"}
# The paper's threshold for the Levenshtein ratio of two clauses' tags.
_SIMILAR_CLAUSES = 0.6


def share_across_clauses(sentence: Sentence, mentions: list[Mention]) -> None:
    for position, mention in enumerate(mentions):
        if not mention.can_borrow:
            continue
        earlier, later = (
            [other for other in others if not _is_aside(sentence, other)]
            for others in (mentions[max(position - 4, 0) : position], mentions[position + 1 :][:1])
        )
        if donor := _compared_with(sentence, mention, earlier, later):
            rule = "unit.shared-in-comparison"
        elif earlier and earlier[-1].is_bare and _are_compared(sentence, earlier[-1], mention):
            # "pH 7.41 vs 7.46": neither has a unit, whatever came before.
            continue
        elif donor := referred_to(sentence, mention, earlier):
            rule = "unit.shared-by-reference"
        else:
            rule = "unit.shared-in-parallel-clause"
            donor = next((m for m in reversed(earlier) if _is_parallel(sentence, m, mention)), None)
        if donor and donor.unit:
            mention.borrow_unit(donor.unit, rule)


def _is_aside(sentence: Sentence, mention: Mention) -> bool:
    """The text does not go on in the dollars of "€4bn ($4.7bn)" or of "a 5-dollar fee"."""
    if sentence.is_hyphen(mention.value_stop) and mention.dimension != "age":
        return True
    if mention.restates is None:
        return False
    return mention.unit_name == "percentage" or (mention.is_money and mention.restates.is_money)


def _compared_with(
    sentence: Sentence, mention: Mention, earlier: list[Mention], later: list[Mention]
) -> Mention | None:
    if earlier and earlier[-1].unit and _are_compared(sentence, earlier[-1], mention):
        return earlier[-1]
    if later and later[0].unit and _are_compared(sentence, mention, later[0]):
        return later[0]
    # "rose 20 points, or 0.3%, to 7,200" and "7,200, up 20 points" are in points.
    moves = earlier[-2:] if mention.trend is not Trend.NONE and mention.role is Role.LEVEL else []
    moves += [move for move in later if sentence.phrase(mention.stop, move.lead - 1) in ("", ",")]
    return next((m for m in moves if m.role is Role.DELTA and m.unit_name == "point"), None)


def _are_compared(sentence: Sentence, left: Mention, right: Mention) -> bool:
    """As in "to 9m users from 7m", "12 compared with 9 cases" and "3 of the 8 islands"."""
    if Role.DELTA in (left.role, right.role) or right.lead - left.stop > 10:
        return False
    if sentence.phrase(left.stop, right.lead) in _PARTITIVE_LINKS:
        return right.is_count or right.dimension in ("score", "time")
    before = right.lead - 1
    is_compared = (
        sentence.word(before) in _COMPARING_WORDS or sentence.word(before - 1) in _COMPARING_OPENERS
    )
    is_count = sentence.word(before - 1) == "compared" and left.is_count and right.is_plain
    return is_compared and (
        are_comparable(left, right) or (is_count and right.amount.denominator == 1)
    )


def _is_parallel(sentence: Sentence, donor: Mention, mention: Mention) -> bool:
    if not donor.unit or donor.is_attribute or donor.role is not mention.role:
        return False
    if mention.first - donor.stop > 30 or sentence.word(mention.stop) in ("of", "x", "×", "-"):
        return False
    if sentence.word(mention.lead - 1) in READINGS:
        return False
    if _CONNECTORS.isdisjoint(token.lower for token in sentence.tokens[donor.stop : mention.first]):
        return False
    if not are_comparable(donor, mention) or (
        mention.numeral.form is Form.WORDS and not donor.is_count
    ):
        return False
    # A clause with its verb left out: "435 homes by sale and 187 by tender".
    if sentence.word(mention.lead - 1) in _CLAUSE_BREAKS:
        return sentence.tag(mention.stop) == sentence.tag(donor.stop) != ""
    is_move = mention.role is Role.DELTA
    if not is_move and sentence.tag(mention.lead - 1)[:2] != sentence.tag(donor.lead - 1)[:2]:
        return False
    tags = _clause_tags(sentence, donor), _clause_tags(sentence, mention)
    return Levenshtein.ratio(*tags) > _SIMILAR_CLAUSES


def _clause_tags(sentence: Sentence, mention: Mention) -> str:
    """The tags of the clause around `mention`, as the paper writes them: "JJ NNP VBD CD NN"."""
    first, stop, tokens = mention.first, mention.stop, sentence.tokens
    while first > max(mention.first - 12, 0) and tokens[first - 1].lower not in _CLAUSE_BREAKS:
        first -= 1
    while stop < min(mention.stop + 6, len(tokens)) and tokens[stop].lower not in _CLAUSE_BREAKS:
        stop += 1
    return " ".join(token.tag for token in tokens[first:stop] if token.tag != ".")
