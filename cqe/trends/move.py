"""What every trend rule takes and gives."""

from typing import NamedTuple

from cqe.mention import Mention
from cqe.results import Role, Trend
from cqe.text.sentences import Sentence


class Place(NamedTuple):
    """A mention in its sentence.

    Attributes:
        before: The token that would govern it: the "rose" of "rose a further 2%".
        previous: The mention before it.
    """

    sentence: Sentence
    mention: Mention
    before: int
    previous: Mention | None


class Move(NamedTuple):
    """`is_governed` is whether a verb or particle directly governs the value."""

    trend: Trend
    role: Role
    is_governed: bool = False
