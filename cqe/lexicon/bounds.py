"""The words that hedge or limit a value."""

from cqe.lexicon.inflection import verb_forms
from cqe.results import Bound


def _phrases(**by_bound: str) -> dict[str, Bound]:
    return {
        phrase.strip(): Bound[name]
        for name, phrases in by_bound.items()
        for phrase in " ".join(phrases.split()).split(",")
    }


_MORE = """more greater higher larger bigger longer older taller heavier faster wider deeper thicker
    further farther better warmer hotter later"""
_LESS = """less fewer lower smaller shorter younger lighter slower narrower thinner cheaper colder
    cooler closer"""

BEFORE = (
    _phrases(
        EXACT="exactly, precisely, just, only",
        APPROXIMATE="""about, around, approximately, approx, approx., roughly, nearly, almost, some,
            circa, ca, ca., c., close to, near, estimated, an estimated, estimated at, on the order of,
            in the region of, in the order of, more or less, something like, somewhere around, an approximate,
            approaching, ~, ∼, ≈, ≃, ≅""",
        GREATER="over, above, beyond, in excess of, upwards of, upward of, north of, >, ≫, ＞",
        AT_LEAST="""at least, minimum, minimum of, min., as little as, as low as, as few as, at or above,
            greater than or equal to, equal to or greater than, more than or equal to, ≥, >=, ⩾, ≧,
            > or =, > / =""",
        LESS="under, below, beneath, sub, sub -, shy of, short of, <, ≪, ＜, under -",
        AT_MOST="""up to, upto, at most, maximum, maximum of, max, max., as much as, as many as,
            as high as, as long as, as large as, as far as, within, at or below, less than or equal to,
            equal to or less than, ≤, <=, ⩽, ≦, < or =, < / =""",
    )
    | dict.fromkeys(verb_forms("exceed surpass") | {"topped", "topping", "tops"}, Bound.GREATER)
    | {f"{word} than": Bound.GREATER for word in _MORE.split()}
    | {f"{word} than": Bound.LESS for word in _LESS.split()}
)
LAST_WORDS = frozenset(phrase.rpartition(" ")[2] for phrase in BEFORE)

AFTER = (
    _phrases(
        APPROXIMATE="or so, or thereabouts, ish, - ish, - something, odd, - odd, approximately, approx, approx.",
        AT_LEAST="""+, - plus, plus, or above, and above, or over, and over, and up, and older,
            at least, minimum""",
        AT_MOST="or below, and below, or under, and under, and younger, at most, maximum, max, tops",
    )
    | {f"or {word}": Bound.AT_LEAST for word in _MORE.split()}
    | {f"or {word}": Bound.AT_MOST for word in _LESS.split()}
)

NEGATIONS = frozenset({"no", "not", "n't", "n’t", "never", "cannot", "without", "nor"})
NEGATED = {Bound.GREATER: Bound.AT_MOST, Bound.LESS: Bound.AT_LEAST}

# Words that may stand between a value and what governs it: "rose a further 2%".
PADDING = frozenset(
    """a an another further additional extra whopping staggering massive mere modest record hefty
    full total combined average net healthy solid sharp slightly well much far little bit""".split()
)
