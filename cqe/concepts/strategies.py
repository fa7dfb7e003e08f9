"""The ways to find a concept, in order of priority. Each gives its words, or none."""

from collections.abc import Callable

from cqe.concepts.clauses import child_of, is_within, top_token, verb_of
from cqe.concepts.phrases import Phrases
from cqe.concepts.subjects import find_subject
from cqe.lexicon.concepts import EXTENTS, MEASURE_NOUNS, OWNING_VERBS
from cqe.lexicon.trends import ARRIVING_VERBS, MOVE_NOUNS, PARTICLES
from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.tokens import Token

_LABEL_MARKS = frozenset({":", "=", "(", "-", "–", "—"})
_KEYWORDS = frozenset("of at for worth with under over aged".split())


def has_no_concept(phrases: Phrases, mention: Mention) -> bool:
    """ "One of the best" and "two years later" are about nothing beyond themselves."""
    sentence = phrases.sentence
    if sentence.word(mention.first) == "one" and sentence.word(mention.first + 1) == "of":
        return True
    if mention.dimension != "time":
        return False
    if sentence.word(mention.stop) in ("ago", "later", "earlier"):
        return True
    verb = verb_of(sentence, mention)
    is_fronted = verb is not None and verb.index > mention.first
    return is_fronted and sentence.word(mention.first - 1) in ("last", "past", "next", "first")


def modified_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "a 6kW electric motor", "a 3% drop in sales"."""
    sentence = phrases.sentence
    index = _skip_to_noun(phrases, mention)
    chunk = phrases.chunk_from(index) if sentence.tag(index) not in ("DT", "PRP$") else None
    if not chunk or (mention.is_count and "unit.attributive-noun" not in mention.rules):
        return []
    if mention.is_governed or mention.sign or (mention.role is Role.LEVEL and mention.trend is not Trend.NONE and sentence.word(mention.lead - 1) == "to"):
        return []
    noun = sentence.tokens[chunk.stop - 1]
    is_new_clause = noun.dep.startswith("nsubj") and not is_within(sentence.tokens[mention.numeral.first], noun)
    if is_new_clause and sentence.tag(mention.lead - 1) not in ("DT", "PRP$", "POS", ""):
        return []
    words = [word for word in phrases.of(noun) if word.lower not in EXTENTS]
    return _with_owner(phrases, mention, noun, words)


def _skip_to_noun(phrases: Phrases, mention: Mention) -> int:
    """Past the "(121ft)-long" of "a 37m (121ft)-long skeleton"."""
    sentence, index = phrases.sentence, mention.stop
    for other in phrases.mentions:
        if other.restates is mention and sentence.word(other.stop) == ")":
            index = other.stop + 1
    return index + sentence.is_hyphen(index)


def _with_owner(phrases: Phrases, mention: Mention, noun: Token, words: list[Token]) -> list[Token]:
    """Add the subject where `noun` is something that it has or does, or says too little alone."""
    head = noun
    while head.dep in ("conj", "compound", "appos") and head.head.tag.startswith("NN"):
        head = head.head
    is_object = head.dep in ("dobj", "attr") or (head.dep == "pobj" and head.head.head.tag.startswith("VB") and head.head.lower in ("at", "with", "from", "for"))
    if is_object or (noun.lower in MOVE_NOUNS and len(words) == 1):
        subject = find_subject(phrases, mention)
        return words + ([] if subject.is_described else subject.words)
    return words


def keyword_after(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "13% of the global economy", "64GB of storage", "$1 billion in gains"."""
    sentence, index = phrases.sentence, mention.stop
    for other in phrases.mentions:
        if other.restates is mention and sentence.word(other.stop) == ")":
            index = other.stop + 1
    index += sentence.word(index) == "worth"
    word = sentence.word(index)
    is_substance = word == "in" and mention.is_money and sentence.tag(index + 1) in ("NN", "NNS", "JJ")
    chunk = phrases.chunk_from(index + 1) if word == "of" or is_substance else None
    if not chunk:
        return []
    words = phrases.of(sentence.tokens[chunk.stop - 1])
    verb = verb_of(sentence, mention)
    is_owned = sentence.tag(index + 1) == "PRP$" or (verb is not None and verb.lower in OWNING_VERBS)
    is_object = verb is not None and verb.index < mention.first and mention.unit_name != "percentage"
    return words + (find_subject(phrases, mention).words if is_owned or is_object else [])


def keyword_before(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "a fine of $10m", "carbon levels at 1200 ppm", "sold the flat for $44m"."""
    sentence, index = phrases.sentence, mention.lead - 1
    index -= sentence.word(index) in ("a", "an", "the")
    word = sentence.word(index)
    if word not in _KEYWORDS or index < 1 or sentence.word(index - 1) in ARRIVING_VERBS:
        return []
    noun = sentence.tokens[index - 1]
    if not phrases.is_name(noun) and not (noun.tag == "CD" and sentence.tag(index - 2) == "NNP"):
        return []
    if word != "of" and mention.is_count:
        return []
    noun = _measured_noun(phrases, noun, word)
    words = phrases.of(noun)
    if noun.lower in MEASURE_NOUNS and len(words) == 1:
        return []
    return _with_owner(phrases, mention, noun, words) if word == "of" or noun.dep == "dobj" else words


def _measured_noun(phrases: Phrases, nearest: Token, keyword: str) -> Token:
    """In "a drop in sales of 5%" and "the price of oil at $80", the phrase starts further back."""
    sentence, noun = phrases.sentence, nearest
    for _ in range(2):
        index = phrases.chunk(noun).start - 1
        index -= sentence.tag(index) in ("DT", "PRP$")
        if index < 1 or not phrases.is_name(outer := sentence.tokens[index - 1]):
            break
        link = sentence.word(index)
        if link != "of" and not (link in ("in", "for") and keyword == "of" and outer.lower in MOVE_NOUNS):
            break
        noun = outer
    return noun


def label(phrases: Phrases, mention: Mention) -> list[Token]:
    """The tickers' and lists' "Dow +0.2%", "WBC 11.2", "Flour: 500 g" and "Unite, down 68p"."""
    sentence, index = phrases.sentence, mention.lead - 1
    is_marked = sentence.word(index) in _LABEL_MARKS
    if sentence.word(index) in PARTICLES and sentence.word(index - 1) == "," and sentence.tag(index - 2) == "NNP":
        index, is_marked = index - 1, True
    index -= is_marked
    if index < 0 or phrases.owner(noun := sentence.tokens[index]):
        return []
    if is_marked and len(noun.text) == 1 and noun.text.isalpha():
        return [noun]
    if not phrases.is_name(noun) and not (noun.tag == "CD" and sentence.tag(index - 1) == "NNP"):
        return []
    is_bare_label = mention.lead == mention.first and (mention.sign or noun.text.isupper()) or not sentence.word(mention.lead).isalpha() and mention.lead < mention.first
    if not is_marked and not is_bare_label and verb_of(sentence, mention):
        return []
    return [word for word in phrases.of(_measured_noun(phrases, noun, "")) if word.index <= index]


def changed_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "The bank cut its rate by 25 bps": what moved, and whose it is."""
    sentence = phrases.sentence
    verb = verb_of(sentence, mention)
    if verb is None or (mention.trend is Trend.NONE and sentence.word(mention.lead - 1) != "to"):
        return []
    changed = child_of(verb, "dobj")
    if changed is None or not phrases.is_name(changed) or changed.index > mention.first:
        return []
    return phrases.of(changed) + find_subject(phrases, mention).words


def subject(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "German DAX fell 0.4 pc"."""
    found = find_subject(phrases, mention)
    return [] if found.is_described else found.words


def relative_clause(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "maximum investment per person, which is 50000"."""
    found = find_subject(phrases, mention)
    return found.words if found.is_described else []


def direct_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "She bought the bike yesterday for $300"."""
    verb = verb_of(phrases.sentence, mention)
    noun = child_of(verb, "dobj", "attr") if verb and mention.dimension != "time" else None
    if noun is None or not phrases.is_name(noun) or noun.lower in MEASURE_NOUNS:
        return []
    is_subject = top_token(phrases.sentence, mention).dep.startswith("nsubj")
    return [] if is_subject and mention.is_count else phrases.of(noun)


def single_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "roughly 300 Hz for the scans". A count needs none: its unit says what it is about."""
    if mention.is_count or mention.dimension == "time":
        return []
    chunks = {phrases.chunk(token) for token in phrases.sentence.tokens[:40] if phrases.is_name(token)}
    return phrases.content(chunks.pop()) if len(chunks) == 1 else []


STRATEGIES: dict[str, Callable[[Phrases, Mention], list[Token]]] = {
    "concept.modified-noun": modified_noun,
    "concept.keyword-after": keyword_after,
    "concept.changed-object": changed_object,
    "concept.keyword-before": keyword_before,
    "concept.label": label,
    "concept.subject": subject,
    "concept.relative-clause": relative_clause,
    "concept.direct-object": direct_object,
    "concept.single-noun": single_noun,
}
