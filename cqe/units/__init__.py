"""The unit catalogue: how units are spelled, composed, named and converted."""

from cqe.units.catalogue import Catalogue, Entry
from cqe.units.conversion import convert, convertible, is_exact
from cqe.units.definition import Factor, UnitDefinition, noun_unit
from cqe.units.denominators import Rate, divide, read_denominators
from cqe.units.expressions import UnitExpression, read_unit
from cqe.units.loading import load_catalogue
from cqe.units.spellings import Spelling

__all__ = [
    "Catalogue",
    "Entry",
    "Factor",
    "Rate",
    "Spelling",
    "UnitDefinition",
    "UnitExpression",
    "convert",
    "convertible",
    "divide",
    "is_exact",
    "load_catalogue",
    "noun_unit",
    "read_denominators",
    "read_unit",
]
