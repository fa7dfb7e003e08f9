"""Writes the library's results into messages.

Each function fills a message in place, which saves building and then copying every part.
"""

from enum import StrEnum
from typing import Any

import cqe
from cqe_client.v1 import quantity_pb2 as pb


def _numbers(members: type[StrEnum], prefix: str) -> dict[StrEnum, Any]:
    return {member: getattr(pb, f"{prefix}_{member.name}") for member in members}


_CHANGES = _numbers(cqe.Change, "CHANGE")
_BOUNDS = _numbers(cqe.Bound, "BOUND")
_TRENDS = _numbers(cqe.Trend, "TREND")
_ROLES = _numbers(cqe.Role, "ROLE")
UNIT_KINDS = _numbers(cqe.UnitKind, "UNIT_KIND")


def write_quantity(message: pb.Quantity, quantity: cqe.Quantity) -> None:
    _write_span(message.span, quantity.span)
    _write_span(message.sentence, quantity.sentence)
    _write_value(message.value, quantity.value)
    message.change = _CHANGES[quantity.change]
    message.bound = _BOUNDS[quantity.bound]
    message.trend = _TRENDS[quantity.trend]
    message.role = _ROLES[quantity.role]
    if quantity.unit is not None:
        _write_unit(message.unit, quantity.unit)
    if quantity.concept is not None:
        _write_concept(message.concept, quantity.concept)
    if quantity.si is not None:
        _write_measurement(message.si, quantity.si)
    if quantity.converted is not None:
        _write_measurement(message.converted, quantity.converted)
    if quantity.rules:
        message.rules.extend(quantity.rules)


def _write_span(message: pb.Span, span: cqe.Span) -> None:
    message.start = span.start
    message.end = span.end
    message.text = span.text


def _write_value(message: pb.Value, value: cqe.Value) -> None:
    if value.number is not None:
        message.number = value.number
    if value.range is not None:
        _write_range(message.range, value.range)
    if value.decimal is not None:
        message.decimal = f"{value.decimal:f}"
    if value.tolerance is not None:
        message.tolerance = value.tolerance
    if value.span is not None:
        _write_span(message.span, value.span)


def _write_range(message: pb.Range, ends: cqe.Range) -> None:
    message.lower = ends.lower
    message.upper = ends.upper
    if ends.lower_decimal is not None:
        message.lower_decimal = f"{ends.lower_decimal:f}"
    if ends.upper_decimal is not None:
        message.upper_decimal = f"{ends.upper_decimal:f}"


def _write_unit(message: pb.Unit, unit: cqe.Unit) -> None:
    message.name = unit.name
    message.kind = UNIT_KINDS[unit.kind]
    message.dimension = unit.dimension
    message.ucum = unit.ucum
    message.currency_code = unit.currency_code
    message.shared = unit.shared
    if unit.span is not None:
        _write_span(message.span, unit.span)
    if unit.confidence is not None:
        message.confidence = unit.confidence
    for alternative in unit.alternatives:
        message.alternatives.add(name=alternative.name, confidence=alternative.confidence)


def _write_concept(message: pb.Concept, concept: cqe.Concept) -> None:
    message.words.extend(concept.words)
    for span in concept.spans:
        _write_span(message.spans.add(), span)


def _write_measurement(message: pb.Measurement, measurement: cqe.Measurement) -> None:
    _write_value(message.value, measurement.value)
    _write_unit(message.unit, measurement.unit)
