"""The way of one sentence through the stages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cqe.amounts.mixed import join_mixed_measures
from cqe.amounts.pairs import join_pairs
from cqe.amounts.ranges import join_range
from cqe.amounts.ratios import join_ratio
from cqe.amounts.reader import read_amounts
from cqe.amounts.senses import choose_sense
from cqe.amounts.signs import read_below_zero
from cqe.amounts.tolerances import join_tolerance
from cqe.concepts import find_concepts
from cqe.filters import drop_by_neighbours, drop_by_shape, drop_by_syntax
from cqe.lexicon import word_set
from cqe.mention import Mention
from cqe.numbers import find_numerals
from cqe.results import Role
from cqe.rules.ages import read_age
from cqe.rules.bounds import read_bound
from cqe.rules.lists import share_in_lists
from cqe.rules.noun_units import (
    read_noun_past_share,
    read_noun_past_size,
    read_noun_unit,
    resolve_ones,
)
from cqe.rules.rates import name_counted_rate, read_rates, share_rate
from cqe.rules.restatements import carry_over, carry_over_gap
from cqe.rules.shared_units import share_across_clauses
from cqe.settings import Settings
from cqe.text.sentences import Sentence
from cqe.trends import read_trend

if TYPE_CHECKING:
    from cqe.senses import SenseClassifier
    from cqe.syntax import Parser

_SHORTEST_TAIL = 2
_LONGEST_TAIL = 8
_CLAUSE_BREAKS = word_set(", ; : but while as after because which that who when")


def read_sentence(
    sentence: Sentence, settings: Settings, parser: Parser, classifier: SenseClassifier
) -> list[Mention]:
    """Find the sentence's quantities. It is parsed only if the grammar leaves a candidate."""
    mentions = _apply_grammar(sentence, settings, classifier)
    if not mentions:
        return []
    sentence = _without_tail(sentence, mentions[-1])
    parser.parse(sentence)
    mentions = drop_by_syntax(sentence, mentions)
    _complete_units(sentence, mentions, settings)
    _read_changes(sentence, mentions)
    share_across_clauses(sentence, mentions)
    find_concepts(sentence, mentions)
    return mentions


def _without_tail(sentence: Sentence, last: Mention) -> Sentence:
    """Leave out what lies too far past the last quantity to bear on it: parsing costs the most."""
    tail = [token.lower for token in sentence.tokens[last.stop :]]
    if len(tail) <= _SHORTEST_TAIL + 1 or "respectively" in tail:
        return sentence
    kept = _SHORTEST_TAIL + 1
    while kept < min(len(tail), _LONGEST_TAIL) and tail[kept - 1] not in _CLAUSE_BREAKS:
        kept += 1
    stop = last.stop + kept
    # A cut inside "re-measuring" would leave half a word.
    while sentence.is_hyphen(stop) or sentence.is_hyphen(stop - 1):
        stop += 1
    return Sentence(sentence.text, sentence.tokens[:stop])


def _apply_grammar(
    sentence: Sentence, settings: Settings, classifier: SenseClassifier
) -> list[Mention]:
    numerals = find_numerals(sentence, settings.options.decimal_separator)
    if not numerals:
        return []
    mentions = drop_by_neighbours(sentence, read_amounts(sentence, numerals, settings))
    mentions = join_mixed_measures(sentence, mentions, settings)
    for mention in mentions:
        choose_sense(sentence, mention, settings, classifier)
    if len(mentions) > 1:
        for rule in (join_tolerance, join_ratio, join_range, read_below_zero):
            mentions = join_pairs(sentence, mentions, rule)
    return drop_by_shape(sentence, mentions)


def _complete_units(sentence: Sentence, mentions: list[Mention], settings: Settings) -> None:
    limits = [mention.first for mention in mentions[1:]] + [len(sentence.tokens)]
    for mention, limit in zip(mentions, limits, strict=False):
        read_age(sentence, mention, settings.catalogue)
        read_noun_unit(sentence, mention, limit, settings.catalogue)
        read_rates(sentence, mention, limit, settings.catalogue)
    if len(mentions) < 2:
        return
    for left, right, limit in zip(mentions, mentions[1:], limits[1:], strict=False):
        read_noun_past_share(sentence, left, right, limit)
        read_noun_past_size(sentence, left, right, limit)
        resolve_ones(left, right)
        share_rate(sentence, left, right, settings.catalogue)
        name_counted_rate(sentence, left, right, settings.catalogue)
    share_in_lists(sentence, mentions)


def _read_changes(sentence: Sentence, mentions: list[Mention]) -> None:
    previous = move = None
    for mention in mentions:
        read_bound(sentence, mention, previous.stop if previous else 0)
        read_trend(sentence, mention, previous)
        if previous:
            carry_over(sentence, mention, previous)
        if move:
            carry_over_gap(sentence, mention, move)
        previous, move = mention, mention if mention.role is Role.DELTA else move
