"""`nlp.add_pipe("cqe")`: quantities as a span group in your own spaCy pipeline.

spaCy imports this module for every pipeline that it builds, so the import loads nothing.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

import cqe

__all__ = ["get_quantity"]

_LABEL = "QUANTITY"


def get_quantity(span: Span) -> cqe.Quantity | None:
    """The quantity of a span that the component made. It is also `span._.quantity`."""
    for group in span.doc.spans.values():
        if fields := group.attrs.get("cqe", {}).get(span.id_):
            return _adapter().validate_python(fields)
    return None


class _QuantityComponent:
    """Reads `doc.text` alone, so it works after any tokenizer and changes no other annotation."""

    def __init__(
        self, spans_key: str, options: cqe.Options, pipeline: str | None, units: Path | None
    ) -> None:
        self._arguments = (spans_key, options, pipeline, units)
        self._spans_key = spans_key
        self._options = options
        self._extractor = cqe.Extractor(pipeline=pipeline, units=units)
        self._extractor.check_options(options)
        Span.set_extension("quantity", getter=get_quantity, force=True)

    def __call__(self, doc: Doc) -> Doc:
        spans, fields = [], {}
        for index, quantity in enumerate(self._extractor.extract(doc.text, self._options)):
            # Two quantities can share one of the user's tokens, as in "120/80": ids part them.
            span_id = f"{self._spans_key}-{index}"
            start, end = quantity.span.start, quantity.span.end
            span = doc.char_span(start, end, _LABEL, alignment_mode="expand", span_id=span_id)
            assert span is not None, "a quantity is never blank, so it touches a token"
            spans.append(span)
            # Plain data, which `Doc.to_bytes`, `DocBin` and `nlp.pipe(n_process=...)` can carry.
            fields[span_id] = _adapter().dump_python(quantity, mode="json")
        doc.spans[self._spans_key] = SpanGroup(
            doc, name=self._spans_key, spans=spans, attrs={"cqe": fields}
        )
        return doc

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        """A model session cannot be pickled, so another process builds its own."""
        return type(self), self._arguments


@Language.factory(
    "cqe",
    assigns=["doc.spans"],
    default_config={
        "spans_key": "quantities",
        "decimal_separator": "auto",
        "unit_preferences": {},
        "dimensions": [],
        "convert_to": [],
        "explain": False,
        "timeout": None,
        "pipeline": None,
        "units": None,
    },
)
def make_component(
    nlp: Language,
    name: str,
    spans_key: str,
    decimal_separator: str,
    unit_preferences: dict[str, str],
    dimensions: list[str],
    convert_to: list[str],
    explain: bool,
    timeout: float | None,
    pipeline: str | None,
    units: str | None,
) -> _QuantityComponent:
    options = cqe.Options(
        decimal_separator=cqe.DecimalSeparator(decimal_separator),
        unit_preferences=unit_preferences,
        dimensions=dimensions,
        convert_to=convert_to,
        explain=explain,
        timeout=timeout,
    )
    return _QuantityComponent(spans_key, options, pipeline, Path(units) if units else None)


@cache
def _adapter() -> TypeAdapter[cqe.Quantity]:
    return TypeAdapter(cqe.Quantity)
