"""Reads a whole written unit, such as "mg/kg/day" or "pounds per square inch"."""

from dataclasses import dataclass, field

from cqe.results import UnitKind
from cqe.units.definition import Factor, UnitDefinition
from cqe.units.denominators import ENDS_PHRASE, read_denominators
from cqe.units.lexicon import Lexicon
from cqe.units.products import read_product
from cqe.units.spellings import Spelling
from cqe.units.terms import Term, read_term

# Sums of money and millions of things come per day too, so these do not settle a head's sense.
_CALENDAR = frozenset({"hour", "day", "week", "month", "year", "decade", "century"})
# Groups with two senses that both take denominators: degrees per second may be warming or turning.
_NEVER_SETTLED = frozenset({"a", "bp", "degree", "kt", "pc"})


@dataclass(frozen=True, slots=True)
class UnitExpression:
    """A written unit. It is open, and `unit` is None, while its head's sense is undecided.

    Attributes:
        head: The first spelling. Its `unit` is set if the rest of the expression settles it.
        end: The offset just past the whole expression.
        tail: The factors after the head.
    """

    head: Spelling
    end: int
    unit: UnitDefinition | None
    tail: tuple[Factor, ...]
    _power: int = field(repr=False)
    _lexicon: Lexicon = field(repr=False, compare=False)

    def resolve(self, head_unit: UnitDefinition) -> UnitDefinition:
        """Returns the whole unit, given what its head means."""
        return self._lexicon.compose((Factor(head_unit, self._power), *self.tail))


def read_unit(catalogue: Lexicon, text: str, start: int, stop: int) -> UnitExpression | None:
    """Reads the unit that begins exactly at `start`, with its denominators."""
    first = read_term(catalogue, text, start, stop, is_first=True)
    if first is None:
        return None
    is_doubtful = not first.is_physical and first.spelling.text in catalogue.spellings.doubtful
    if is_doubtful and not ENDS_PHRASE.match(text, first.end, stop):
        return None  # "45 SLE patients" are no leones.

    def is_known(terms: list[Term]) -> bool:
        return _is_known_product(catalogue, text, terms, stop)

    terms = read_product(catalogue, text, first, stop, is_known)
    tail = tuple(term.factor for term in terms[1:])
    end = terms[-1].end
    above = (first.factor, *tail) if first.unit else ()
    articles = not first.spelling.is_usually_a_word  # "3 in a week" is no rate of inches.
    if below := read_denominators(catalogue, text, end, stop, above=above, articles=articles):
        tail += tuple(factor.as_denominator() for factor in below[0])
        end = below[1]
    head = first.spelling
    if head.unit is None and (len(terms) > 1 or _is_settled(catalogue, first, tail)):
        head = head._replace(unit=_sense_in(catalogue, first, tail))
    unit = head.unit
    if unit and (tail or first.power != 1):
        unit = catalogue.compose((Factor(unit, first.power), *tail))
    return UnitExpression(head, end, unit, tail, first.power, catalogue)


def _is_known_product(lexicon: Lexicon, text: str, terms: list[Term], stop: int) -> bool:
    """Accepts "kW h", which is in the catalogue, and "kg m/s2", which is a force."""
    factors = tuple(term.factor for term in terms)
    product = lexicon.compose(factors)
    if product.name in lexicon.units and len(product.parts) != 1:
        return True
    end = terms[-1].end
    below = text.startswith("/", end) and read_denominators(lexicon, text, end, stop)
    if not below or not all(term.spelling.is_symbol for term in terms):
        return False
    whole = lexicon.compose((*factors, *(factor.as_denominator() for factor in below[0])))
    return whole.dimension in lexicon.dimension_table.named


def _is_settled(lexicon: Lexicon, head: Term, tail: tuple[Factor, ...]) -> bool:
    """Tells whether its power or denominators leave an ambiguous head only a physical sense."""
    if head.unit is None or (head.power == 1 and not tail):
        return False
    if head.power != 1:
        return True
    senses = [lexicon.units.get(sense) for sense in head.spelling.senses]
    if any(sense and sense.kind is UnitKind.CURRENCY for sense in senses):
        return lexicon.compose((head.factor, *tail)).name in lexicon.units
    if head.spelling.group in _NEVER_SETTLED:
        return False
    unit = lexicon.compose((Factor(_sense_in(lexicon, head, tail)), *tail))
    is_loose = all(factor.unit.name in _CALENDAR or not factor.unit.ucum for factor in tail)
    return not is_loose and unit.dimension in lexicon.dimension_table.named


def _sense_in(lexicon: Lexicon, head: Term, tail: tuple[Factor, ...]) -> UnitDefinition:
    """C and F are temperatures when they change over time, and otherwise electrical."""
    is_over_time = bool(tail) and tail[0].unit.dimension == "time"
    if head.spelling.group == "C" and tail and not is_over_time:
        return lexicon.units["coulomb"]
    if head.spelling.group == "F" and is_over_time:
        return lexicon.units["fahrenheit"]
    return head.factor.unit
