"""The classifier as a caller meets it. No sentence here is among its training sentences."""

import pytest

import cqe


def units(extractor, text, **options):
    return [quantity.unit for quantity in extractor.extract(text, cqe.Options(**options))]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("The bag costs 20 pounds and weighs 3 pounds.", ["pound sterling", "pound-mass"]),
        ("The bag weighs 3 pounds and costs 20 pounds.", ["pound-mass", "pound sterling"]),
        ("The mast is 45m high.", ["metre"]),
        ("A taxi across Kyoto was ¥2,300.", ["japanese yen"]),
        ("A taxi across Shanghai was ¥70.", ["chinese yuan"]),
        ("The schooner was making 9 kn.", ["knot"]),
        ("The helium was cooled to 3 K.", ["kelvin"]),
        ("Bond yields rose 14 bps.", ["basis point"]),
        ("The modem managed 2400 bps.", ["bit per second"]),
        ("Bake the pie at 375 degrees.", ["fahrenheit"]),
        ("The plank is 8 in wide.", ["inch"]),
        ("A hotel in Oslo costs 1,400 kr.", ["norwegian krone"]),
    ],
)
def test_context_chooses_the_unit(extractor, text, names):
    assert [unit.name for unit in units(extractor, text)] == names


def test_a_scale_sense_multiplies_the_value(extractor):
    (quantity,) = extractor.extract("The service has 41m subscribers.")
    assert (quantity.value.number, quantity.unit.name) == (41_000_000, "subscriber")


@pytest.mark.parametrize("text", ["It was ¥700.", "It was 300 kr.", "It was 900 pesos."])
def test_confidence_is_low_without_a_clue(extractor, text):
    (unit,) = units(extractor, text)
    assert unit.confidence < 0.75
    assert unit.alternatives[0].confidence > 0.15


def test_a_preference_overrides_the_model(extractor):
    (unit,) = units(extractor, "It weighs 3 pounds.", unit_preferences={"pound": "pound sterling"})
    assert (unit.name, unit.confidence) == ("pound sterling", None)


@pytest.mark.parametrize("text", ["It is 20 °C.", "It cost £5m.", "He is 5'11\" tall."])
def test_a_form_that_decides_itself_has_no_confidence(extractor, text):
    (unit,) = units(extractor, text)
    assert unit.confidence is None


def test_neighbours_do_not_change_an_answer(extractor):
    text = "It was ¥700."
    (alone,) = units(extractor, text)
    (among,) = units(extractor, f"We flew to Beijing. {text} Then we left China.")
    batched = list(extractor.extract_many(["It weighs 3 pounds.", text]))[1][0].unit
    assert alone.confidence == among.confidence == batched.confidence
