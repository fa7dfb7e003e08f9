"""The ways to find a concept. Each gives its words, or none."""

from itertools import takewhile

from cqe.concepts.clauses import child_of, is_within, top_token, verb_of
from cqe.concepts.phrases import Phrases
from cqe.concepts.subjects import find_subject
from cqe.lexicon import word_set
from cqe.lexicon.concepts import EXTENTS, MEASURE_NOUNS, OWNING_VERBS
from cqe.lexicon.trends import ARRIVING_VERBS, MOVE_NOUNS, PARTICLES
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.tokens import Token

_LABEL_MARKS = word_set(": = ( - – —")
_KEYWORDS = word_set("of at for worth with under over aged")
_DETERMINER_TAGS = ("DT", "PRP$")
_COPULAS = word_set("is was are were be been 's")


def modified_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "a 6kW electric motor" and "a 3% drop in sales"."""
    sentence = phrases.sentence
    is_move = mention.is_governed or (
        mention.role is Role.LEVEL and mention.trend is not Trend.NONE
    )
    if is_move or mention.sign or (mention.is_count and not mention.is_attribute):
        return []
    index = phrases.end_of(mention)
    index += sentence.is_hyphen(index)
    chunk = phrases.starting_at(index) if sentence.tag(index) not in _DETERMINER_TAGS else None
    if not chunk:
        return []
    noun = sentence.tokens[chunk.stop - 1]
    number = sentence.tokens[mention.numeral.first]
    opens_clause = noun.dep.startswith("nsubj") and not is_within(number, noun)
    if opens_clause and sentence.tag(mention.lead - 1) not in (*_DETERMINER_TAGS, "POS", ""):
        return []
    words = [word for word in phrases.of(noun) if word.lower not in EXTENTS]
    return words and words + _owner(phrases, mention, words)


def _owner(phrases: Phrases, mention: Mention, words: list[Token]) -> list[Token]:
    """The subject, where the thing that `words` name comes after its verb and so belongs to it."""
    verb = verb_of(phrases.sentence, mention)
    if verb is None:
        return []
    if verb.index > words[0].index:
        # The "demand" of "demand for 5G phones rose".
        whole = find_subject(phrases, mention).words
        return whole if words[-1] in whole else []
    between = phrases.sentence.tokens[verb.index : words[0].index]
    # Each object of a list is as near to the verb as the first.
    between = list(takewhile(lambda token: token.tag != "CC", reversed(between)))
    is_far = sum(token.tag in ("IN", "TO") for token in between) > 1 + (len(words) == 1)
    if is_far or (verb.lower in _COPULAS and len(between) > 4):
        return []
    subject = find_subject(phrases, mention)
    return [] if subject.is_described else subject.words


def keyword_after(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "13% of the global economy", "64GB of storage" and "$1 billion in gains"."""
    if mention.substance:
        return mention.substance + find_subject(phrases, mention).words
    sentence, index = phrases.sentence, phrases.end_of(mention)
    index += sentence.word(index) == "worth"
    chunk = phrases.starting_at(index + 1) if _is_keyword_after(phrases, mention, index) else None
    if not chunk:
        return []
    words = phrases.of(sentence.tokens[chunk.stop - 1])
    verb = verb_of(sentence, mention)
    if verb is None or verb.index > mention.first:
        return words
    is_owned = sentence.tag(index + 1) == "PRP$" or verb.lower in OWNING_VERBS
    is_share = mention.unit_name == "percentage" and sentence.word(index) == "of"
    return words if is_share and not is_owned else words + find_subject(phrases, mention).words


def _is_keyword_after(phrases: Phrases, mention: Mention, index: int) -> bool:
    word = phrases.sentence.word(index)
    if word == "in":
        return mention.is_money and phrases.sentence.tag(index + 1) in ("NN", "NNS", "JJ")
    is_named = phrases.sentence.word(mention.lead - 1) == "of" or mention.trend is not Trend.NONE
    return word == "of" or (word == "for" and not is_named)


def keyword_before(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "a fine of $10m", "carbon levels at 1200 ppm" and "sold the flat for $44m"."""
    sentence, index = phrases.sentence, mention.lead - 1
    index -= sentence.word(index) in ("a", "an", "the")
    if sentence.word(index) not in _KEYWORDS and sentence.word(mention.lead) in _KEYWORDS:
        index = mention.lead
    keyword = sentence.word(index)
    if keyword not in _KEYWORDS or not phrases.ends_name(index - 1):
        return []
    if sentence.word(index - 1) in ARRIVING_VERBS or (keyword != "of" and mention.is_count):
        return []
    noun = _measured_noun(phrases, sentence.tokens[index - 1])
    words = phrases.of(noun)
    if noun.lower in MEASURE_NOUNS and len(words) == 1:
        # "earnings in the range of $3"
        is_bridged = sentence.phrase(noun.index - 2, noun.index) == "in the"
        outer = noun.index - 3
        words = (
            phrases.of(sentence.tokens[outer]) if is_bridged and phrases.ends_name(outer) else []
        )
    if not words:
        return []
    # "with carbon levels at 1200 ppm" is a clause of its own.
    is_clause = keyword == "at" and sentence.word(phrases.around(noun).start - 1) == "with"
    return words if is_clause else words + _owner(phrases, mention, words)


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


def label(phrases: Phrases, mention: Mention) -> list[Token]:
    """The tickers' and lists' "Dow +0.2%", "WBC 11.2", "Flour: 500 g" and "Unite, down 68p"."""
    sentence, index = phrases.sentence, mention.lead - 1
    is_listed_move = sentence.word(index) in PARTICLES and sentence.word(index - 1) == ","
    if is_listed_move and sentence.tag(index - 2).startswith("NNP"):
        index, is_marked = index - 2, True
    else:
        is_marked = sentence.word(index) in _LABEL_MARKS
        index -= is_marked
    written = sentence.written(index)
    has_symbol = is_marked or (
        not sentence.word(mention.lead)[0].isalnum() and mention.lead < mention.first
    )
    if has_symbol and len(written) == 1 and written.isalpha() and not phrases.owner(index):
        return [sentence.tokens[index]]
    if not phrases.ends_name(index):
        return []
    if not (has_symbol or mention.sign or written.isupper()) and verb_of(sentence, mention):
        return []
    noun = _measured_noun(phrases, sentence.tokens[index])
    return [word for word in phrases.of(noun) if word.index <= index]


def changed_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """What moved and whose it is, in "The bank cut its rate by 25 bps"."""
    sentence = phrases.sentence
    if mention.trend is Trend.NONE and sentence.word(mention.lead - 1) != "to":
        return []
    verb = verb_of(sentence, mention)
    changed = child_of(verb, "dobj") if verb else None
    if changed is None or not phrases.is_name(changed) or changed.index > mention.first:
        return []
    return phrases.of(changed) + find_subject(phrases, mention).words


def subject(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "German DAX fell 0.4 pc"."""
    found = find_subject(phrases, mention)
    return [] if found.is_described else found.words


def relative_clause(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "maximum investment per person, which is 50000"."""
    found = find_subject(phrases, mention)
    return found.words if found.is_described else []


def direct_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "She bought the bike yesterday for $300"."""
    verb = verb_of(phrases.sentence, mention)
    if verb is None or verb.index > mention.first or mention.dimension == "time":
        return []
    noun = child_of(verb, "dobj", "attr")
    is_named = noun and phrases.is_name(noun) and noun.lower not in MEASURE_NOUNS
    return phrases.of(noun) if noun and is_named else []


def single_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """As in "the scans, at roughly 300 Hz". A count needs none: its unit says what it is about."""
    sentence = phrases.sentence
    if mention.is_count or mention.dimension == "time":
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
