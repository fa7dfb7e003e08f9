"""Stage 5: drops the numbers that their neighbours or the parse show to be no quantity."""

from cqe.filters.codes import (
    is_code,
    is_decade,
    is_glued_to_letters,
    is_in_formula,
    is_out_of_range,
)
from cqe.filters.idioms import is_empty_fraction, is_pronoun_one, is_set_phrase
from cqe.filters.labels import drop_hyphenated_names, drop_labels
from cqe.filters.names import is_part_of_name
from cqe.filters.scores import drop_scores
from cqe.filters.years import drop_years
from cqe.mention import Mention
from cqe.text.sentences import Sentence


def drop_by_neighbours(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Runs on single amounts, before any ambiguous unit costs a call to the classifier."""
    for drop in (drop_hyphenated_names, drop_labels, drop_years):
        mentions = drop(sentence, mentions)
    return [
        mention
        for mention in mentions
        if not (
            is_code(sentence, mention)
            or is_in_formula(sentence, mention)
            or is_decade(sentence, mention)
            or is_empty_fraction(sentence, mention)
            or is_set_phrase(sentence, mention)
        )
    ]


def drop_by_shape(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Runs once units are settled and ranges joined."""
    return [
        mention
        for mention in drop_scores(sentence, mentions)
        if not (is_glued_to_letters(sentence, mention) or is_out_of_range(mention))
    ]


def drop_by_syntax(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Runs on the parsed sentence."""
    return [
        mention
        for mention in mentions
        if not (is_part_of_name(sentence, mention) or is_pronoun_one(sentence, mention))
    ]
