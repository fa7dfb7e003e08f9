"""A value that restates or continues the one before: "100 km (60 miles)", "190 points, or 0.6%"."""

from cqe.mention import Mention
from cqe.results import Bound, Role, Trend
from cqe.rules.references import are_comparable
from cqe.text.sentences import Sentence

_RESTATING_LINKS = frozenset({"(", "or", ", or", "( or", "[", "- or", "— or", "/", "( i.e."})
_LISTING_LINKS = frozenset({"and", ",", ", and"})


def carry_over(sentence: Sentence, mention: Mention, previous: Mention) -> None:
    """Give `mention` the bound and trend that it shares with `previous`."""
    if mention.lead - previous.stop > 8:
        return
    link = sentence.phrase(previous.stop, mention.lead)
    if link in _RESTATING_LINKS:
        mention.restates = previous
        is_conversion = mention.dimension == previous.dimension and not mention.is_count
        if link == "(" and is_conversion and mention.bound is Bound.EXACT:
            mention.bound = previous.bound
        # In "2% or $1 lower" the move is named last.
        if previous.trend is Trend.NONE and mention.trend is not Trend.NONE:
            previous.trend, previous.role = mention.trend, mention.role
    elif not _continues_list(sentence, mention, previous, link):
        return
    if mention.trend is Trend.NONE and previous.role is not Role.TRANSITION:
        mention.trend, mention.role = previous.trend, previous.role
        mention.is_governed = previous.is_governed
        if mention.trend is not Trend.NONE:
            mention.rules.append("trend.carried-over")


def _continues_list(sentence: Sentence, mention: Mention, previous: Mention, link: str) -> bool:
    """ "gained 2.1% and 1.4%", "rose 5% in May and 3% in June"."""
    if mention.unit_name != previous.unit_name:
        return False
    if link in _LISTING_LINKS:
        return (
            not sentence.tag(mention.stop).startswith("VB") and sentence.word(mention.stop) != "of"
        )
    between = sentence.tokens[previous.stop : mention.lead]
    return (
        previous.role is Role.DELTA
        and link.endswith(("and", "and by", ","))
        and not any(token.tag.startswith("VB") for token in between)
    )


def carry_over_gap(sentence: Sentence, mention: Mention, move: Mention) -> None:
    """The second move of "The dollar fell 0.3% to 3.47 and the euro 0.4%" has lost its verb."""
    is_alike = mention.unit_name == move.unit_name or (
        mention.is_bare and mention.amount.denominator != 1
    )
    if mention.trend is not Trend.NONE or not is_alike or not are_comparable(move, mention):
        return
    between = sentence.tokens[move.stop : mention.lead]
    has_link = any(token.lower in ("and", ",") for token in between)
    if not has_link or any(token.tag.startswith("VB") for token in between):
        return
    if sentence.tag(mention.lead - 1).startswith(("NN", "CC")) and not (
        sentence.word(mention.stop) == "of" or sentence.tag(mention.stop).startswith(("VB", "NN"))
    ):
        mention.trend, mention.role, mention.is_governed = move.trend, move.role, move.is_governed
        mention.rules.append("trend.carried-over")
