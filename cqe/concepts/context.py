"""What every strategy is given: a quantity, with the verb and the subject of its clause."""

from cqe.concepts.clauses import verb_of
from cqe.concepts.phrases import Phrases
from cqe.concepts.subjects import Subject, find_subject
from cqe.mention import Mention


class Context:
    """One mention among the phrases of its sentence. `earlier` holds the few just before it."""

    __slots__ = ("_subject", "earlier", "mention", "phrases", "sentence", "verb")

    def __init__(self, phrases: Phrases, mention: Mention, earlier: list[Mention]) -> None:
        self.phrases = phrases
        self.sentence = phrases.sentence
        self.mention = mention
        self.earlier = earlier
        self.verb = verb_of(phrases.sentence, mention)
        self._subject: Subject | None = None

    @property
    def subject(self) -> Subject:
        if self._subject is None:
            self._subject = find_subject(self.phrases, self.mention, self.verb)
        return self._subject

    @property
    def follows_verb(self) -> bool:
        return self.verb is not None and self.verb.index < self.mention.first
