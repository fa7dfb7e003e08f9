"""Looking up units and dimensions."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cqe.errors import UnknownDimensionError, UnknownUnitError
from cqe.results import UnitKind


@pytest.mark.parametrize(
    ("name", "dimension", "ucum"),
    [
        ("kilometre per hour", "speed", "km/h"),
        ("square foot", "area", "[ft_i]2"),
        ("metre per second squared", "acceleration", "m/s2"),
        ("kilogram per cubic metre", "density", "kg/m3"),
        ("milligram per decilitre", "mass concentration", "mg/dL"),
        ("millimole per litre", "molar concentration", "mmol/L"),
        ("milligram per kilogram per day", "dose rate", "mg/kg/d"),
        ("watt per metre per kelvin", "thermal conductivity", "W/m/K"),
        ("watt per kelvin per metre", "thermal conductivity", "W/K/m"),
        ("litre per 100 kilometre", "fuel consumption", "L/(100.km)"),
        ("gram per kilowatt hour", "mass per energy", "g/(kW.h)"),
        ("megabit per second", "data rate", "Mbit/s"),
        ("newton metre", "torque", "N.m"),
        ("count per litre", "number concentration", "1/L"),
        ("percentage per year", "ratio per time", "%/a"),
        ("part per million per year", "ratio per time", "[ppm]/a"),
        ("dollar per barrel", "currency per volume", ""),
        ("dollar per share", "currency", ""),
    ],
)
def test_names_dimensions_and_codes(catalogue, name, dimension, ucum):
    unit = catalogue.unit(name)
    assert (unit.name, unit.dimension, unit.ucum) == (name, dimension, ucum)
    catalogue.check_dimension(dimension)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("km/h", "kilometre per hour"),
        ("Meters", "metre"),
        ("lbs.", "pound-mass"),
        ("Degree", "degree"),
        ("EUR", "euro"),
        ("°F", "fahrenheit"),
    ],
)
def test_a_spelling_names_its_unit(catalogue, written, name):
    assert catalogue.unit(written).name == name


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("kilomettre", "unknown unit 'kilomettre'; did you mean 'kilometre'?"),
        ("pound", "ambiguous unit 'pound'; say 'pound sterling' or 'pound-mass'"),
        ("metre per secnd", "unknown unit 'metre per secnd'"),
        ("metre per 0 second", "unknown unit"),
        ("", "unknown unit ''"),
        ("per", "unknown unit 'per'"),
        ("\x1b[2J", r"unknown unit '\x1b[2J'"),
        ("metre " * 10_000, "metre me…'"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unknown_unit_is_named(catalogue, name, message):
    with pytest.raises(UnknownUnitError, match=re.escape(message)):
        catalogue.unit(name)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lenght", "unknown dimension 'lenght'; did you mean 'length'?"),
        ("length per time", "it is called 'speed'"),
        ("currency per banana", "unknown dimension 'currency per banana'"),
        ("", "unknown dimension ''"),
    ],
)
def test_an_unknown_dimension_is_named(catalogue, name, message):
    with pytest.raises(UnknownDimensionError, match=re.escape(message)):
        catalogue.check_dimension(name)


def test_entries_are_sorted_and_filtered(catalogue):
    def names(**filters):
        return [entry.unit.name for entry in catalogue.entries(**filters)]

    assert names() == sorted(set(names()))
    assert names(spelling="lbs") == ["pound-mass"]
    assert names(spelling="pounds") == ["pound sterling", "pound-mass"]
    assert names(spelling="pounds", dimension="mass") == ["pound-mass"]
    assert names(spelling="mg/kg") == ["milligram per kilogram"]
    assert names(spelling="PS") == ["metric horsepower", "pound sterling"]
    assert names(spelling="cats") == []
    assert {"knot", "mile per hour"} < set(names(dimension="speed"))
    with pytest.raises(UnknownDimensionError):
        names(dimension="sped")


def test_every_unit_is_well_formed(catalogue):
    for entry in catalogue.entries():
        unit = entry.unit
        assert catalogue.unit(unit.name) == unit
        assert unit.dimension in catalogue.dimensions
        catalogue.check_dimension(unit.dimension)
        assert entry.words or entry.symbols or unit.parts, unit.name
        assert not (unit.ucum if unit.kind is UnitKind.CURRENCY else unit.currency_code), unit.name


def test_a_currency_code_belongs_to_one_unit(catalogue):
    codes = [entry.unit.currency_code for entry in catalogue.entries("currency")]
    codes = [code for code in codes if code]
    assert len(codes) == len(set(codes))
    assert {"USD", "ZWG", "XAU", "DEM"} < set(codes)


def test_the_manual_lists_every_named_dimension(catalogue):
    manual = (Path(__file__).parents[2] / "docs/units.md").read_text(encoding="utf-8")
    section = manual.partition("## Dimensions")[2].partition("\n## ")[0]
    rows = [line.split("|")[2] for line in section.splitlines() if line.startswith("| ")]
    listed = {name.strip() for row in rows[1:] for name in row.split(",")}
    assert listed == set(catalogue.dimension_table.named)


def test_loading_needs_no_heavy_library():
    program = (
        "import sys, cqe.units; cqe.units.load_catalogue();"
        "print({'babel', 'numpy', 'onnxruntime', 'pint', 'spacy', 'ucumvert'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
