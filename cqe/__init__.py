"""Finds the quantities in English text.

>>> import cqe
>>> [quantity] = cqe.Extractor().extract("DAX fell 2%")
>>> quantity.value.number, quantity.unit.name, quantity.concept.words
(2.0, 'percentage', ('DAX',))
"""

from cqe.errors import CqeError, ExtractionError, SetupError
from cqe.extractor import Extractor
from cqe.options import DecimalSeparator, Limits, OffsetEncoding, Options
from cqe.results import (
    Alternative,
    Bound,
    Change,
    Concept,
    Measurement,
    Quantity,
    Range,
    Role,
    Span,
    Trend,
    Unit,
    UnitKind,
    Value,
)

__version__ = "1.0.0"

__all__ = [
    "Alternative",
    "Bound",
    "Change",
    "Concept",
    "CqeError",
    "DecimalSeparator",
    "ExtractionError",
    "Extractor",
    "Limits",
    "Measurement",
    "OffsetEncoding",
    "Options",
    "Quantity",
    "Range",
    "Role",
    "SetupError",
    "Span",
    "Trend",
    "Unit",
    "UnitKind",
    "Value",
]
