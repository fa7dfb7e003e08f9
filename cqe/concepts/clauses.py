"""Walks up the dependency tree from a quantity to its verb, and to that verb's arguments."""

from cqe.concepts.phrases import child_of
from cqe.mention import Mention
from cqe.text.sentences import Sentence
from cqe.text.tokens import Token

_RELATIVE_PRONOUNS = frozenset({"which", "that", "who"})
_SUBJECTS = ("nsubj", "nsubjpass", "csubj")


def top_token(sentence: Sentence, mention: Mention) -> Token:
    """The token by which the quantity hangs in the tree."""
    token = sentence.tokens[mention.numeral.first]
    while mention.lead <= token.head.index < mention.stop and token.head is not token:
        token = token.head
    return token


def nearest_verb(token: Token) -> Token | None:
    """The first verb above `token`, or `token` itself, as in "exceeded 5"."""
    while not token.tag.startswith("VB") or token.dep in ("amod", "compound"):
        if token.head is token:
            return token if child_of(token, *_SUBJECTS) else None
        token = token.head
    return token


def subject_of(verb: Token) -> tuple[Token, bool] | None:
    """Who does `verb`, and whether that is the noun which a relative clause describes."""
    while True:
        subject = child_of(verb, *_SUBJECTS)
        describes_noun = verb.dep in ("relcl", "acl") and not verb.head.tag.startswith("VB")
        if describes_noun and (subject is None or subject.lower in _RELATIVE_PRONOUNS):
            return verb.head, True
        if subject:
            return subject, False
        if verb.head is verb:
            return None
        # "expects sales to rise": the object of the verb above does it.
        if verb.dep in ("xcomp", "ccomp") and (agent := child_of(verb.head, "dobj")):
            return agent, False
        verb = verb.head


def is_within(token: Token, ancestor: Token) -> bool:
    while token is not ancestor:
        if token.head is token:
            return False
        token = token.head
    return True
