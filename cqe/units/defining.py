"""Turns an entry of a unit file into a unit. Each mistake is a ValueError."""

import re
from dataclasses import replace
from fractions import Fraction

from cqe.errors import UnknownDimensionError
from cqe.results import UnitKind
from cqe.units.definition import UnitDefinition
from cqe.units.dimensions import CURRENCY
from cqe.units.files import Table
from cqe.units.hints import quoted, unknown
from cqe.units.lexicon import Lexicon

DEFINING_KEYS = frozenset({"dimension", "size", "exact", "ucum", "currency_code"})

_DECIMAL = r"[0-9]{1,40}(?:\.[0-9]{1,40})?(?:[eE][-+]?[0-9]{1,2})?"
_SIZE = re.compile(rf"({_DECIMAL})(?:/({_DECIMAL}))? (.{{1,200}})")
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")
_UCUM = re.compile(r"[!-~]*")


def define(lexicon: Lexicon, name: str, entry: Table, generated: Table | None) -> UnitDefinition:
    """Returns a new unit, with the size that its entry states or else the generated one."""
    if name != " ".join(name.lower().split()):
        raise ValueError("a name must be lower case, with single spaces; put others in `symbols`")
    code, ucum = entry.get("currency_code", ""), entry.get("ucum", "")
    if code and not _CURRENCY_CODE.fullmatch(code):
        raise ValueError(f"'currency_code' must be three capital letters, not {quoted(code)}")
    if not _UCUM.fullmatch(ucum):
        raise ValueError(f"'ucum' must be ASCII with no spaces, not {quoted(ucum)}")
    sized = _size(lexicon, name, entry, generated)
    dimension = entry.get("dimension") or sized.dimension or (CURRENCY if code else "")
    try:
        lexicon.dimension_table.check(dimension)
    except UnknownDimensionError as error:
        raise ValueError(str(error) if dimension else "needs a 'dimension' or a 'size'") from error
    is_money = dimension.partition(" per ")[0] == CURRENCY
    if code and not is_money:
        raise ValueError(f"has a 'currency_code', but its dimension is {dimension!r}")
    named = lexicon.dimension_table.named.get(dimension)
    return replace(
        sized,
        name=name,
        kind=UnitKind.CURRENCY if is_money else UnitKind.MEASURE,
        dimension=dimension,
        ucum=ucum,
        currency_code=code,
        approximations=sized.approximations if entry.get("exact", True) else ((name, 1),),
        converts_with=named.converts_with if named else (),
    )


def _size(lexicon: Lexicon, name: str, entry: Table, generated: Table | None) -> UnitDefinition:
    if "size" in entry:
        return _stated_size(lexicon, entry["size"])
    if generated is None:
        return UnitDefinition(name, UnitKind.MEASURE, bases=((name, 1),))
    return UnitDefinition(
        name,
        UnitKind.MEASURE,
        factor=Fraction(generated["factor"]),
        offset=Fraction(generated.get("offset", 0)),
        bases=tuple(sorted(generated["bases"].items())),
    )


def _stated_size(lexicon: Lexicon, size: str) -> UnitDefinition:
    found = _SIZE.fullmatch(size)
    if not found or not Fraction(found[1]) or not Fraction(found[2] or 1):
        raise ValueError(f'\'size\' must be like "1.5 metre" or "1/3 foot", not {quoted(size)}')
    unit = lexicon.find(found[3])
    if unit is None:
        meaning = lexicon.spellings.get(found[3])
        if meaning and meaning.unit:
            raise ValueError(f"'size' takes a unit's name: say {meaning.unit.name!r}")
        raise ValueError(f"'size' has an {unknown('unit', found[3], lexicon.units)}")
    factor = unit.factor * Fraction(found[1]) / Fraction(found[2] or 1)
    return replace(unit, factor=factor, offset=Fraction(0), parts=())


def regular_plural(name: str) -> str:
    """Returns "inches" for "inch", "years of age" for "year of age", and "hertz" for "hertz"."""
    head, *rest = re.split(r"(?= (?:per|of|by) )", name, maxsplit=1)
    if head.endswith(("ch", "sh")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeou":
        head = head[:-1] + "ies"
    elif head[-1] not in "sxz":
        head += "s"
    return head + "".join(rest)
