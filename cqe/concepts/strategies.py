"""The ways to find a concept, in order of priority. Each gives its words, or none."""

from collections.abc import Callable

from cqe.concepts.clauses import is_within, nearest_verb, subject_of, top_token
from cqe.concepts.phrases import Phrases, child_of, object_of
from cqe.lexicon.concepts import MEASURE_NOUNS, OWNING_VERBS, REPORTING_VERBS, TIME_NOUNS
from cqe.lexicon.trends import GAIN_NOUNS, MOVE_NOUNS
from cqe.mention import Mention
from cqe.results import Trend
from cqe.text.tokens import Token

_PHRASE_TAGS = ("NN", "JJ", "VBN", "VBG", "HYPH")
_LABEL_MARKS = frozenset({":", "=", "(", "-", "–", "—"})


def modified_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "a 6kW electric motor", "a 3% drop in sales"."""
    if mention.is_count and "unit.attributive-noun" not in mention.rules:
        return []
    noun = _noun_after(phrases, mention, mention.stop)
    if noun is None:
        return []
    words = [
        token for token in phrases.of(noun) if token.index >= mention.stop or token.head is noun
    ]
    words += [t for t in phrases.sentence.tokens[mention.stop : noun.index] if phrases.is_name(t)]
    is_bare_move = noun.lower in MOVE_NOUNS and len(words) == 1
    return words + subject(phrases, mention) if is_bare_move else words


def _noun_after(phrases: Phrases, mention: Mention, index: int) -> Token | None:
    """The last noun of the run of modifiers and nouns that starts at `index`."""
    sentence, noun = phrases.sentence, None
    for token in sentence.tokens[index : index + 8]:
        other = phrases.owner(token)
        if other and noun is None and not other.is_count and other.first >= mention.stop:
            continue
        if (
            token.lower in ("last", "next")
            or token.lower in TIME_NOUNS
            and not sentence.is_hyphen(token.index + 1)
        ):
            break
        is_modifier = token.dep in ("amod", "compound", "nmod") and token.head.index > token.index
        if phrases.is_name(token):
            if (
                noun is None
                and token.dep in ("nsubj", "nsubjpass")
                and not is_within(sentence.tokens[mention.numeral.first], token)
            ):
                break
            noun = token
        elif other or not (
            is_modifier or sentence.is_hyphen(token.index) or sentence.is_hyphen(token.index - 1)
        ):
            break
    return noun


def keyword_after(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "13% of the global economy", "64GB of storage", "$1 billion in gains"."""
    sentence, index = phrases.sentence, mention.stop
    index += sentence.word(index) == "worth"
    word = sentence.word(index)
    is_substance = (
        word == "in"
        and mention.is_money
        and sentence.written(index + 1).islower()
        and sentence.tag(index + 1) != "DT"
    )
    if word != "of" and not is_substance:
        return []
    noun = object_of(sentence.tokens[index])
    if noun is None or not phrases.is_name(noun):
        return []
    verb = nearest_verb(top_token(sentence, mention))
    is_owned = sentence.tag(index + 1) == "PRP$" or (
        verb is not None and verb.lower in OWNING_VERBS
    )
    return phrases.of(noun) + (subject(phrases, mention) if is_owned else [])


def keyword_before(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "a fine of $10m", "carbon levels at 1200 ppm", "sold the flat for $44m"."""
    sentence, index = phrases.sentence, mention.lead - 1
    index -= sentence.word(index) in ("a", "an", "the")
    word = sentence.word(index)
    if word not in ("of", "at", "for", "worth", "with") or index < 1:
        return []
    noun = sentence.tokens[index - 1]
    if noun.tag == "CD" and index > 1 and not phrases.owner(noun):
        noun = sentence.tokens[index - 2]
    if not phrases.is_name(noun) or (word != "of" and mention.dimension == "time"):
        return []
    noun = _measured_noun(sentence.tokens[index], noun)
    words = phrases.of(noun)
    if noun.lower in MEASURE_NOUNS and len(words) == 1:
        return []
    needs_owner = word == "of" and (
        noun.dep in ("dobj", "attr", "conj")
        or noun.lower in MOVE_NOUNS
        or noun.lower in GAIN_NOUNS
        or noun.dep == "pobj"
        and noun.head.lower in ("at", "with", "to", "for")
    )
    return words + subject(phrases, mention) if needs_owner else words


def _measured_noun(keyword: Token, nearest: Token) -> Token:
    """In "a drop in sales of 5%", the keyword reaches past the nearest noun."""
    head = nearest
    while (
        head.dep == "pobj"
        and head.head.lower in ("of", "in")
        and head.head.head.tag.startswith("NN")
    ):
        head = head.head.head
        if head is keyword.head or head.lower in MOVE_NOUNS:
            return head
    return nearest


def label(phrases: Phrases, mention: Mention) -> list[Token]:
    """The tickers' and lists' "Dow +0.2%", "WBC 11.2", "Flour: 500 g" and "the dose (5 mg)"."""
    sentence, index = phrases.sentence, mention.lead - 1
    is_marked = sentence.word(index) in _LABEL_MARKS
    index -= is_marked
    if index < 0 or phrases.owner(noun := sentence.tokens[index]):
        return []
    is_numbered = noun.tag == "CD" and sentence.tag(index - 1) == "NNP"
    is_symbol = is_marked and len(noun.text) == 1 and noun.text.isalpha()
    if not (phrases.is_name(noun) or is_numbered or is_symbol):
        return []
    has_verb = nearest_verb(top_token(sentence, mention)) is not None
    if (
        has_verb
        and not is_marked
        and not mention.sign
        and mention.lead == mention.first
        and not noun.text.isupper()
    ):
        return []
    if has_verb and not is_marked and sentence.word(mention.lead).isalpha():
        return []
    first = index
    while first > index - 5 and first > 0 and _extends_label(phrases, sentence.tokens[first - 1]):
        first -= 1
    return sentence.tokens[first : index + 1]


def _extends_label(phrases: Phrases, token: Token) -> bool:
    return phrases.is_name(token) or (token.tag == "JJ" and not phrases.owner(token))


def changed_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "The bank cut its rate by 25 bps": what moved, and whose it is."""
    verb = nearest_verb(top_token(phrases.sentence, mention))
    if mention.trend is Trend.NONE or verb is None:
        return []
    changed = child_of(verb, "dobj")
    if changed is None or not phrases.is_name(changed) or changed.index > mention.first:
        return []
    return phrases.of(changed) + subject(phrases, mention)


def subject(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "German DAX fell 0.4 pc"."""
    found = _subject(phrases, mention)
    return found[0] if found and not found[1] else relative_clause(phrases, mention)


def plain_subject(phrases: Phrases, mention: Mention) -> list[Token]:
    found = _subject(phrases, mention)
    return found[0] if found and not found[1] else []


def relative_clause(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "maximum investment per person, which is 50000"."""
    found = _subject(phrases, mention)
    return found[0] if found and found[1] else []


def _subject(phrases: Phrases, mention: Mention) -> tuple[list[Token], bool] | None:
    top = top_token(phrases.sentence, mention)
    verb = nearest_verb(top)
    found = subject_of(verb) if verb else None
    if not verb or not found:
        return None
    noun, is_described = found
    if (
        not is_described
        and is_within(top, noun)
        and (phrases.owner(noun) or noun.index > mention.first)
    ):
        return None
    if noun.tag in ("PRP", "DT", "WDT", "WP", "EX"):
        return None
    if is_described and noun.dep == "pobj" and noun.head.lower == "per":
        noun = noun.head.head
    if (owner := phrases.owner(noun)) and owner.is_count and owner.unit and owner is not mention:
        return phrases.sentence.tokens[owner.unit.first : noun.index + 1], is_described
    return phrases.of(noun), is_described


def direct_object(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "She bought the bike for $300"."""
    top = top_token(phrases.sentence, mention)
    verb = nearest_verb(top)
    noun = (
        child_of(verb, "dobj", "attr") if verb and top.dep not in ("nsubj", "nsubjpass") else None
    )
    if noun is None or not phrases.is_name(noun) or noun.lower in MEASURE_NOUNS:
        return []
    return phrases.of(noun)


def single_noun(phrases: Phrases, mention: Mention) -> list[Token]:
    """ "roughly 300 Hz for the scans". A count needs none: its unit says what it is about."""
    if mention.is_count or mention.dimension == "time":
        return []
    nouns = [t for t in phrases.sentence.tokens if phrases.is_name(t) and t.dep != "compound"]
    return phrases.of(nouns[0]) if len(nouns) == 1 else []


STRATEGIES: dict[str, Callable[[Phrases, Mention], list[Token]]] = {
    "concept.modified-noun": modified_noun,
    "concept.keyword-after": keyword_after,
    "concept.changed-object": changed_object,
    "concept.keyword-before": keyword_before,
    "concept.label": label,
    "concept.subject": plain_subject,
    "concept.relative-clause": relative_clause,
    "concept.direct-object": direct_object,
    "concept.single-noun": single_noun,
}
