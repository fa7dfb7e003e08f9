"""Strategies that find a concept among the arguments of a verb. Each gives its words, or none."""

from cqe.concepts.clauses import child_of, top_token
from cqe.concepts.context import Context
from cqe.lexicon import word_set
from cqe.lexicon.concepts import MEASURE_NOUNS
from cqe.results import Trend
from cqe.text.tokens import Token

_PLACE_LINKS = word_set("at in on for to")
_GAP_OPENERS = word_set(", ; and but while")
_PERSONS = word_set("i we you he she")
# How many tokens may lie between a quantity and the place or purpose that it is for.
_REACH = 4


def changed_object(context: Context) -> list[Token]:
    """What moved and whose it is, in "The bank cut its rate by 25 bps"."""
    phrases, mention = context.phrases, context.mention
    if mention.trend is Trend.NONE and context.sentence.word(mention.lead - 1) != "to":
        return []
    changed = child_of(context.verb, "dobj") if context.verb else None
    if changed is None or not phrases.is_name(changed) or changed.index > mention.first:
        return []
    return phrases.of(changed) + context.subject.words


def gapped_subject(context: Context) -> list[Token]:
    """The "Nasdaq" of "The Dow fell 0.5% and the Nasdaq 1.1%", whose verb is left out."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    if not context.earlier or mention.is_count or mention.dimension == "time":
        return []
    last = mention.lead - 1
    if sentence.tag(last) in ("IN", "TO", "RP", "RB"):
        # The link is said again: "gold by $2 and silver by $1".
        links = [sentence.word(other.lead - 1) for other in context.earlier]
        if sentence.word(last) == "of" or sentence.word(last) not in links:
            return []
        last -= 1
    stop = context.earlier[-1].stop
    if last <= stop or not phrases.ends_name(last):
        return []
    first = phrases.around(sentence.tokens[last]).start
    first -= sentence.tag(first - 1) in ("DT", "PRP$")
    has_verb = any(token.tag.startswith("VB") for token in sentence.tokens[stop:first])
    if has_verb or sentence.word(first - 1) not in _GAP_OPENERS:
        return []
    return phrases.content(range(first, last + 1))


def subject(context: Context) -> list[Token]:
    """As in "German DAX fell 0.4 pc"."""
    return [] if context.subject.is_described else context.subject.words


def relative_clause(context: Context) -> list[Token]:
    """As in "maximum investment per person, which is 50000"."""
    return context.subject.words if context.subject.is_described else []


def direct_object(context: Context) -> list[Token]:
    """As in "She bought the bike yesterday for $300"."""
    if context.verb is None or not context.follows_verb or context.mention.dimension == "time":
        return []
    noun = child_of(context.verb, "dobj", "attr")
    is_named = noun and context.phrases.is_name(noun) and noun.lower not in MEASURE_NOUNS
    return context.phrases.of(noun) if noun and is_named else []


def destination(context: Context) -> list[Token]:
    """As in "There are 900 students at the college" and "£680m was spent on cars"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    is_existential = context.verb is not None and child_of(context.verb, "expl") is not None
    if not is_existential and not mention.is_money:
        return []
    first = phrases.end_of(mention)
    for token in sentence.tokens[first : first + _REACH]:
        if token.lower in _PLACE_LINKS and token.dep in ("prep", "dative"):
            chunk = phrases.starting_at(token.index + 1)
            is_named = chunk and sentence.word(chunk.start) not in MEASURE_NOUNS
            return phrases.of(sentence.tokens[chunk.stop - 1]) if chunk and is_named else []
        if not token.tag.startswith(("VB", "MD", "RB")):
            break
    return []


def whole_named_first(context: Context) -> list[Token]:
    """As in "Of the 900 adults polled, 61% agreed"."""
    whole = context.earlier[0] if context.earlier else None
    if whole is None or not whole.is_count or context.mention.is_count:
        return []
    is_fronted = whole.lead <= 2 and context.sentence.word(0) == "of"
    return context.phrases.counted_words(whole) if is_fronted else []


def single_noun(context: Context) -> list[Token]:
    """As in "the scans, at roughly 300 Hz". A count needs none: its unit says what it is about."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    if mention.is_count or mention.dimension in ("time", "age"):
        return []
    if any(token.lower in _PERSONS for token in sentence.tokens):
        return []
    names = [
        token
        for token in sentence.tokens
        if phrases.is_name(token) and token.lower not in MEASURE_NOUNS
    ]
    if not names or top_token(sentence, mention).dep.startswith("nsubj"):
        return []
    chunk = phrases.around(names[0])
    return phrases.content(chunk) if names[-1].index in chunk else []
