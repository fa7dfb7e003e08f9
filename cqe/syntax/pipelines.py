"""The two sources of a parsed Doc. Neither keeps memory for the words it has seen."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol

import spacy
from spacy.tokens import Doc
from spacy.vocab import Vocab

from cqe.errors import ModelError
from cqe.syntax.component import TaggerParser
from cqe.syntax.network import Network

_LARGEST_VOCAB = 20_000
_UNUSED_COMPONENTS = ["ner", "lemmatizer"]


class Pipeline(Protocol):
    id: str

    def parsed(self, words: list[str], spaces: list[bool]) -> AbstractContextManager[Doc]:
        """Parse one sentence. The Doc may be read only inside the `with` block."""


class BuiltinPipeline:
    """Our component alone, on a bare vocabulary that computes nothing for a new word."""

    def __init__(self) -> None:
        self._network = Network()
        self._component = TaggerParser(Vocab(), self._network)
        self.id = self._network.id

    def parsed(self, words: list[str], spaces: list[bool]) -> AbstractContextManager[Doc]:
        component = self._component
        # A Vocab never forgets. Replacing it needs no lock: other threads finish on the old one.
        if len(component.vocab) > _LARGEST_VOCAB:
            component = self._component = TaggerParser(Vocab(), self._network)
        return nullcontext(component.annotate(Doc(component.vocab, words, spaces), words))


class SpacyPipeline:
    """An installed spaCy pipeline, or one in a folder, run on our tokens."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._lock = threading.Lock()
        try:
            self._nlp = spacy.load(name, exclude=_UNUSED_COMPONENTS)
            # Outside a memory zone, so that whatever is set up on first use stays.
            probe = self._annotate(["It", "weighs", "5", "kg"], [True] * 4)
        except (
            Exception
        ) as error:  # Loading runs the pipeline's own code, which may raise anything.
            raise ModelError(f"cannot load spaCy pipeline {name!r}: {error}") from error
        for annotation, component in (("TAG", "tagger"), ("DEP", "parser")):
            if not probe.has_annotation(annotation):
                raise ModelError(f"spaCy pipeline {name!r} has no {component}")
        self.id = "{lang}_{name}-{version}".format_map(self._nlp.meta)

    @contextmanager
    def parsed(self, words: list[str], spaces: list[bool]) -> Iterator[Doc]:
        # Memory zones must not overlap.
        with self._lock, self._nlp.memory_zone():
            doc = self._annotate(words, spaces)
            if len(doc) != len(words):
                raise ModelError(f"spaCy pipeline {self._name!r} merges or splits tokens")
            yield doc

    def _annotate(self, words: list[str], spaces: list[bool]) -> Doc:
        starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
        return self._nlp(Doc(self._nlp.vocab, words, spaces, sent_starts=starts))
