"""Conversions, against sizes as their standards define them."""

from fractions import Fraction

import pytest

from cqe.units import Factor, convert, convertible, divide, is_exact, noun_unit


@pytest.mark.parametrize(
    ("amount", "source", "expected", "target"),
    [
        ("1", "mile", "1.609344", "kilometre"),
        ("1", "pound-mass", "453.59237", "gram"),
        ("640", "acre", "1", "square mile"),
        ("1", "barrel", "42", "gallon"),
        ("1", "cup", "48", "teaspoon"),
        ("36", "kilometre per hour", "10", "metre per second"),
        ("1", "kilowatt hour", "3.6", "megajoule"),
        ("1", "gibibyte", "1073.741824", "megabyte"),
        ("8", "megabit per second", "1", "megabyte per second"),
        ("100", "milligram per decilitre", "0.001", "gram per cubic centimetre"),
        ("5", "millimolar", "5", "millimole per litre"),
        ("5", "litre per 100 kilometre", "50", "millilitre per kilometre"),
        ("25", "basis point", "0.25", "percentage point"),
        ("3", "milligram per kilogram", "3", "part per million"),
        ("212", "fahrenheit", "100", "celsius"),
        ("2", "celsius", "275.15", "kelvin"),
        ("9", "fahrenheit per minute", "5", "celsius per minute"),
        ("18", "month", "1.5", "year"),
        ("18", "month of age", "1.5", "year of age"),
        ("1", "degree", "3600", "arcsecond"),
        ("1", "international unit per millilitre", "1000", "international unit per litre"),
        ("150", "penny", "1.5", "pound sterling"),
        ("84", "dollar per barrel", "200", "cent per gallon"),
    ],
)
def test_exact_conversions(catalogue, amount, source, expected, target):
    source, target = catalogue.unit(source), catalogue.unit(target)
    assert convert(Fraction(amount), source, target, is_delta=False) == Fraction(expected)
    assert convert(Fraction(expected), target, source, is_delta=False) == Fraction(amount)
    assert is_exact(source, target)


def test_a_delta_ignores_where_the_scale_starts(catalogue):
    celsius = catalogue.unit("celsius")
    assert convert(Fraction(2), celsius, catalogue.unit("kelvin"), is_delta=True) == 2
    assert convert(Fraction(9), catalogue.unit("fahrenheit"), celsius, is_delta=True) == 5


@pytest.mark.parametrize(
    ("source", "expected", "target"),
    [
        ("year", 365.25, "day"),
        ("radian", 57.29577951, "degree"),
        ("parsec", 3.26156378, "light-year"),
        ("millimetre per year", 1 / 365.25, "millimetre per day"),
    ],
)
def test_inexact_conversions(catalogue, source, expected, target):
    source, target = catalogue.unit(source), catalogue.unit(target)
    assert float(convert(Fraction(1), source, target, is_delta=False)) == pytest.approx(expected)
    assert not is_exact(source, target)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("newton metre", "joule"),
        ("percentage", "radian"),
        ("percentage", "count"),
        ("hertz", "becquerel"),
        ("gray", "sievert"),
        ("watt", "volt-ampere"),
        ("litre per 100 kilometre", "square metre"),
        ("percentage by weight", "percentage by volume"),
        ("year of age", "year"),
        ("dollar", "euro"),
        ("dollar per litre", "euro per litre"),
        ("dollar per share", "dollar"),
        ("decibel-milliwatt", "decibel"),
        ("international unit", "colony-forming unit"),
    ],
)
def test_units_that_do_not_convert(catalogue, source, target):
    source, target = catalogue.unit(source), catalogue.unit(target)
    assert not convertible(source, target)
    with pytest.raises(ValueError, match="cannot convert"):
        convert(Fraction(1), source, target, is_delta=False)


@pytest.mark.parametrize(
    ("name", "si"),
    [
        ("ounce", "kilogram"),
        ("fahrenheit", "kelvin"),
        ("knot", "metre per second"),
        ("foot pound-force", "newton metre"),
        ("millimetre of mercury", "pascal"),
        ("beat per minute", "hertz"),
        ("milligram per kilogram per day", "kilogram per kilogram per second"),
        ("kilowatt hour per 100 kilometre", "joule per metre"),
        ("per molar per second", "cubic metre per mole per second"),
    ],
)
def test_si_units(catalogue, name, si):
    unit = catalogue.unit(name)
    assert catalogue.si_unit(unit).name == si
    assert convertible(unit, catalogue.si_unit(unit))


def test_units_with_no_si_unit(catalogue):
    names = ["dollar", "dollar per litre", "decibel", "percentage", "year of age", "IU/L", "pixel"]
    per_tablet = divide(catalogue, catalogue.unit("gram"), [Factor(noun_unit("tablet"))])
    for unit in [
        *map(catalogue.unit, names),
        noun_unit("cat"),
        per_tablet,
        catalogue.open_temperature,
    ]:
        assert catalogue.si_unit(unit) is None, unit.name


def test_every_unit_of_an_si_dimension_converts_to_it(catalogue):
    for dimension in catalogue.dimension_table.named.values():
        for entry in catalogue.entries(dimension.name) if dimension.si else []:
            si = catalogue.si_unit(entry.unit)
            assert si is not None, entry.unit.name
            assert convertible(entry.unit, si), entry.unit.name
            assert (si.factor, si.offset) == (1, 0), si.name
