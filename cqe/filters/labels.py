"""Numbers that the word before turns into a label: "Figure 3", "stage 2", "COVID-19"."""

from cqe.lexicon.inflection import looks_plural
from cqe.lexicon.labels import LABELS, ORDINARY_LABELS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES, HYPHENS

_LIST_LINKS = frozenset({",", "and", ", and", "or", "to", "through", "&", "/", *DASHES})
_QUANTITY_PREFIXES = frozenset(
    "sub under over above below minus plus near then now a an to by and or x about than".split()
)
_DETERMINERS = frozenset("a an each every per this that last next one another".split())


def drop_hyphenated_names(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Drop "F-16" and "mid-2019", but keep "sub-7 nm" and the second end of "5mg-10mg"."""
    kept: list[Mention] = []
    for mention in mentions:
        hyphen = mention.first - 1
        word = sentence.word(hyphen - 1)
        is_name = (
            sentence.word(hyphen) in HYPHENS
            and sentence.is_hyphen(hyphen)
            and word[0].isalpha()
            and word not in _QUANTITY_PREFIXES
            and not (kept and kept[-1].stop == hyphen)
            and not mention.is_money
            and mention.unit_name != "percentage"
            and not (mention.unit and len(word) > 3 and sentence.written(hyphen - 1).islower())
        )
        if not is_name:
            kept.append(mention)
    return kept


def drop_labels(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Drop "Table 2", and the rest of its list in "Tables 2, 3 and 5"."""
    kept = []
    label: Mention | None = None
    for mention in mentions:
        is_listed = (
            label is not None
            and mention.first - label.value_stop <= 3
            and sentence.phrase(_label_stop(sentence, label), mention.first) in _LIST_LINKS
            and _continues_list(sentence, label, mention)
        )
        if mention.is_plain and (is_listed or _follows_label(sentence, mention)):
            label = mention
        else:
            label = None
            kept.append(mention)
    return kept


def _label_stop(sentence: Sentence, label: Mention) -> int:
    """Past the letter of "2b"."""
    stop = label.value_stop
    return stop + (sentence.is_glued(stop) and sentence.word(stop).isalpha())


def _continues_list(sentence: Sentence, label: Mention, mention: Mention) -> bool:
    if sentence.word(label.value_stop) in DASHES:
        return True
    return mention.amount > label.amount and not _counts_things(sentence, mention)


def _counts_things(sentence: Sentence, mention: Mention) -> bool:
    return looks_plural(sentence.word(mention.stop)) or sentence.word(mention.stop) == "of"


def _follows_label(sentence: Sentence, mention: Mention) -> bool:
    index = mention.first - 1
    index -= sentence.word(index) in (".", "#", ":") and sentence.word(index - 1) in _CODE_LABELS
    word = sentence.word(index).removesuffix(".")
    if word not in LABELS:
        return False
    written = sentence.written(index)
    if word == "no" and mention.numeral.form is Form.WORDS:
        return False
    if word not in ORDINARY_LABELS or (written != word and index > 0):
        return True
    if sentence.word(index - 1) in _DETERMINERS and sentence.word(mention.stop).isalpha():
        return sentence.word(index - 1) in ("a", "an") and word not in (
            "day",
            "week",
            "month",
            "year",
        )
    is_list = looks_plural(word) and sentence.word(mention.stop) in _LIST_LINKS
    if looks_plural(word) and not is_list:
        return False
    return mention.amount.denominator == 1 and not _counts_things(sentence, mention)


_CODE_LABELS = frozenset(
    "no p pp v fig sku zip id isbn ref tel phone fax ext pin code model".split()
)
