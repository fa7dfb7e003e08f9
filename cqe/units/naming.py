"""Writes the name and the UCUM code of a composed unit, and reads such a name back."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from cqe.results import UnitKind
from cqe.units.definition import Factor, UnitDefinition

_LENGTH_POWERS = {2: "square", 3: "cubic"}
_POWERS = {2: "squared", 3: "cubed"}
_TERM = re.compile(
    r"(?:(?P<amount>[0-9]{1,12}(?:\.[0-9]{1,12})?) )?(?:(?P<before>square|cubic) )?(?P<name>.+?)"
    r"(?: (?P<after>squared|cubed)| to the power (?P<power>[4-9]|[1-9][0-9]))?"
)
_UCUM_ATOM = re.compile(r"(?:[A-Za-z_%']|\[[^]]+\])+")
_UCUM_ANNOTATION = re.compile(r"[!-z]+")
_MOST_WORDS_IN_A_TERM = 10


def with_power(name: str, power: int) -> str:
    if power == 1:
        return name
    return f"{name} {_POWERS.get(power) or f'to the power {power}'}"


def quotient(above: Sequence[str], below: Sequence[str]) -> str:
    return " ".join([*above, *(f"per {name}" for name in below)])


def name_of(factors: Sequence[Factor]) -> str:
    """Returns a name such as "watt per square metre per kelvin"."""
    above = [_term(factor) for factor in factors if factor.power > 0]
    return quotient(above, [_term(factor) for factor in factors if factor.power < 0])


def _term(factor: Factor) -> str:
    unit, power = factor.unit, abs(factor.power)
    if unit.dimension == "length" and power in _LENGTH_POWERS:
        name = f"{_LENGTH_POWERS[power]} {unit.name}"
    else:
        name = with_power(unit.name, power)
    return name if factor.amount == 1 else f"{factor.amount.normalize():f} {name}"


def parse_name(name: str, units: Mapping[str, UnitDefinition]) -> tuple[Factor, ...] | None:
    """Returns the factors that `name_of` names so, or None."""
    words = name.split(" ")
    factors = []
    start = 0
    while start < len(words):
        is_below = words[start] == "per"
        start += is_below
        for end in range(min(len(words), start + _MOST_WORDS_IN_A_TERM), start, -1):
            if factor := _parse_term(" ".join(words[start:end]), units):
                break
        else:
            return None
        factors.append(factor.as_denominator() if is_below else factor)
        start = end
    return tuple(factors) if name_of(factors) == name else None


def _parse_term(term: str, units: Mapping[str, UnitDefinition]) -> Factor | None:
    if (unit := units.get(term)) and not unit.parts:
        return Factor(unit)
    found = _TERM.fullmatch(term)
    if not found or not (unit := units.get(found["name"])) or unit.parts:
        return None
    word = found["before"] or found["after"]
    power = int(found["power"] or 1) if not word else 2 if word.startswith("square") else 3
    amount = Decimal(found["amount"] or 1)
    return Factor(unit, power, amount) if amount else None


def ucum_of(factors: Sequence[Factor]) -> str:
    """Returns a code such as "W/m2/K", or "" if some factor has none."""
    codes = [_ucum_term(factor) for factor in factors]
    if not all(codes):
        return ""
    terms = list(zip(codes, factors, strict=True))
    above = ".".join(code for code, factor in terms if factor.power > 0)
    below = [
        f"/({code})" if "." in code or "/" in code else f"/{code}"
        for code, factor in terms
        if factor.power < 0
    ]
    # UCUM reads "/a/b" as 1/(a/b).
    return (above or ("1" if len(below) > 1 else "")) + "".join(below)


def _ucum_term(factor: Factor) -> str:
    code, power = factor.unit.ucum, abs(factor.power)
    if factor.unit.kind is UnitKind.NOUN:
        label = factor.unit.name.replace(" ", "_")
        code = f"{{{label}}}" if _UCUM_ANNOTATION.fullmatch(label) else ""
    if not code:
        return ""
    if power > 1:
        code = f"{code}{power}" if _UCUM_ATOM.fullmatch(code) else ".".join([f"({code})"] * power)
    if factor.amount == 1:
        return code
    # UCUM has whole numbers only, so 1.73 is 173 times 10*-2.
    whole, _, decimals = f"{factor.amount.normalize():f}".partition(".")
    shift = f".10*-{len(decimals)}" if decimals else ""
    return f"{int(whole + decimals)}{shift}.{code}"
