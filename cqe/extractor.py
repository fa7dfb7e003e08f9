"""The library's entry point."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from os import PathLike
from pathlib import Path

from cqe.errors import ExtractionTimeoutError, InvalidTextError, TextTooLargeError
from cqe.normalise import make_quantity
from cqe.offsets import Offsets
from cqe.options import Limits, Options
from cqe.pipeline import read_sentence
from cqe.results import Quantity
from cqe.settings import check_options
from cqe.text.sentences import split_sentences
from cqe.units import load_catalogue

# Reaches both models, so that a caller's first text is as quick as the rest.
_WARM_UP_TEXT = "The bag's price fell 2% to $58, and it weighs about 3 pounds."


class Extractor:
    """Finds the quantities in English text. Build one and keep it; threads may share it.

    Args:
        pipeline: The name or path of a spaCy pipeline to parse with, in place of the shipped model.
        units: A unit file that adds to the catalogue or turns spellings off.
        limits: The largest text, and the most time spent on one.

    Raises:
        SetupError: A model, the pipeline or the unit file cannot be used.
    """

    def __init__(
        self,
        *,
        pipeline: str | None = None,
        units: str | PathLike[str] | None = None,
        limits: Limits | None = None,
    ) -> None:
        # Importing spaCy takes a second, which users of the result types alone need not wait.
        from cqe.senses import load_classifier
        from cqe.syntax import load_parser

        self.catalogue = load_catalogue(None if units is None else Path(units))
        self._classifier = load_classifier()
        self._parser = load_parser(pipeline)
        self._defaults = check_options(self.catalogue, Options())
        self.limits = Limits()
        self.extract(_WARM_UP_TEXT)
        self.limits = limits or self.limits

    @property
    def model_ids(self) -> dict[str, str]:
        """The id of each loaded model, by its job."""
        return {"parser": self._parser.id, "senses": self._classifier.id}

    def check_options(self, options: Options) -> None:
        """Raise the `ExtractionError` that `extract` would raise for these options, if any."""
        check_options(self.catalogue, options)

    def extract(self, text: str, options: Options | None = None) -> list[Quantity]:
        """Return the quantities of a sentence or a whole document, in text order.

        Raises:
            ExtractionError: The text or the options are invalid, or a limit was reached.
        """
        return list(self.iter_quantities(text, options))

    def iter_quantities(self, text: str, options: Options | None = None) -> Iterator[Quantity]:
        """Like `extract`, but yield each quantity as it is found, so that none need be kept."""
        settings = self._defaults if options is None else check_options(self.catalogue, options)
        options = settings.options
        self._check_text(text)
        timeout = min(options.timeout or self.limits.max_timeout, self.limits.max_timeout)
        deadline = time.monotonic() + timeout
        offsets = Offsets(text, options.offset_encoding)
        for sentence in split_sentences(text):
            for mention in read_sentence(sentence, settings, self._parser, self._classifier):
                if not options.dimensions or mention.dimension in options.dimensions:
                    yield make_quantity(sentence, mention, offsets, settings)
            if time.monotonic() > deadline:
                raise ExtractionTimeoutError(f"the text ran past its timeout of {timeout:g} s")

    def extract_many(
        self, texts: Iterable[str], options: Options | None = None
    ) -> Iterator[list[Quantity]]:
        """Yield each text's quantities. After an error, the iterator goes on with the next text."""
        if isinstance(texts, str):
            raise TypeError("extract_many takes several texts; pass a single one to extract")
        return map(partial(self.extract, options=options), texts)

    def _check_text(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        limit = self.limits.max_text_bytes
        try:
            is_too_large = len(text) > limit or len(text.encode()) > limit
        except UnicodeEncodeError as error:
            raise InvalidTextError(
                f"the text is not valid Unicode: it has a lone surrogate at offset {error.start}"
            ) from None
        if is_too_large:
            raise TextTooLargeError(f"the text is over the limit of {limit} bytes (max_text_bytes)")
