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

    `amount` is the number written first, and `other_end` the second if it is a range. `lead` is
    the first token of the words that introduce it, as in "from about 5 to 7", and `opener` is
    the "from" or "between" among them.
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
    bound: Bound = Bound.EXACT
    trend: Trend = Trend.NONE
    role: Role = Role.LEVEL
    is_governed: bool = False
    restates: "Mention | None" = None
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

    def multiply(self, scale: int) -> None:
        self.amount *= scale
        self.scale *= scale
        if self.other_end is not None:
            self.other_end *= scale

    def borrow_unit(self, unit: WrittenUnit, rule: str) -> None:
        self.unit = WrittenUnit(unit.definition, unit.first, unit.stop, True, unit.ranking)
        self.rules.append(rule)
