"""One spelling at a time: what `Catalogue.match` finds, and what it must not."""

import pytest

SPELLINGS = {
    "kilogram": ["kg", "KG", "Kg", "kgs", "KGS", "kilos", "Kilogrammes"],
    "kilometre": ["km", "Km", "kilometers", "KILOMETRES"],
    "micrometre": ["\N{MICRO SIGN}m", "\N{GREEK SMALL LETTER MU}m", "um", "microns"],
    "millilitre": ["mL", "ml", "ML"],
    "milliwatt": ["mW"],
    "megawatt": ["MW", "mega-watts"],
    "millimolar": ["mM"],
    "millimetre": ["mm"],
    "megabit": ["Mb", "Mbit"],
    "megabyte": ["MB", "mb"],
    "gigabyte": ["GB", "gb"],
    "gibibyte": ["GiB"],
    "millihertz": ["mHz"],
    "megahertz": ["MHz", "Mhz", "MHZ"],
    "quettagram": ["Qg", "quettagrams"],
    "kiloohm": ["k\N{OHM SIGN}", "k\N{GREEK CAPITAL LETTER OMEGA}", "kilohms"],
    "kilowatt hour": ["kWh", "kwh", "kilowatt-hours", "kilowatt hours"],
    "milliampere-hour": ["mAh", "mah", "milliamp hours"],
    "celsius": ["°C", "ºC", "˚C", "° C", "℃", "deg c", "degrees Celsius", "celcius"],
    "fahrenheit": ["° F", "degrees f", "degrees\nFahrenheit", "degrees farenheit"],
    "kelvin": ["kelvins", "degrees Kelvin"],
    "year of age": ["year - old", "year-olds", "years\N{NO-BREAK SPACE}old", "years of age", "y/o"],
    "percentage": ["%", "％", "per cent", "percent"],
    "percentage point": ["pp", "percentage points", "% points"],
    "percentage by weight": ["wt%", "wt.%", "% (w/w)"],
    "count": ["times", "fold", "x", "×"],
    "millimetre of mercury": ["mmHg", "mm Hg", "mmhg"],
    "foot pound-force": ["lb-ft", "ft-lbs", "foot-pounds"],
    "fluid ounce": ["fl oz", "fl. oz", "FL OZ"],
    "megaannum": ["Ma", "Myr"],
    "cup": ["CUP"],
    "dollar": ["$", "US$", "US $", "us$", "u.s. $", "USD", "usd", "usd$", "bucks", "U.S. dollars"],
    "canadian dollar": ["C$", "Cdn$", "CAD"],
    "hong kong dollar": ["HK$", "HK $", "hk $"],
    "pound sterling": ["£", "pounds sterling", "quid"],
    "deutsche mark": ["German marks", "DM"],
    "south korean won": ["Korean won", "₩"],
    "sri lankan rupee": ["ரூ"],
    "rupee": ["rupees"],
    "bitcoin": ["BTC", "₿", "bitcoins"],
}
NO_UNITS = """as at am pm is us are real mark bars chains links rods hands units cases drops
    dam Pm has pH cats mats all try top pen amd TV PA MA ET Tesla SEC kgx mw Ms""".split()


def match(catalogue, text):
    return catalogue.match(text, 0, len(text))


@pytest.mark.parametrize(
    ("written", "name"), [(text, name) for name, texts in SPELLINGS.items() for text in texts]
)
def test_a_spelling_means_its_unit(catalogue, written, name):
    spelling = match(catalogue, f"{written}, or so")
    assert (spelling.unit.name, spelling.end) == (name, len(written))


@pytest.mark.parametrize("word", NO_UNITS)
def test_ordinary_words_are_no_units(catalogue, word):
    assert match(catalogue, word) is None


def test_every_listed_spelling_matches_whole(catalogue):
    for entry in catalogue.entries():
        for text in entry.words + entry.symbols:
            readings = [match(catalogue, text + after) for after in ("", " 1,000")]
            assert any(
                found
                and found.end == len(text)
                and (found.unit == entry.unit or entry.unit.name in found.senses)
                for found in readings
            ), (entry.unit.name, text)


def test_a_match_keeps_within_its_bounds(catalogue):
    text = "a 5 year old"
    assert catalogue.match(text, 4, 8).unit.name == "year"
    assert catalogue.match(text, 4, 12).unit.name == "year of age"
    assert catalogue.match(text, 3, 12) is None


def test_a_digit_may_follow_but_a_paragraph_may_not_part(catalogue):
    assert match(catalogue, "EUR5").end == 3
    assert match(catalogue, "years\r\nold").unit.name == "year of age"
    assert match(catalogue, "years\r\n\r\nOld").unit.name == "year"


def test_an_ambiguous_spelling_has_senses_and_no_unit(catalogue):
    spelling = match(catalogue, "Pounds")
    assert (spelling.unit, spelling.group, spelling.is_symbol) == (None, "pound", False)
    assert set(spelling.senses) == {"pound-mass", "pound sterling"}


@pytest.mark.parametrize(
    "text",
    [
        "$5",
        "EUR 5",
        "Rs. 5",
        "RM79",
        "kr 5",
        "R5",
        "¥5",
        "Y=5",
        "PS50",
        "PS5m",
        "TRY 5",
        "COP 50,000",
        "ALL 2 billion",
        "CUP 1,500",
        "c $ 5",
    ],
)
def test_signs_can_lead(catalogue, text):
    assert match(catalogue, text).can_lead


@pytest.mark.parametrize(
    "text", ["dollars 5", "pesos 5", "kg 5", "p5", "TOP 10", "COP28", "AMD 7950", "CUP 2022", "PS5"]
)
def test_words_and_initials_cannot_lead(catalogue, text):
    assert not match(catalogue, text).can_lead


def test_ps_is_money_only_before_its_number(catalogue):
    assert match(catalogue, "PS250").unit.name == "pound sterling"
    assert match(catalogue, "PS engine").unit.name == "metric horsepower"


@pytest.mark.parametrize("text", ["A $5 fee", "a $ 5 fee", "C $9m", "us $5"])
def test_a_word_before_a_dollar_sign_is_no_part_of_it(catalogue, text):
    spelling = match(catalogue, text)
    assert spelling is None or not spelling.can_lead
