"""Numbers that the word before turns into a label: "Figure 3", "stage 2", "COVID-19"."""

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.inflection import looks_plural
from cqe.lexicon.labels import CODE_LABELS, LABELS, NUMBERED_NAMES, ORDINARY_LABELS
from cqe.mention import Mention
from cqe.numbers.numeral import Form
from cqe.text.sentences import Sentence
from cqe.text.tokens import DASHES

_LIST_LINKS = phrase_set(", | and | , and | or | to | through | & | /") | DASHES
_QUANTITY_PREFIXES = word_set("sub minus plus near then now a an to by of for in and or x than")
_AGE_CLASS_PREFIXES = word_set("under over")
# "a day 5 people came" has no label, where "a type 2 error" has.
_DETERMINERS = word_set("each every per this that last next one another")
_PERIODS = word_set("day week month year")
_STAGES = word_set("day week round stage phase part season game lap step page line")


def drop_hyphenated_names(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Drop "F-16" and "mid-2019", but keep "sub-7 nm" and the second end of "5mg-10mg"."""
    kept: list[Mention] = []
    for mention in mentions:
        ends_range = kept and kept[-1].stop == mention.first - 1
        if ends_range or not _is_hyphenated_name(sentence, mention):
            kept.append(mention)
    return kept


def _is_hyphenated_name(sentence: Sentence, mention: Mention) -> bool:
    dash = mention.first - 1
    prefix = sentence.written(dash - 1)
    has_en_dash = sentence.word(dash) == "–" and prefix.isupper() and sentence.is_glued(dash)
    if not sentence.is_hyphen(dash) and not has_en_dash:
        return False
    if not prefix[0].isalpha() or prefix.lower() in _QUANTITY_PREFIXES:
        return False
    if mention.is_money or mention.unit_name == "percentage":
        return False
    is_word = (len(prefix) > 3 and prefix.islower()) or prefix.lower() in _AGE_CLASS_PREFIXES
    return not (mention.unit and is_word)


def drop_labels(sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
    """Drop "Table 2", and the rest of its list in "Tables 2, 3 and 5"."""
    kept = []
    label: Mention | None = None
    for mention in mentions:
        is_label = _could_be_label(sentence, mention) and (
            _follows_label(sentence, mention) or _continues_list(sentence, label, mention)
        )
        label = mention if is_label else None
        if not is_label:
            kept.append(mention)
    return kept


def _could_be_label(sentence: Sentence, mention: Mention) -> bool:
    """The "A" of "Figure 4A" is no ampere."""
    if mention.is_plain:
        return True
    is_short = mention.stop == mention.first + 2 and mention.amount.denominator == 1
    return is_short and _has_letter(sentence, mention) and mention.amount < 20


def _has_letter(sentence: Sentence, mention: Mention) -> bool:
    letter = sentence.word(mention.value_stop)
    return len(letter) == 1 and letter.isalpha() and sentence.is_glued(mention.value_stop)


def _continues_list(sentence: Sentence, label: Mention | None, mention: Mention) -> bool:
    if label is None or mention.first - label.value_stop > 3:
        return False
    link = sentence.phrase(label.value_stop + _has_letter(sentence, label), mention.first)
    if link not in _LIST_LINKS or (mention.unit and not _has_letter(sentence, label)):
        return False
    if link in DASHES:
        return True
    is_alike = (mention.amount.denominator == 1) == (label.amount.denominator == 1)
    is_next = label.amount <= mention.amount <= label.amount * 4 + 10
    return is_alike and is_next and not _precedes_counted_noun(sentence, mention)


def _precedes_counted_noun(sentence: Sentence, mention: Mention) -> bool:
    return looks_plural(sentence.word(mention.stop)) or sentence.word(mention.stop) == "of"


def _follows_label(sentence: Sentence, mention: Mention) -> bool:
    index = mention.first - 1
    if sentence.word(index) in (".", "#", ":") and sentence.word(index - 1) in CODE_LABELS:
        index -= 1
    word = sentence.word(index).removesuffix(".")
    if word in NUMBERED_NAMES or sentence.phrase(index - 2, index) == "& poor":
        return mention.amount.denominator == 1 and mention.amount <= 3000
    if word not in LABELS or (word in CODE_LABELS and mention.numeral.form is Form.WORDS):
        return False
    if word in ("p", "v") and sentence.word(index + 1) != ".":
        return False
    if word not in ORDINARY_LABELS or not sentence.written(index).islower():
        return True
    # "will top 700B" has a unit, where "page 5 in the book" only seems to.
    has_unit = mention.unit or (mention.open_unit and "none" not in mention.open_unit.senses[:1])
    return not has_unit and _labels_ordinary_noun(sentence, mention, word)


def _labels_ordinary_noun(sentence: Sentence, mention: Mention, noun: str) -> bool:
    determiner, following = sentence.word(mention.first - 2), sentence.word(mention.stop)
    is_adverbial = determiner in _DETERMINERS or (determiner in ("a", "an") and noun in _PERIODS)
    if is_adverbial and following.isalpha():
        return False
    if looks_plural(noun) and following not in _LIST_LINKS:
        return False
    # "day five of the strike"
    is_part = following == "of" and noun in _STAGES
    return mention.amount.denominator == 1 and (
        is_part or not _precedes_counted_noun(sentence, mention)
    )
