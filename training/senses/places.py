"""Makes examples for the currencies that only a place tells apart, such as the four of "kr".

A sentence with no clue is set in one country after another. As nothing else differs, the model
learns to go by the place, and not by the size of the sum or by what it buys.
"""

import random
from collections.abc import Iterator
from dataclasses import replace

from training.senses.examples import Example, Group

EXAMPLES_A_PLACE = 4

# The adjective, the country, and then cities and regions.
PLACES = {
    "swedish krona": "Swedish, Sweden, Stockholm, Gothenburg, Malmö, Uppsala, Lund, Gotland",
    "norwegian krone": "Norwegian, Norway, Oslo, Bergen, Trondheim, Stavanger, Tromsø, Lofoten",
    "danish krone": "Danish, Denmark, Copenhagen, Aarhus, Odense, Aalborg, Jutland, Roskilde",
    "icelandic krona": "Icelandic, Iceland, Reykjavik, Akureyri, Keflavik",
    "mexican peso": "Mexican, Mexico, Mexico City, Guadalajara, Monterrey, Cancún, Tijuana, Oaxaca",
    "philippine peso": "Philippine, the Philippines, Manila, Cebu, Davao, Luzon, Mindanao, Makati",
    "argentine peso": "Argentine, Argentina, Buenos Aires, Córdoba, Rosario, Mendoza",
    "chilean peso": "Chilean, Chile, Santiago, Valparaíso, Concepción, the Atacama",
    "colombian peso": "Colombian, Colombia, Bogotá, Medellín, Cali, Cartagena",
    "indian rupee": "Indian, India, Delhi, Mumbai, Bengaluru, Chennai, Kolkata, Gujarat, Kerala",
    "pakistani rupee": "Pakistani, Pakistan, Karachi, Lahore, Islamabad, Peshawar, Sindh, Quetta",
    "sri lankan rupee": "Sri Lankan, Sri Lanka, Colombo, Kandy, Galle, Jaffna",
    "nepalese rupee": "Nepali, Nepal, Kathmandu, Pokhara, Lalitpur",
    "japanese yen": "Japanese, Japan, Tokyo, Osaka, Kyoto, Yokohama, Nagoya, Hokkaido, Fukuoka",
    "chinese yuan": "Chinese, China, Beijing, Shanghai, Shenzhen, Guangzhou, Chengdu, Wuhan",
}

# What goes before a sentence, and what replaces its full stop.
_ADJECTIVE_FRAMES = (
    ("{} media say ", "."),
    ("The {} firm said ", "."),
    ("", ", {} officials said."),
)
_PLACE_FRAMES = (("In {} ", "."), ("{}: ", "."), ("Back in {}, ", "."), ("", " in {}."))


def place(examples: list[Example], groups: dict[str, Group], rng: random.Random) -> list[Example]:
    """Return examples with a place, and among them some with none, to keep the default in mind."""
    return [
        example
        for group in groups.values()
        if (unplaced := [e for e in examples if e.group == group.name and e.sense is None])
        for sense in group.senses
        if PLACES.keys() >= set(group.senses)
        for example in _set_in_country(sense, unplaced, rng)
    ]


def _set_in_country(sense: str, unplaced: list[Example], rng: random.Random) -> Iterator[Example]:
    for position, name in enumerate(PLACES[sense].split(", ")):
        for example in rng.choices(unplaced, k=EXAMPLES_A_PLACE):
            opening, ending = rng.choice(_PLACE_FRAMES if position else _ADJECTIVE_FRAMES)
            yield replace(
                example,
                before=opening.format(name) + example.before,
                after=example.after.removesuffix(".") + ending.format(name),
                shares={sense: 1.0},
            )
        yield from rng.choices(unplaced, k=EXAMPLES_A_PLACE // 2)
