"""Stage 8: finds what each quantity is about, within its own sentence."""

from collections.abc import Callable
from itertools import pairwise

from cqe.concepts import strategies
from cqe.concepts.clauses import verb_of
from cqe.concepts.phrases import Phrases
from cqe.concepts.respectively import pair_lists
from cqe.lexicon import phrase_set
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

# In order of priority.
_STRATEGIES: dict[str, Callable[[Phrases, Mention], list[Token]]] = {
    "concept.modified-noun": strategies.modified_noun,
    "concept.keyword-after": strategies.keyword_after,
    "concept.changed-object": strategies.changed_object,
    "concept.keyword-before": strategies.keyword_before,
    "concept.label": strategies.label,
    "concept.subject": strategies.subject,
    "concept.relative-clause": strategies.relative_clause,
    "concept.direct-object": strategies.direct_object,
    "concept.single-noun": strategies.single_noun,
}
_COMPARISONS = ("from", "compared with", "compared to", "versus", "vs", "vs.")
_MOVE_LINKS = phrase_set(", up | , down | up | down")
_PAIR_LINKS = phrase_set("x | × | / | by")


def find_concepts(sentence: Sentence, mentions: list[Mention]) -> None:
    phrases = Phrases(sentence, mentions)
    previous = None
    for mention in mentions:
        if previous and previous.concept and _continues(sentence, previous, mention):
            mention.concept = previous.concept
            mention.rules.append("concept.carried-over")
        elif not _stands_alone(sentence, mention):
            _apply_strategies(phrases, mention)
        previous = mention
    _share_along_lists(mentions)
    if len(mentions) > 1 and any(token.lower == "respectively" for token in sentence.tokens):
        pair_lists(phrases, mentions)


def _share_along_lists(mentions: list[Mention]) -> None:
    """In "5, 10 and 20 mg of zinc", what the last value names goes for all that borrow its unit."""
    for mention, following in reversed(list(pairwise(mentions))):
        borrows = mention.unit and mention.unit.shared and mention.unit.first > mention.stop
        if borrows and following.concept and following.first - mention.stop <= 2:
            mention.concept = following.concept
            mention.rules.append("concept.carried-over")


def _continues(sentence: Sentence, previous: Mention, mention: Mention) -> bool:
    """Whether both tell of one thing: "100 km (60 miles)", "rose 2% to $58", "$84 from $89"."""
    if mention.restates:
        return sentence.word(mention.stop) != "of"
    if mention.lead - previous.stop > 8:
        return False
    link = sentence.phrase(previous.stop, mention.lead)
    if mention.role is Role.DELTA:
        return link in _MOVE_LINKS
    if previous.role is Role.DELTA and mention.trend is not Trend.NONE:
        between = sentence.tokens[previous.stop : mention.lead]
        return not any(token.tag in ("VBD", "VBZ", "CC") for token in between)
    return link in _PAIR_LINKS or (
        link.endswith(_COMPARISONS) and mention.unit_name == previous.unit_name
    )


def _stands_alone(sentence: Sentence, mention: Mention) -> bool:
    """Whether it is about nothing beyond itself, like "one of the best" and "two years later"."""
    if sentence.word(mention.first) == "one" and sentence.word(mention.first + 1) == "of":
        return True
    if mention.dimension != "time":
        return False
    if sentence.word(mention.stop) in ("ago", "later", "earlier"):
        return True
    if sentence.word(mention.first - 1) not in ("last", "past", "next", "first"):
        return False
    verb = verb_of(sentence, mention)
    return verb is not None and verb.index > mention.first


def _apply_strategies(phrases: Phrases, mention: Mention) -> None:
    for name, strategy in _STRATEGIES.items():
        if words := strategy(phrases, mention):
            mention.concept = phrases.whole_words(words)
            mention.rules.append(name)
            return
