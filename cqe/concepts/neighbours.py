"""Strategies that find a concept beside its quantity. Each gives its words, or none."""

from itertools import takewhile

from cqe.concepts.clauses import is_within
from cqe.concepts.context import Context
from cqe.concepts.phrases import Phrases
from cqe.lexicon import word_set
from cqe.lexicon.concepts import EXTENTS, MEASURE_NOUNS, OWNING_VERBS
from cqe.lexicon.function_words import FUNCTION_WORDS
from cqe.lexicon.trends import ARRIVING_VERBS, MOVE_NOUNS, PARTICLES
from cqe.results import Role, Trend
from cqe.text.tokens import Token

_LABEL_MARKS = word_set(": = ( - – —")
_KEYWORDS = word_set("of at for worth with under over aged younger older above below north")
_DETERMINER_TAGS = ("DT", "PRP$")
# A thing "on sale for $5" is what costs five dollars.
_STATES = ("on sale", "for sale", "on offer", "on the market", "on track", "on course", "in line")
_NO_NOUNS = FUNCTION_WORDS | EXTENTS | word_set("last next due")


def aged_person(context: Context) -> list[Token]:
    """The newspapers' "Ann Lee, 44,"."""
    mention = context.mention
    is_bare_age = mention.dimension == "age" and mention.stop == mention.value_stop
    if not is_bare_age or context.sentence.word(mention.first - 1) != ",":
        return []
    return _name_at(context.phrases, mention.first - 2)


def _name_at(phrases: Phrases, index: int) -> list[Token]:
    """The words of the name that ends at `index`, if one does."""
    if not phrases.ends_name(index):
        return []
    return phrases.content(phrases.around(phrases.sentence.tokens[index]))


def modified_noun(context: Context) -> list[Token]:
    """As in "a 6kW electric motor" and "a 3% drop in sales"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    is_move = mention.is_governed or (
        mention.role is Role.LEVEL and mention.trend is not Trend.NONE
    )
    if is_move or mention.sign or (mention.is_count and not mention.is_attribute):
        return []
    index = phrases.end_of(mention)
    index += sentence.is_hyphen(index)
    if sentence.tag(index) in _DETERMINER_TAGS or sentence.word(index) == "worth":
        return []
    has_article = sentence.tag(mention.lead - 1) in (*_DETERMINER_TAGS, "POS")
    chunk = phrases.starting_at(index)
    if not chunk:
        return _mistagged_noun(context, index) if has_article else []
    noun = sentence.tokens[chunk.stop - 1]
    number = sentence.tokens[mention.numeral.first]
    opens_clause = noun.dep.startswith("nsubj") and not is_within(number, noun)
    if opens_clause and not has_article and mention.lead > 0:
        return []
    words = [word for word in phrases.of(noun) if word.lower not in EXTENTS]
    return words and words + (_named_before(context, noun) or _owner(context, words))


def _mistagged_noun(context: Context, index: int) -> list[Token]:
    """After "his £45m" a noun must come, though "move" may be tagged as a verb."""
    sentence = context.sentence
    if sentence.tag(index) not in ("VB", "VBP", "JJ") or sentence.word(index) in _NO_NOUNS:
        return []
    words = [sentence.tokens[index]]
    return words + _owner(context, words)


def _named_before(context: Context, noun: Token) -> list[Token]:
    """The "Ann Lee" of "Ann Lee, a 50-year-old nurse"."""
    is_named = noun.dep == "appos" and noun.head.tag == "NNP" and noun.head.index < noun.index
    return context.phrases.of(noun.head) if is_named else []


def _owner(context: Context, words: list[Token]) -> list[Token]:
    """The subject, where the thing that `words` name comes soon after its verb, and so is its."""
    if context.verb is None:
        return []
    subject = context.subject.words
    if not subject:
        return []
    if context.verb.index < words[0].index:
        is_near = _links_between(context, context.verb, words[0]) <= 1 + (len(words) == 1)
        return subject if is_near and not context.subject.is_described else []
    # "demand for 5G phones rose", and "With a population of 1.4bn, China is".
    is_fronted = subject[0].index > words[-1].index and context.sentence.word(0) == "with"
    return subject if is_fronted or words[-1] in subject else []


def _links_between(context: Context, verb: Token, noun: Token) -> int:
    """Count the prepositions. Each object of a list is as near to the verb as the first."""
    between = reversed(context.sentence.tokens[verb.index : noun.index])
    return sum(token.tag in ("IN", "TO") for token in takewhile(lambda t: t.tag != "CC", between))


def keyword_after(context: Context) -> list[Token]:
    """As in "13% of the global economy", "64GB of storage" and "$1 billion in gains"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    if mention.substance:
        return mention.substance + context.subject.words
    index = phrases.end_of(mention)
    index += sentence.word(index) == "worth"
    chunk = phrases.starting_at(index + 1) if _is_keyword_after(context, index) else None
    if not chunk:
        return []
    words = phrases.of(sentence.tokens[chunk.stop - 1])
    if context.verb is None or not context.follows_verb:
        return words
    is_owned = sentence.tag(index + 1) == "PRP$" or context.verb.lower in OWNING_VERBS
    is_share = mention.unit_name == "percentage" and sentence.word(index) == "of"
    return words if is_share and not is_owned else words + context.subject.words


def _is_keyword_after(context: Context, index: int) -> bool:
    sentence, mention = context.sentence, context.mention
    word = sentence.word(index)
    if word == "in":
        return mention.is_money and sentence.tag(index + 1) in ("NN", "NNS", "JJ")
    if word == "for":
        is_named = sentence.word(mention.lead - 1) == "of" or mention.trend is not Trend.NONE
        return not is_named and sentence.word(index + 3) != "time"
    return word == "of"


def keyword_before(context: Context) -> list[Token]:
    """As in "a fine of $10m", "carbon levels at 1200 ppm" and "sold the flat for $44m"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    index = mention.lead - 1
    index -= sentence.word(index) in ("a", "an", "the")
    if sentence.word(index) not in _KEYWORDS and sentence.word(mention.lead) in _KEYWORDS:
        index = mention.lead
    keyword = sentence.word(index)
    if (mention.dimension == "age" or keyword in ("worth", "under")) and (
        thing := phrases.owner(index - 1)
    ):
        words = phrases.counted_words(thing)
        return words and words + _owner(context, words)
    if keyword not in _KEYWORDS or sentence.word(index - 1) in ARRIVING_VERBS:
        return []
    if keyword != "of" and mention.is_count and not _is_feature(context, index):
        return []
    if sentence.phrase(index - 3, index).endswith(_STATES):
        return []
    last = index - 1
    if keyword == "for" and mention.is_money:
        last = _past_features(phrases, last)
    words = _measured_words(phrases, last) if phrases.ends_name(last) else []
    if not words:
        return []
    # "with carbon levels at 1200 ppm" is a clause of its own.
    is_clause = keyword == "at" and sentence.word(words[0].index - 1) == "with"
    return words if is_clause else words + _owner(context, words)


def _is_feature(context: Context, keyword: int) -> bool:
    """As in "firms with 10 employees", but not "left the game with 10 points"."""
    token = context.sentence.tokens[keyword]
    return token.lower == "with" and token.head.index == keyword - 1 and not context.follows_verb


def _past_features(phrases: Phrases, last: int) -> int:
    """In "phones with 64GB of storage for $330", the price is that of the phones."""
    for index in range(last - 1, max(last - 8, 0), -1):
        if phrases.sentence.word(index) == "with" and phrases.ends_name(index - 1):
            return index - 1
        if phrases.sentence.tag(index).startswith("VB"):
            break
    return last


def _measured_words(phrases: Phrases, last: int) -> list[Token]:
    """The phrase that ends at `last`, unless it is only "a total" or "an average"."""
    sentence = phrases.sentence
    noun = _measured_noun(phrases, sentence.tokens[last])
    words = phrases.of(noun)
    if noun.lower not in MEASURE_NOUNS or len(words) != 1:
        return words
    # "earnings in the range of $3"
    outer = noun.index - 3
    is_bridged = sentence.phrase(outer + 1, noun.index) == "in the" and phrases.ends_name(outer)
    return phrases.of(sentence.tokens[outer]) if is_bridged else []


def _measured_noun(phrases: Phrases, nearest: Token) -> Token:
    """In "a drop in sales of 5%" and "the price of oil at $80", the phrase starts further back."""
    sentence, noun = phrases.sentence, nearest
    for _ in range(2):
        index = phrases.around(noun).start - 1
        index -= sentence.tag(index) in _DETERMINER_TAGS
        if index < 1 or not phrases.is_name(outer := sentence.tokens[index - 1]):
            break
        link = sentence.word(index)
        if link != "of" and not (link in ("in", "for") and outer.lower in MOVE_NOUNS):
            break
        noun = outer
    return noun


def measured_before(context: Context) -> list[Token]:
    """As in "a pit 2 m deep" and "a boy about nine years old"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    is_extent = sentence.word(mention.stop) in EXTENTS or sentence.word(mention.stop - 1) == "old"
    return _name_at(phrases, mention.lead - 1) if is_extent else []


def possessor(context: Context) -> list[Token]:
    """As in "the farm's 277 turbines"."""
    mark = context.mention.lead - 1
    if context.sentence.tag(mark) != "POS" or not context.phrases.ends_name(mark - 1):
        return []
    chunk = context.phrases.around(context.sentence.tokens[mark - 1])
    return context.phrases.content(range(chunk.start, mark))


def label(context: Context) -> list[Token]:
    """The tickers' and lists' "Dow +0.2%", "WBC 11.2", "Flour: 500 g" and "Unite, down 68p"."""
    phrases, sentence, mention = context.phrases, context.sentence, context.mention
    index = mention.lead - 1
    if sentence.word(index) in PARTICLES:
        has_comma = sentence.word(index - 1) in (",", "(")
        index -= 1 + has_comma
        is_marked = not has_comma or sentence.tag(index).startswith("NNP")
    else:
        is_marked = sentence.word(index) in _LABEL_MARKS
        index -= is_marked
    written = sentence.written(index)
    has_symbol = is_marked or (
        mention.lead < mention.first and not sentence.word(mention.lead)[0].isalnum()
    )
    if has_symbol and len(written) == 1 and written.isalpha() and not phrases.owner(index):
        return [sentence.tokens[index]]
    is_listed = sentence.tag(index) == "NNP" and _opens_entry(context, index)
    if not (has_symbol or mention.sign or written.isupper() or is_listed) and context.verb:
        return []
    if not phrases.ends_name(index):
        return []
    noun = _measured_noun(phrases, sentence.tokens[index])
    return [word for word in phrases.of(noun) if word.index <= index]


def _opens_entry(context: Context, index: int) -> bool:
    """Whether the name at `index` follows a colon or a semicolon: "Movers: Tesco 232p"."""
    first = context.phrases.around(context.sentence.tokens[index]).start
    return context.sentence.word(first - 1) in (":", ";")
