"""Walks up the dependency tree from a quantity to its verb, and to that verb's arguments."""

from cqe.lexicon.concepts import REPORTING_VERBS
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_RELATIVE_PRONOUNS = frozenset({"which", "that", "who"})
_FINITE_OR_BARE = ("VBD", "VBZ", "VBP", "VB")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj")


def child_of(head: Token, *labels: str) -> Token | None:
    """The last child with one of these labels before `head`, or else the first after it."""
    found = None
    for child in head.children:
        if child.dep in labels:
            if child.index > head.index:
                return found or child
            found = child
    return found


def top_token(sentence: Sentence, mention: Mention) -> Token:
    """The token by which the quantity hangs in the tree."""
    token = sentence.tokens[mention.numeral.first]
    while mention.lead <= token.head.index < mention.stop and token.head is not token:
        token = token.head
    return token


def verb_of(sentence: Sentence, mention: Mention) -> Token | None:
    """The verb of the quantity's clause."""
    verb = _verb_above(top_token(sentence, mention))
    # A tree that reaches back over a whole clause is more likely wrong than the word order.
    for token in reversed(sentence.tokens[verb.index + 1 if verb else 0 : mention.first]):
        if token.dep in ("relcl", "acl") or token.text in (",", ")"):
            break
        if _is_verb(token) and child_of(token, *_SUBJECTS):
            return token
    return verb


def _verb_above(token: Token) -> Token | None:
    while not _is_verb(token):
        if token.head is token:
            return token if child_of(token, *_SUBJECTS) else None
        token = token.head
    return token


def _is_verb(token: Token) -> bool:
    return token.tag.startswith("VB") and token.dep not in ("amod", "compound", "prep")


def subject_of(sentence: Sentence, verb: Token) -> tuple[Token, bool] | None:
    """Who does `verb`, and whether that is the noun which a relative clause describes."""
    while True:
        subject = child_of(verb, *_SUBJECTS)
        is_infinitive = sentence.tag(verb.index - 1) == "TO"
        describes_noun = verb.dep in ("relcl", "acl") and not _is_verb(verb.head)
        has_own_subject = subject is not None and subject.lower not in _RELATIVE_PRONOUNS
        if describes_noun and not is_infinitive and not has_own_subject:
            return verb.head, True
        # "the flat, which he bought for $2m"
        if describes_noun and subject and subject.tag == "PRP" and verb.dep == "relcl":
            return verb.head, True
        if subject:
            return subject, False
        if verb.tag in _FINITE_OR_BARE and sentence.tag(verb.index - 1).startswith("NN"):
            return sentence.tokens[verb.index - 1], False
        is_own_clause = verb.dep in ("ccomp", "parataxis") and verb.tag in ("VBD", "VBZ", "VBP")
        if verb.head is verb or is_own_clause:
            return None
        # "expects sales to rise": the object of the verb above does it.
        if verb.dep in ("xcomp", "ccomp") and (agent := child_of(verb.head, "dobj")):
            return agent, False
        verb = _reported(verb) or verb.head


def _reported(verb: Token) -> Token | None:
    """In "Prices rose, the club said, pushing costs to £100", prices do the pushing."""
    speech = verb.head
    if verb.dep != "advcl" or speech.lower not in REPORTING_VERBS:
        return None
    said = child_of(speech, "ccomp")
    # With a subject of its own, the search ends there.
    return said if said and said.index < speech.index and child_of(said, *_SUBJECTS) else None


def is_within(token: Token, ancestor: Token) -> bool:
    while token is not ancestor:
        if token.head is token:
            return False
        token = token.head
    return True
