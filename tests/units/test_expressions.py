"""Whole written units. In a case, "|" marks where the unit must end."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqe.results import UnitKind
from cqe.units import Factor, convertible, divide, noun_unit, read_denominators, read_unit

UNITS = {
    "square metre": [
        "m²|",
        "m2|",
        "m^2|",
        "m(2)|",
        "sq. m|.",
        "sqm|",
        "square-meter|",
        "metres squared|",
    ],
    "cubic foot": ["cu ft|", "cu.ft|", "ft3|", "cubic feet| of gas"],
    "metre per second": [
        "m/s|",
        "m s−1|",
        "m s-1|",
        "m·s⁻¹|",
        "m.s^-1|",
        "m s − 1|",
        "meters per second|",
    ],
    "metre per second squared": ["m/s2|", "m s−2|", "m/s/s|", "metres per second squared|"],
    "mile per hour": [
        "mph|",
        "miles an hour|",
        "MPH|",
        "miles per hour|",
        "mile-per-hour| winds",
        "mi / hr|",
    ],
    "milligram per kilogram per day": [
        "mg/kg/day|",
        "mg kg-1 d-1|",
        "mg x kg(-1) x d(-1)|",
        "mg/kg per day|",
    ],
    "watt per metre per kelvin": [
        "W/(m·K)|",
        "W/(m K)|",
        "W/m·K|",
        "W/m K|",
        "W m−1 K−1|",
        "W m-1K-1|",
    ],
    "millimetre per year": ["mm yr−1|", "mm/a|", "mm per annum|"],
    "siemens per centimetre": ["S cm⁻¹|"],
    "per centimetre": ["cm-1| in the spectrum", "cm⁻¹|"],
    "newton metre": ["N·m|", "N m|", "N-m|", "Nm|"],
    "kilowatt hour": ["kW h|", "kW·h|"],
    "millipascal second": ["mPa s|", "mPa.s|"],
    "kilogram metre per second squared": ["kg m/s2|", "kg m s-2|"],
    "pound per square inch": ["psi|", "pounds per square inch|", "lb/in2|", "lbf/in²|"],
    "cent per kilowatt hour": ["cents per kW·h|", "cents/kWh|"],
    "millilitre per minute per 1.73 square metre": ["mL/min/1.73 m2|", "ml/min per 1.73m²|"],
    "litre per 100 kilometre": ["L/100 km|", "litres per 100km|"],
    "gram per 100 gram": ["g/100 g|", "g per 100 g|"],
    "milligram per 5 millilitre": ["mg/5 mL|"],
    "kilogram per hectare per year": ["kg N ha-1 yr-1|", "kg N/ha/yr|"],
    "metric ton per hectare": ["t/ha|", "t ha−1|"],
    "celsius per minute": ["°C/min|", "C/min|"],
    "coulomb per mole": ["C/mol|"],
    "newton per coulomb": ["N/C|"],
    "farad per gram": ["F/g|", "F g−1|"],
    "percentage per year": ["%/yr|", "% p.a|.", "per cent per annum|"],
    # Nothing that follows belongs to these.
    "kilogram": ["kg| a", "kg| in", "kg|-2 kg", "kg| K", "kg|/week5", "kg| per cent", "kg| N"],
    "gram": ["g| L", "g|-1 kg", "g|2", "g| per in"],
    "foot": ["ft|2in", "ft|11", "ft|3 inches"],
    "gigabyte": ["GB|/512GB"],
    "volt": ["V|/10A", "V|/50Hz"],
    "ounce": ["oz|/100 g"],
    "year": ["years|/1000 miles", "years|²"],
    "percentage": ["%|2", "%|-2"],
}
OPEN = [
    "m|",
    "m| in",
    "m|-10 m",
    "m|-2 m",
    "m|212",
    "m/year|",
    "pounds per week|",
    "pounds a week|",
    "p per mile|",
    "c/kWh|",
    "K/month|",
    "in|-1",
    "in| pounds",
    "in| a year",
    "degrees per second|",
]
DENOMINATORS = {
    "dollar per kilogram": ["/kg|", " / kg|", " per kilo|", " a kilo|"],
    "dollar per barrel": [" per barrel|", " a barrel| from $70", "/bbl|"],
    "dollar per share": [" a share|", "-a-share| offer", "-per-share|", " A SHARE|"],
    "dollar per hour": [" an hour|", "/hr|"],
    "dollar per year": [" per annum|", " a year|", " pa|"],
    "dollar per month": [" pcm|", "/mo|", " a month| after the trial"],
    "dollar per square metre": [" per sq m|", " a square metre|", "/m²|"],
    "dollar per pound-mass": [" a pound|", "/lb|"],
    "dollar per second": [" a second|.", " a second| in fees"],
    "dollar per dozen": [" a dozen|."],
    "dollar per capita": [" per capita|"],
    "dollar per 1000 gallon": [" per 1,000 gallons|"],
    "dollar per square foot per year": [" per square foot a year|"],
}
NO_DENOMINATORS = [
    " a second time",
    " a year ago",
    " a year earlier",
    " a week later",
    " a point",
    " a dozen times",
    " a day after the vote",
    " a year-end bonus",
    " a mile away",
    " a kg",
    " per cent",
    "/$10",
    " and hours",
    " person",
    " per night",
    " paid",
    "/M tokens",
    " a year old",
]


def cases(table):
    return [(case, name) for name, written in table.items() for case in written]


def read(catalogue, case):
    text = "5 " + case.replace("|", "")
    expression = read_unit(catalogue, text, 2, len(text))
    assert expression.end == 2 + case.index("|")
    return expression


@pytest.mark.parametrize(("case", "name"), cases(UNITS))
def test_a_written_unit(catalogue, case, name):
    expression = read(catalogue, case)
    assert expression.unit == catalogue.unit(name)
    assert expression.unit.name == name
    assert expression.head.unit is not None


@pytest.mark.parametrize("case", OPEN)
def test_an_ambiguous_head_stays_open(catalogue, case):
    expression = read(catalogue, case)
    assert expression.unit is None
    assert expression.head.unit is None


def test_an_open_head_is_resolved_later(catalogue):
    expression = read(catalogue, "pounds per week|")
    money = expression.resolve(catalogue.unit("pound sterling"))
    assert (money.name, money.currency_code) == ("pound sterling per week", "GBP")
    assert expression.resolve(catalogue.unit("pound-mass")).dimension == "mass flow rate"


@pytest.mark.parametrize("text", ["cats", "mats", "square dancers", "SLE patients", " kg", ""])
def test_no_unit(catalogue, text):
    assert read_unit(catalogue, text, 0, len(text)) is None


@pytest.mark.parametrize(("case", "name"), cases(DENOMINATORS))
def test_denominators(catalogue, case, name):
    text = "$5" + case.replace("|", "")
    factors, end = read_denominators(catalogue, text, 2, len(text))
    assert divide(catalogue, catalogue.unit("dollar"), factors).name == name
    assert end == 2 + case.index("|")


@pytest.mark.parametrize("text", NO_DENOMINATORS)
def test_no_denominators(catalogue, text):
    assert read_denominators(catalogue, "$5" + text, 2, 2 + len(text)) is None


def test_nouns_stand_on_either_side(catalogue):
    rate = divide(catalogue, noun_unit("burglary"), [Factor(catalogue.unit("week"))])
    assert (rate.name, rate.kind, rate.dimension) == ("burglary per week", UnitKind.NOUN, "")
    price = divide(catalogue, catalogue.unit("dollar"), [Factor(noun_unit("night"))])
    assert (price.name, price.dimension, price.currency_code) == (
        "dollar per night",
        "currency",
        "USD",
    )
    dose = divide(catalogue, catalogue.unit("milligram"), [Factor(noun_unit("tablet"))])
    assert dose.ucum == "mg/{tablet}"
    score = divide(catalogue, catalogue.unit("point"), [Factor(noun_unit("game"))])
    assert score == catalogue.unit("ppg")


@pytest.mark.parametrize("joiner", ["/kg", "·kg", " kg-1"])
def test_an_endless_unit_is_cut_short(catalogue, joiner):
    text = "g" + joiner * 10_000
    assert read_unit(catalogue, text, 0, len(text)).end < 40


HEADS = "m kg s K in pounds $ % mph kWh sq_ft °C C F M t cm-1 years_old times IU psi".split()
TAILS = [*HEADS, *"/ / / _per_ _ _ · - ( ) 2 −1 -2 ² 100_ 1.73 _a_ . _squared N".split()]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(HEADS), st.lists(st.sampled_from(TAILS), max_size=8), st.integers(0, 3))
def test_whatever_is_read_has_a_name_and_dimension_that_look_up(catalogue, head, tail, cut):
    text = "".join([head, *tail]).replace("_", " ")
    stop = max(len(head), len(text) - cut)
    expression = read_unit(catalogue, text, 0, stop)
    if expression is None:
        return
    assert 0 < expression.end <= stop
    if unit := expression.unit:
        assert catalogue.unit(unit.name) == unit
        catalogue.check_dimension(unit.dimension)
        assert convertible(unit, catalogue.si_unit(unit) or unit)
