"""Rates that involve a noun: "3 tablets a day", "$80 per night", "5 tons of ore a year"."""

from cqe.lexicon import phrase_set, word_set
from cqe.mention import Mention
from cqe.rules.noun_phrases import NOUN_TAGS, lemmatise, noun_phrase
from cqe.rules.references import are_comparable
from cqe.text.sentences import Sentence
from cqe.units import Catalogue, Factor, divide, noun_unit, read_denominators

# Nouns for which "a" means "per": after any amount, and after a price.
_OCCASIONS = word_set("night game match season session shift")
_PRICED_NOUNS = word_set("person head piece pop ticket unit bottle box pack user seat")
_FREQUENCIES = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month"} | {
    "yearly": "year",
    "annually": "year",
}

_COMPARING_LINKS = phrase_set(
    "from | , up from | , down from | versus | , versus | compared with | , compared with"
)

_Rate = tuple[tuple[Factor, ...], int]


def read_rates(sentence: Sentence, mention: Mention, limit: int, catalogue: Catalogue) -> None:
    """Divide the unit by each rate that ends before `limit`, where the next mention starts."""
    while unit := mention.unit:
        rate = _next_rate(sentence, mention, limit, catalogue)
        if not rate or rate[1] > limit or len(unit.definition.parts) > 3:
            return
        unit.definition = divide(catalogue, unit.definition, rate[0])
        if unit.stop == mention.stop:
            unit.stop = rate[1]
        mention.stop = rate[1]
        mention.rules.append("unit.rate")


def share_rate(sentence: Sentence, left: Mention, right: Mention, catalogue: Catalogue) -> None:
    """Both prices are rates in "¥668 ($95) a tonne" and in "to $26 a barrel from $22"."""
    if not (left.unit and right.unit and left.is_money and right.is_money):
        return
    link = sentence.phrase(left.stop, min(right.first, left.stop + 4))
    if link == "(" and sentence.word(right.stop) == ")":
        rate = _known_rate(sentence, right.stop + 1, catalogue)
        for mention, unit in ((left, left.unit), (right, right.unit)):
            if rate and not unit.definition.parts:
                unit.definition = divide(catalogue, unit.definition, rate[0])
                mention.rules.append("unit.shared-rate")
    is_rate = left.unit_name.startswith(f"{right.unit_name} per ")
    if is_rate and link in _COMPARING_LINKS and are_comparable(left, right):
        right.unit.definition = left.unit.definition
        right.rules.append("unit.shared-rate")


def name_counted_rate(
    sentence: Sentence, earlier: Mention, mention: Mention, catalogue: Catalogue
) -> None:
    """In "22 burglaries, against 20 per week", the rate is of burglaries."""
    unit = mention.unit
    if not unit or not earlier.unit or not earlier.is_count or earlier.unit.definition.parts:
        return
    # "3 times a day" names what it counts.
    is_unnamed = mention.unit_name.startswith("count per") and sentence.word(unit.first) == "per"
    if is_unnamed and are_comparable(earlier, mention):
        unit.definition = divide(catalogue, earlier.unit.definition, unit.definition.parts[1:])
        unit.shared = True
        mention.rules.append("unit.shared-by-reference")


def _next_rate(
    sentence: Sentence, mention: Mention, limit: int, catalogue: Catalogue
) -> _Rate | None:
    index = mention.stop
    word = sentence.word(index)
    if word in _FREQUENCIES and mention.unit_name == "count":
        return (Factor(catalogue.unit(_FREQUENCIES[word])),), index + 1
    if word == "of" and mention.dimension in ("mass", "volume", "energy", "time"):
        substance = noun_phrase(sentence, index + 1, limit, is_partitive=False)
        rate = _known_rate(sentence, substance[-1].index + 1, catalogue) if substance else None
        mention.substance = substance if rate else []
        return rate
    if word not in ("per", "/", "a", "an", "-"):
        return None
    return _known_rate(sentence, index, catalogue) or _noun_rate(sentence, mention, limit)


def _known_rate(sentence: Sentence, index: int, catalogue: Catalogue) -> _Rate | None:
    end = sentence.tokens[index - 1].end
    rate = read_denominators(catalogue, sentence.text, end, sentence.end)
    return (rate[0], sentence.stop_at(rate[1], index)) if rate else None


def _noun_rate(sentence: Sentence, mention: Mention, limit: int) -> _Rate | None:
    link, index = sentence.word(mention.stop), mention.stop + 1
    if link in ("a", "an"):
        word = sentence.word(index)
        is_rate = (
            (word in _OCCASIONS or (mention.is_money and word in _PRICED_NOUNS))
            and sentence.tag(index + 1) not in NOUN_TAGS
            and sentence.word(index + 1) not in ("ago", "earlier", "later", "-")
        )
    else:
        is_tight_slash = link == "/" and sentence.is_glued(index)
        is_rate = link == "per" or (is_tight_slash and sentence.written(index).islower())
    phrase = noun_phrase(sentence, index, limit, is_partitive=False) if is_rate else []
    noun = next((token for token in phrase if token.tag in NOUN_TAGS), None)
    if noun is None:
        return None
    name = lemmatise(sentence.tokens[index : noun.index + 1])
    return (Factor(noun_unit(name)),), noun.index + 1
