"""The SI and binary prefixes."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cqe.units.definition import UnitDefinition
from cqe.units.hints import unknown


class Prefix(NamedTuple):
    name: str
    symbols: str
    ucum: str
    base: int
    exponent: int

    def apply(self, unit: UnitDefinition) -> UnitDefinition:
        return replace(
            unit,
            name=self.name + unit.name,
            ucum=unit.ucum and self.ucum + unit.ucum,
            currency_code="",
            factor=unit.factor * Fraction(self.base) ** self.exponent,
        )


# Symbols are parted by spaces. UCUM has no code for the newest prefixes, so they are numbers there.
_SI = (
    Prefix("quecto", "q", "10*-30.", 10, -30),
    Prefix("ronto", "r", "10*-27.", 10, -27),
    Prefix("yocto", "y", "y", 10, -24),
    Prefix("zepto", "z", "z", 10, -21),
    Prefix("atto", "a", "a", 10, -18),
    Prefix("femto", "f", "f", 10, -15),
    Prefix("pico", "p", "p", 10, -12),
    Prefix("nano", "n", "n", 10, -9),
    Prefix("micro", "µ u", "u", 10, -6),
    Prefix("milli", "m", "m", 10, -3),
    Prefix("centi", "c", "c", 10, -2),
    Prefix("deci", "d", "d", 10, -1),
    Prefix("deca", "da", "da", 10, 1),
    Prefix("hecto", "h", "h", 10, 2),
    Prefix("kilo", "k", "k", 10, 3),
    Prefix("mega", "M", "M", 10, 6),
    Prefix("giga", "G", "G", 10, 9),
    Prefix("tera", "T", "T", 10, 12),
    Prefix("peta", "P", "P", 10, 15),
    Prefix("exa", "E", "E", 10, 18),
    Prefix("zetta", "Z", "Z", 10, 21),
    Prefix("yotta", "Y", "Y", 10, 24),
    Prefix("ronna", "R", "10*27.", 10, 27),
    Prefix("quetta", "Q", "10*30.", 10, 30),
)
_BINARY = (
    Prefix("kibi", "Ki", "Ki", 2, 10),
    Prefix("mebi", "Mi", "Mi", 2, 20),
    Prefix("gibi", "Gi", "Gi", 2, 30),
    Prefix("tebi", "Ti", "Ti", 2, 40),
    Prefix("pebi", "Pi", "1024.Ti", 2, 50),
    Prefix("exbi", "Ei", "1048576.Ti", 2, 60),
)


def prefixes_named(name: str) -> tuple[Prefix, ...]:
    """Returns one prefix, or a set: "si", "large" (kilo and up) or "binary". Raises ValueError."""
    sets = {
        "si": _SI,
        "large": tuple(prefix for prefix in _SI if prefix.exponent >= 3),
        "binary": _BINARY,
    } | {prefix.name: (prefix,) for prefix in _SI + _BINARY}
    if name not in sets:
        raise ValueError(unknown("prefix", name, sets))
    return sets[name]
