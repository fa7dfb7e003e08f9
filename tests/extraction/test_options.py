from decimal import Decimal

import pytest

import cqe
from cqe import DecimalSeparator, Options


def only(extractor, text, **options):
    [quantity] = extractor.extract(text, Options(**options))
    return quantity


@pytest.mark.parametrize(
    ("text", "separator", "numbers"),
    [
        ("1,250 kg", DecimalSeparator.AUTO, [1250]),
        ("1,250 kg", DecimalSeparator.COMMA, [1.25]),
        ("1.250 kg", DecimalSeparator.AUTO, [1.25]),
        ("1.250 kg", DecimalSeparator.COMMA, [1250]),
        ("1,5 kg", DecimalSeparator.AUTO, [1.5]),
        ("1,5 kg", DecimalSeparator.POINT, [1, 5]),
        ("1,5 kg", "point", [1, 5]),
    ],
)
def test_decimal_separator(extractor, text, separator, numbers):
    quantities = extractor.extract(text, Options(decimal_separator=separator))
    assert [quantity.value.number for quantity in quantities] == numbers


def test_decimals_are_exact_or_absent(extractor):
    assert only(extractor, "$1.1 million").value.decimal == Decimal(1_100_000)
    assert str(only(extractor, "0.10 g").value.decimal) == "0.1"
    long = "12345678901234567890123456789012.345"
    assert str(only(extractor, f"${long}").value.decimal) == long
    assert only(extractor, "1/3 cup").value.decimal is None
    ends = only(extractor, "0.1-0.3 mm").value.range
    assert (ends.lower_decimal, ends.upper_decimal) == (Decimal("0.1"), Decimal("0.3"))


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        ("The water is at 2 °C.", 275.15, "kelvin"),
        ("The water warmed by 2 °C.", 2, "kelvin"),
        ("The temperature rose 9 °F.", 5, "kelvin"),
        ("There was a rise of 2 °C.", 2, "kelvin"),
        ("It moves at 36 km/h.", 10, "metre per second"),
        ("The offset is -5 cm.", -0.05, "metre"),
    ],
)
def test_si_honours_role_and_sign(extractor, text, number, unit):
    si = only(extractor, text).si
    assert (si.value.number, si.unit.name) == (number, unit)


def test_a_tolerance_converts_as_a_difference(extractor):
    value = only(extractor, "Hold it at 20 ± 2 °C.").si.value
    assert (value.number, value.tolerance) == (293.15, 2)


def test_money_and_nouns_have_no_si(extractor):
    assert [quantity.si for quantity in extractor.extract("5 cats cost $9.")] == [None, None]


def test_convert_to_takes_the_first_unit_of_the_dimension(extractor):
    options = Options(convert_to=["kilogram", "kilometre", "metre", "euro"])
    length, money = extractor.extract("The 2-3 mile ride costs $9.", options)
    ends = length.converted.value.range
    assert length.converted.unit.name == "kilometre"
    assert (ends.lower_decimal, ends.upper_decimal) == (Decimal("3.218688"), Decimal("4.828032"))
    assert money.converted is None


def test_dimensions_filter(extractor):
    text = "The 3 crates weigh 40 kg, span 2 m² and cost $9."
    quantities = extractor.extract(text, Options(dimensions=["mass", "currency"]))
    assert [quantity.span.text for quantity in quantities] == ["40 kg", "$9"]


def test_explain_names_the_rules(extractor):
    text = "Sales rose about 2-3%."
    assert only(extractor, text).rules == ()
    assert only(extractor, text, explain=True).rules == (
        "number.digits",
        "unit.known",
        "range.dash",
        "bound.before",
        "trend.after-verb",
        "concept.subject",
    )


@pytest.mark.parametrize(
    ("text", "preferences", "name"),
    [
        ("It costs $5.", {"$": "canadian dollar"}, "canadian dollar"),
        ("It costs $5 an hour.", {"$": "canadian dollar"}, "canadian dollar per hour"),
        ("It costs US$5.", {"$": "canadian dollar"}, "dollar"),
        ("It weighs 3 Pounds.", {"pound": "pound sterling"}, "pound sterling"),
        ("It costs ¥500.", {"¥": "chinese yuan"}, "chinese yuan"),
        ("It holds 5 gallons.", {"gallon": "imperial gallon"}, "imperial gallon"),
    ],
)
def test_a_preference_overrides_the_default_and_the_classifier(extractor, text, preferences, name):
    unit = only(extractor, text, unit_preferences=preferences).unit
    assert (unit.name, unit.confidence) == (name, None)


@pytest.mark.parametrize(
    ("options", "reason", "named"),
    [
        ({"convert_to": ["kilometr"]}, "UNKNOWN_UNIT", "kilometr"),
        ({"dimensions": ["lenght"]}, "UNKNOWN_DIMENSION", "lenght"),
        ({"unit_preferences": {"zork": "metre"}}, "UNKNOWN_UNIT", "zork"),
        ({"unit_preferences": {"": "metre"}}, "UNKNOWN_UNIT", "spelling"),
        ({"unit_preferences": {"$": "doubloonish"}}, "UNKNOWN_UNIT", "doubloonish"),
        ({"convert_to": "metre"}, "INVALID_OPTION", "convert_to"),
        ({"dimensions": ["mass"] * 257}, "INVALID_OPTION", "256"),
        ({"timeout": -1}, "INVALID_OPTION", "timeout"),
        ({"offset_encoding": "utf-32"}, "INVALID_OPTION", "utf-32"),
        ({"decimal_separator": ","}, "INVALID_OPTION", "decimal_separator"),
    ],
)
def test_a_bad_option_is_named(extractor, options, reason, named):
    with pytest.raises(cqe.ExtractionError, match=named) as raised:
        extractor.extract("", Options(**options))
    assert raised.value.reason == reason
