"""Stage 7: finds what each quantity is about, within its own sentence."""

from cqe.concepts.phrases import Phrases
from cqe.concepts.respectively import pair_lists
from cqe.concepts.strategies import STRATEGIES
from cqe.mention import Mention
from cqe.text.sentences import Sentence


def find_concepts(sentence: Sentence, mentions: list[Mention]) -> None:
    phrases = Phrases(sentence, mentions)
    for mention in mentions:
        if not mention.restates:
            _apply_strategies(phrases, mention)
    if any(token.lower == "respectively" for token in sentence.tokens):
        pair_lists(phrases, mentions)
    for mention in mentions:
        if mention.restates and mention.restates.concept:
            mention.concept = mention.restates.concept
            mention.rules.append("concept.restated")


def _apply_strategies(phrases: Phrases, mention: Mention) -> None:
    for name, strategy in STRATEGIES.items():
        if words := strategy(phrases, mention):
            mention.concept = phrases.whole_words(words)
            mention.rules.append(name)
            return
