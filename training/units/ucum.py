"""Checks the catalogue's UCUM codes with ucumvert: each must parse, and be as large as its unit."""

import math
import re
from collections.abc import Iterator
from typing import Any

from ucumvert import PintUcumRegistry

from cqe.units import Catalogue, UnitDefinition
from training.units.sizes import bases_of

# One of each shape of code that composing writes.
COMPOSED = (
    "kilowatt hour per 100 kilometre",
    "millilitre per minute per 1.73 square metre",
    "millimolar per second",
    "milligram per kilogram per day",
    "per molar per second",
    "square nautical mile",
    "square furlong",
    "watt per square metre per kelvin",
)
# ucumvert parses these but hands pint another unit than UCUM defines: minutes of time for minutes
# of arc, Gaussian for SI units, the gas constant for the roentgen, and columns at 60 °F.
_MISREAD = re.compile(r"'|^[um]?[GR]$|^k?Oe$")
# UCUM rounds a few sizes, such as the density of mercury.
_TOLERANCE = 1e-5


def check(catalogue: Catalogue) -> list[str]:
    """Returns a line for each wrong code."""
    registry: Any = PintUcumRegistry()
    units = [*catalogue.units.values(), *map(catalogue.unit, COMPOSED)]
    return [
        f"{unit.name}: {unit.ucum!r} {problem}"
        for unit in units
        if unit.ucum
        for problem in _problems(registry, catalogue, unit)
    ]


def _problems(registry: Any, catalogue: Catalogue, unit: UnitDefinition) -> Iterator[str]:
    try:
        quantity = registry.from_ucum(unit.ucum)
    except Exception as error:  # ucumvert passes on the errors of both lark and pint.
        yield f"is not UCUM: {error}"
        return
    if _MISREAD.search(unit.ucum) or (unit.bases and catalogue.si_unit(unit) is None):
        return
    in_bases = (
        quantity if hasattr(quantity, "units") else registry.Quantity(quantity)
    ).to_base_units()
    bases = bases_of(in_bases)
    if bases != dict(unit.bases):
        yield f"is made of {bases}, not {dict(unit.bases)}"
    elif not math.isclose(in_bases.magnitude, unit.factor + unit.offset, rel_tol=_TOLERANCE):
        yield f"is {in_bases.magnitude} base units, not {float(unit.factor + unit.offset)}"
