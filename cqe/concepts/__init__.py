"""Stage 8: finds what each quantity is about, within its own sentence."""

from collections.abc import Callable
from itertools import pairwise

from cqe.concepts import arguments, neighbours
from cqe.concepts.context import Context
from cqe.concepts.contrasts import add_contrasts
from cqe.concepts.phrases import Phrases
from cqe.concepts.respectively import pair_lists
from cqe.lexicon import phrase_set
from cqe.lexicon.trends import MOVE_NOUNS
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

# In order of priority.
_STRATEGIES: dict[str, Callable[[Context], list[Token]]] = {
    "concept.aged-person": neighbours.aged_person,
    "concept.modified-noun": neighbours.modified_noun,
    "concept.keyword-after": neighbours.keyword_after,
    "concept.gapped-subject": arguments.gapped_subject,
    "concept.changed-object": arguments.changed_object,
    "concept.keyword-before": neighbours.keyword_before,
    "concept.measured-before": neighbours.measured_before,
    "concept.possessor": neighbours.possessor,
    "concept.label": neighbours.label,
    "concept.subject": arguments.subject,
    "concept.relative-clause": arguments.relative_clause,
    "concept.direct-object": arguments.direct_object,
    "concept.destination": arguments.destination,
    "concept.whole": arguments.whole_named_first,
    "concept.single-noun": arguments.single_noun,
}
_REMEMBERED = 3
_COMPARISONS = ("from", "compared with", "compared to", "versus", "vs", "vs.")
_MOVE_LINKS = phrase_set(", up | , down | up | down")
_LIST_LINKS = phrase_set(", | and | , and")
_PAIR_LINKS = phrase_set("x | × | / | by")


def find_concepts(sentence: Sentence, mentions: list[Mention]) -> None:
    phrases = Phrases(sentence, mentions)
    for position, mention in enumerate(mentions):
        earlier = mentions[max(position - _REMEMBERED, 0) : position]
        previous = earlier[-1] if earlier else None
        if previous and previous.concept and _continues(sentence, previous, mention):
            _carry_over(previous, mention)
        elif not _stands_alone(context := Context(phrases, mention, earlier)):
            _apply_strategies(context)
            if previous and not mention.concept and _is_alike(previous, mention):
                _carry_over(previous, mention)
    if len(mentions) > 1:
        _share_along_lists(mentions)
        add_contrasts(phrases, mentions)
        if "respectively" in [token.lower for token in sentence.tokens]:
            pair_lists(phrases, mentions)


def _carry_over(donor: Mention, mention: Mention) -> None:
    if donor.concept:
        mention.concept = donor.concept
        if donor.role is Role.DELTA and mention.role is Role.LEVEL:
            # After "a 9% plunge in profit to $4m", four million is the profit and not the plunge.
            named = [word for word in donor.concept if word.lower not in MOVE_NOUNS]
            mention.concept = named or donor.concept
        mention.rules.append("concept.carried-over")


def _is_alike(previous: Mention, mention: Mention) -> bool:
    """The second share of "62% of voters agree and 21% do not" is of voters too."""
    is_listed = mention.lead - previous.stop <= 1
    return (previous.dimension == mention.dimension != "" or is_listed) and not mention.is_count


def _share_along_lists(mentions: list[Mention]) -> None:
    """In "5, 10 and 20 mg of zinc", what the last value names goes for all that borrow its unit."""
    for mention, following in reversed(list(pairwise(mentions))):
        borrows = mention.unit and mention.unit.shared and mention.unit.first > mention.stop
        if borrows and following.first - mention.stop <= 2:
            _carry_over(following, mention)


def _continues(sentence: Sentence, previous: Mention, mention: Mention) -> bool:
    """Whether both tell of one thing: "100 km (60 miles)", "rose 2% to $58", "$84 from $89"."""
    if mention.restates:
        return sentence.word(mention.stop) != "of"
    if mention.lead - previous.stop > 8:
        return False
    link = sentence.phrase(previous.stop, mention.lead)
    if mention.dimension == previous.dimension == "age" and link in _LIST_LINKS:
        return True
    if mention.role is Role.DELTA:
        return link in _MOVE_LINKS or (not link and bool(mention.sign))
    if previous.role is Role.DELTA and mention.trend is not Trend.NONE:
        between = sentence.tokens[previous.stop : mention.lead]
        return not any(token.tag in ("VBD", "VBZ", "VBG", "CC") for token in between)
    return link in _PAIR_LINKS or (
        link.endswith(_COMPARISONS) and mention.unit_name == previous.unit_name
    )


def _stands_alone(context: Context) -> bool:
    """Whether it is about nothing beyond itself, like "one of the best" and "two years later"."""
    sentence, mention = context.sentence, context.mention
    if sentence.word(mention.first) == "one" and sentence.word(mention.first + 1) == "of":
        return True
    if mention.dimension != "time":
        return False
    if sentence.word(mention.stop) in ("ago", "later", "earlier"):
        return True
    if sentence.word(mention.first - 1) not in ("last", "past", "next", "first"):
        return False
    return context.verb is not None and not context.follows_verb


def _apply_strategies(context: Context) -> None:
    for name, strategy in _STRATEGIES.items():
        if words := strategy(context):
            context.mention.concept = context.phrases.whole_words(words)
            context.mention.rules.append(name)
            return
