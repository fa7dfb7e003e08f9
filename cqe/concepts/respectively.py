"""Pairs two lists: "Apple and Microsoft gained 2.1% and 1.4%, respectively"."""

from collections.abc import Iterator

from cqe.concepts.phrases import Phrases, child_of
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token


def pair_lists(phrases: Phrases, mentions: list[Mention]) -> None:
    """Give each value of a list the item in the same place of the nearest list of that length."""
    for values in _value_lists(phrases.sentence, mentions):
        candidates = [items for items in _name_lists(phrases) if len(items) == len(values)]
        if not candidates:
            continue
        shared = values[0].concept
        items = min(
            candidates, key=lambda c: (c[0] not in shared, abs(c[0].index - values[0].first))
        )
        own = [_own_words(phrases, items, place) for place in range(len(items))]
        common = [token for token in shared if not any(token in words for words in own)]
        for value, words in zip(values, own, strict=True):
            value.concept = phrases.whole_words(common + words)
            value.rules.append("concept.respectively")


def _value_lists(sentence: Sentence, mentions: list[Mention]) -> Iterator[list[Mention]]:
    run: list[Mention] = []
    for mention in mentions:
        if mention.restates:
            continue
        link = sentence.word(mention.lead - 1)
        if run and link in (",", "and") and _ends_just_before(mentions, run[-1], mention):
            run.append(mention)
            if link == "and":
                yield run
                run = []
        else:
            run = [mention]


def _ends_just_before(mentions: list[Mention], earlier: Mention, mention: Mention) -> bool:
    stop = max(m.stop for m in mentions if m is earlier or m.restates is earlier)
    return mention.lead - stop <= 3


def _name_lists(phrases: Phrases) -> Iterator[list[Token]]:
    for token in phrases.sentence.tokens:
        if token.dep != "conj" and token.tag.startswith(("NN", "JJ")) and not phrases.owner(token):
            items = [token]
            while following := child_of(items[-1], "conj"):
                items.append(following)
            if len(items) > 1:
                yield items


def _own_words(phrases: Phrases, items: list[Token], place: int) -> list[Token]:
    """An item's phrase, less the items that hang under it."""
    words = phrases.of(items[place])
    later = phrases.of(items[place + 1]) if place + 1 < len(items) else []
    return [token for token in words if token not in later]
