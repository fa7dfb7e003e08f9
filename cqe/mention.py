"""The working record that the stages fill in for each quantity. Positions are token indexes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from cqe.numbers.numeral import Form, Numeral
from cqe.results import Bound, Role, Trend, UnitKind
from cqe.text.tokens import Token
from cqe.units import Spelling, UnitDefinition


@dataclass(slots=True)
class WrittenUnit:
    """A unit and where it stands. An implied one, like the years of "aged 5", has no tokens."""

    definition: UnitDefinition
    first: int = 0
    stop: int = 0
    shared: bool = False
    ranking: Sequence[tuple[str, float]] = ()


@dataclass(slots=True)
class OpenUnit:
    """An ambiguous spelling that awaits its sense. `compose` adds what follows, like "per week"."""

    spelling: Spelling
    senses: Sequence[str]
    first: int
    stop: int
    compose: Callable[[UnitDefinition], UnitDefinition]


@dataclass(slots=True, eq=False)
class Mention:
    """A quantity in the making, from token `first` up to `stop`.

    Attributes:
        amount: The number written first. `other_end` is the second, if it is a range.
        lead: The first token of the words that introduce it, as in "from about 5 to 7".
        opener: The "from" or "between" among those words.
        is_exact: False if an end was converted by a factor that is only conventional.
        is_attribute: Whether its noun unit describes another noun: "a four-door car".
        is_governed: Whether a verb or particle directly governs the value: "fell 2%".
        restates: The mention that this one says again in another unit.
        substance: The "ore" of "5 tons of ore a year", which lies inside the mention.
    """

    numeral: Numeral
    first: int
    stop: int
    value_first: int
    value_stop: int
    amount: Fraction
    scale: int
    rules: list[str]
    lead: int = 0
    opener: int | None = None
    other_end: Fraction | None = None
    tolerance: Fraction | None = None
    is_exact: bool = True
    sign: str = ""
    unit: WrittenUnit | None = None
    open_unit: OpenUnit | None = None
    is_from_to: bool = False
    is_attribute: bool = False
    bound: Bound = Bound.EXACT
    trend: Trend = Trend.NONE
    role: Role = Role.LEVEL
    is_governed: bool = False
    restates: "Mention | None" = None
    substance: list[Token] = field(default_factory=list)
    concept: list[Token] = field(default_factory=list)

    @property
    def unit_name(self) -> str:
        return self.unit.definition.name if self.unit else ""

    @property
    def dimension(self) -> str:
        return self.unit.definition.dimension if self.unit else ""

    @property
    def is_money(self) -> bool:
        return self.unit is not None and self.unit.definition.kind is UnitKind.CURRENCY

    @property
    def is_count(self) -> bool:
        return self.unit is not None and self.unit.definition.kind is UnitKind.NOUN

    @property
    def is_bare(self) -> bool:
        """Whether it has no unit, not even an undecided one."""
        return self.unit is None and self.open_unit is None

    @property
    def is_plain(self) -> bool:
        """Whether it is a lone number as a name or a label would have: no unit, sign or scale."""
        return (
            self.unit is None
            and self.scale == 1
            and not self.sign
            and self.tolerance is None
            and self.numeral.form in (Form.DIGITS, Form.WORDS)
        )

    @property
    def can_borrow(self) -> bool:
        """Whether it lacks a unit. A proportion, like "a third", is whole without one."""
        return self.unit is None and self.numeral.form not in (Form.FRACTION_WORDS, Form.RATIO)

    def multiply(self, scale: int) -> None:
        self.amount *= scale
        self.scale *= scale
        if self.other_end is not None:
            self.other_end *= scale

    def apply_short_scale(self, scale: int) -> None:
        """Take the next token as a scale that only its neighbours reveal, like the "m" of "$5m"."""
        self.multiply(scale)
        self.stop = self.value_stop = self.stop + 1
        self.rules.append("value.short-scale")

    def borrow_unit(self, unit: WrittenUnit, rule: str) -> None:
        self.unit = WrittenUnit(unit.definition, unit.first, unit.stop, True, unit.ranking)
        self.rules.append(rule)
