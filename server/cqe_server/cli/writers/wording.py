"""How a quantity reads in the terminal and on the page."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from cqe_client.v1 import quantity_pb2 as pb

_BOUND_SIGNS = {
    pb.BOUND_APPROXIMATE: "≈ ",
    pb.BOUND_GREATER: "> ",
    pb.BOUND_AT_LEAST: "≥ ",
    pb.BOUND_LESS: "< ",
    pb.BOUND_AT_MOST: "≤ ",
}
# A longer one reads better with an exponent.
_LONGEST_DECIMAL = 24


def label(enum_name: str) -> str:
    """BOUND_AT_LEAST is "at_least", as in the library."""
    return enum_name.removeprefix("UNIT_").partition("_")[2].lower()


def value(quantity: pb.Quantity) -> str:
    return _amount(quantity, quantity.value)


def unit(quantity: pb.Quantity) -> str:
    return quantity.unit.name + (" (shared)" if quantity.unit.shared else "")


def trend(quantity: pb.Quantity) -> str:
    if quantity.trend == pb.TREND_NONE:
        return ""
    return f"{label(pb.Trend.Name(quantity.trend))} ({label(pb.Role.Name(quantity.role))})"


def concept(quantity: pb.Quantity) -> str:
    return " ".join(quantity.concept.words)


def converted(quantity: pb.Quantity) -> str:
    if not quantity.HasField("converted"):
        return ""
    return f"{_amount(quantity, quantity.converted.value)} {quantity.converted.unit.name}"


def rules(quantity: pb.Quantity) -> str:
    return ", ".join(quantity.rules)


def columns(quantities: Sequence[pb.Quantity]) -> dict[str, Callable[[pb.Quantity], str]]:
    """The headings and cells of a table. The last two need a request option to fill them."""
    always = {"Value": value, "Unit": unit, "Trend": trend, "Concept": concept}
    optional = {"Converted": converted, "Rules": rules}
    return always | {name: cell for name, cell in optional.items() if any(map(cell, quantities))}


def _amount(quantity: pb.Quantity, amount: pb.Value) -> str:
    if amount.HasField("range"):
        lower = _number(amount.range.lower, amount.range.lower_decimal)
        upper = _number(amount.range.upper, amount.range.upper_decimal)
        if quantity.role != pb.ROLE_TRANSITION:
            text = f"{lower} to {upper}"
        else:
            text = f"{upper} → {lower}" if quantity.trend == pb.TREND_DOWN else f"{lower} → {upper}"
    else:
        text = _number(amount.number, amount.decimal)
    if amount.HasField("tolerance"):
        text += f" ± {_number(amount.tolerance, '')}"
    return _BOUND_SIGNS.get(quantity.bound, "") + text


def _number(number: float, decimal: str) -> str:
    if 0 < len(decimal) <= _LONGEST_DECIMAL:
        return f"{Decimal(decimal):,f}"
    return f"{float(f'{number:.6g}'):,.15g}"
