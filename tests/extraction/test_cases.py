"""Runs the tables in `cases/`: one file a rule family, one line a case.

A line is `text => quantity; quantity`, with nothing after the arrow if the text must give nothing.
A file's `show:` line says which parts of each quantity its cases spell out.
"""

from pathlib import Path

import pytest


def show_value(quantity):
    value = quantity.value
    numbers = [value.range.lower, value.range.upper] if value.range else [value.number]
    tolerance = "" if value.tolerance is None else f"±{value.tolerance:g}"
    return "..".join(f"{number:.10g}" for number in numbers) + tolerance


def show_concept(quantity):
    return f"[{' '.join(quantity.concept.words) if quantity.concept else ''}]"


PARTS = {
    "value": show_value,
    "unit": lambda quantity: quantity.unit.name if quantity.unit else "",
    "shared": lambda quantity: "(shared)" if quantity.unit and quantity.unit.shared else "",
    "span": lambda quantity: f"<{quantity.span.text}>",
    "change": lambda quantity: quantity.change.name,
    "bound": lambda quantity: quantity.bound.name,
    "trend": lambda quantity: quantity.trend.name,
    "role": lambda quantity: quantity.role.name,
    "concept": show_concept,
}


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        parts = []
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if line.startswith("show:"):
                parts = line.split()[1:]
            elif line and not line.startswith("#"):
                text, expected = line.split(" =>")
                text = text.encode("latin-1", "backslashreplace").decode("unicode_escape")
                yield pytest.param(text, parts, expected.strip(), id=f"{path.stem}:{number}")


@pytest.mark.parametrize(("text", "parts", "expected"), list(read_cases()))
def test_case(extractor, text, parts, expected):
    shown = (
        " ".join(filter(None, (PARTS[part](quantity) for part in parts)))
        for quantity in extractor.extract(text)
    )
    assert "; ".join(shown) == expected, text
