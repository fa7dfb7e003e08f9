"""The words that hedge or limit a value."""

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.inflection import verb_forms
from cqe.results import Bound


def _by_bound(**phrases: frozenset[str]) -> dict[str, Bound]:
    return {phrase: Bound[name] for name, group in phrases.items() for phrase in group}


def _each(template: str, words: frozenset[str]) -> frozenset[str]:
    return frozenset(template.format(word) for word in words)


_MORE = word_set(
    """more greater higher larger bigger longer older taller heavier faster wider deeper thicker
    further farther better warmer hotter later"""
)
_LESS = word_set(
    """less fewer lower smaller shorter younger lighter slower narrower thinner cheaper colder
    cooler closer"""
)

BEFORE = _by_bound(
    EXACT=word_set("exactly precisely just only"),
    APPROXIMATE=phrase_set(
        """about | around | approximately | approx | approx. | roughly | nearly | almost | some
        | circa | ca | ca. | c. | close to | near | estimated | an estimated | estimated at
        | on the order of | in the order of | in the region of | more or less | something like
        | maybe | perhaps | near -
        | somewhere around | an approximate | approaching | ~ | ∼ | ≈ | ≃ | ≅"""
    ),
    GREATER=_each("{} than", _MORE)
    | verb_forms("exceed surpass")
    | phrase_set(
        """over | above | beyond | in excess of | upwards of | upward of | north of
        | tops | topped | topping | > | ≫ | ＞"""
    ),
    AT_LEAST=phrase_set(
        """at least | minimum | minimum of | min. | as little as | as low as | as few as
        | at or above | greater than or equal to | more than or equal to | equal to or greater than
        | ≥ | >= | ⩾ | ≧ | > or = | > / ="""
    ),
    LESS=_each("{} than", _LESS)
    | phrase_set(
        "under | under - | below | beneath | sub | sub - | shy of | short of | < | ≪ | ＜"
    ),
    AT_MOST=phrase_set(
        """up to | upto | at most | maximum | maximum of | max | max. | as much as | as many as
        | as high as | as long as | as large as | as far as | within | at or below
        | less than or equal to | equal to or less than | ≤ | <= | ⩽ | ≦ | < or = | < / ="""
    ),
)
LAST_WORDS = frozenset(phrase.rpartition(" ")[2] for phrase in BEFORE)

AFTER = _by_bound(
    APPROXIMATE=phrase_set(
        """or so | or thereabouts | ish | - ish | - something | odd | - odd | approximately
        | approx | approx."""
    ),
    AT_LEAST=_each("or {}", _MORE)
    | phrase_set(
        """+ | plus | - plus | or above | and above | or over | and over | and up | and older
        | at least | minimum"""
    ),
    AT_MOST=_each("or {}", _LESS)
    | phrase_set(
        """or below | and below | or under | and under | and younger | at most | maximum | max
        | tops"""
    ),
)

NEGATIONS = word_set("no not n't n’t never cannot without nor")
NEGATED = {Bound.GREATER: Bound.AT_MOST, Bound.LESS: Bound.AT_LEAST}

# Words that may stand between a value and what governs it: "rose a further 2%".
PADDING = word_set(
    """a an another further additional extra whopping staggering massive mere modest record hefty
    full total combined average net healthy solid sharp slightly well much far little bit"""
)
