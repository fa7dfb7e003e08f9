"""Stage 7: finds what each quantity is about, within its own sentence."""

from cqe.concepts.phrases import Phrases
from cqe.concepts.respectively import pair_lists
from cqe.concepts.strategies import STRATEGIES, has_no_concept
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence


def find_concepts(sentence: Sentence, mentions: list[Mention]) -> None:
    phrases = Phrases(sentence, mentions)
    previous = None
    for mention in mentions:
        if previous and previous.concept and _continues(sentence, previous, mention):
            mention.concept = previous.concept
            mention.rules.append("concept.carried-over")
        elif not has_no_concept(phrases, mention):
            _apply_strategies(phrases, mention)
        previous = mention
    if any(token.lower == "respectively" for token in sentence.tokens):
        pair_lists(phrases, mentions)


def _continues(sentence: Sentence, previous: Mention, mention: Mention) -> bool:
    """Whether both tell of one thing: "100 km (60 miles)", "rose 2% to $58", "$84 from $89"."""
    if mention.restates:
        return sentence.word(mention.stop) != "of"
    if mention.lead - previous.stop > 8:
        return False
    if previous.role is Role.DELTA and mention.role is Role.LEVEL and mention.trend is not Trend.NONE:
        return not any(token.tag in ("VBD", "VBZ", "CC") for token in sentence.tokens[previous.stop : mention.lead])
    link = sentence.phrase(previous.stop, mention.lead)
    if link.endswith(("from", "compared with", "compared to", "versus", "vs", "vs.")):
        return mention.unit_name == previous.unit_name
    return link in (", up", ", down", "up", "down", "x", "×", "/") and (mention.role is Role.DELTA or len(link) == 1)


def _apply_strategies(phrases: Phrases, mention: Mention) -> None:
    for name, strategy in STRATEGIES.items():
        if words := strategy(phrases, mention):
            mention.concept = phrases.whole_words(words)
            mention.rules.append(name)
            return
