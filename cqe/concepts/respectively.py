"""Pairs two lists: "Apple and Microsoft gained 2.1% and 1.4%, respectively"."""

from collections.abc import Iterator

from cqe.concepts.clauses import child_of
from cqe.concepts.phrases import Phrases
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
        own = [_own_words(phrases, item) for item in items]
        common = [token for token in shared if not any(token in words for words in own)]
        for value, words in zip(values, own, strict=True):
            value.concept = phrases.whole_words(common + words)
            value.rules.append("concept.respectively")
    for mention in mentions:
        if mention.restates and "concept.carried-over" in mention.rules:
            mention.concept = mention.restates.concept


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
        if (
            token.dep != "conj"
            and token.tag.startswith(("NN", "JJ"))
            and not phrases.owner(token.index)
        ):
            items = [token]
            while following := child_of(items[-1], "conj"):
                items.append(following)
            if len(items) > 1:
                yield items


def _own_words(phrases: Phrases, item: Token) -> list[Token]:
    """An item's phrase. In "gross and net margins" it is the modifier alone."""
    words = phrases.of(item)
    conjuncts = [token for token in (item.head, child_of(item, "conj")) if token in words]
    return (
        [item] if any(token.dep == "conj" for token in (item, *conjuncts)) and conjuncts else words
    )
