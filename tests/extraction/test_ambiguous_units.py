import pytest


def test_each_mention_gets_its_own_sense(extractor):
    price, weight = extractor.extract("The bag costs 20 pounds and weighs 3 pounds")
    assert (price.unit.name, weight.unit.name) == ("pound sterling", "pound-mass")
    [runner_up] = price.unit.alternatives
    assert runner_up.name == "pound-mass"
    assert price.unit.confidence + runner_up.confidence == pytest.approx(1)


def test_a_scale_sense_multiplies_the_value(extractor):
    users, wall = extractor.extract("The app has 5m users. The wall is 5m high.")
    assert (users.value.number, users.unit.name) == (5_000_000, "user")
    assert (wall.value.number, wall.unit.name) == (5, "metre")


def test_confidence_is_low_without_a_clue(extractor):
    [bare] = extractor.extract("It costs ¥500.")
    [placed] = extractor.extract("A bowl of ramen in Tokyo costs ¥500.")
    assert bare.unit.confidence < 0.8 < placed.unit.confidence


@pytest.mark.parametrize("text", ["20 °C", "£5m", "5'11\"", "3 m/s", "7 pounds 6 ounces", "R 500"])
def test_forms_that_decide_themselves_never_reach_the_model(extractor, text):
    [quantity] = extractor.extract(text)
    assert quantity.unit.confidence is None


def test_the_answer_does_not_depend_on_other_texts(extractor):
    text = "The parcel came to 12 pounds."
    together = list(extractor.extract_many(["It weighs 4 pounds.", text, "It is 9 m long."]))
    assert together[1] == extractor.extract(text)
