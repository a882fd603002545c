"""A table's rules: the mode, and the options on which companies disagree."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.rules.errors import Malformed, quoted


class Mode(StrEnum):
    PAIRS = "pairs"
    TWO = "two"
    THREE = "three"
    FOUR = "four"

    @property
    def seats(self) -> int:
        return _SEATS_AND_SIDES[self][0]

    @property
    def sides(self) -> int:
        return _SEATS_AND_SIDES[self][1]

    @property
    def has_stock(self) -> bool:
        """Whether part of the pack stays out of play, under the turned card."""
        return self.seats < 4

    @property
    def has_partners(self) -> bool:
        return self.sides < self.seats

    @property
    def draw_size(self) -> int:
        return 3 if self.has_stock else 2

    @property
    def tricks(self) -> int:
        return FIRST_CARDS + self.draw_size

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats


FIRST_CARDS = 6
_SEATS_AND_SIDES = {Mode.PAIRS: (4, 2), Mode.TWO: (2, 2), Mode.THREE: (3, 3), Mode.FOUR: (4, 4)}


class FirstLead(StrEnum):
    LEFT = "left"
    DECLARER = "declarer"


class MustTrump(StrEnum):
    ALWAYS = "always"
    UNLESS_PARTNER_WINS = "unless_partner_wins"
    NEVER = "never"


class Overtrump(StrEnum):
    OFF = "off"
    TRUMP_LEAD = "trump_lead"
    ALWAYS = "always"


class DebertzWins(StrEnum):
    OFF = "off"
    TRUMPS = "trumps"
    ANY = "any"


class BaitPenaltyWhen(StrEnum):
    EVERY_THIRD = "every_third"
    FROM_THIRD = "from_third"
    FROM_SECOND = "from_second"


class NextDealer(StrEnum):
    LEFT = "left"
    WINNER = "winner"


class Tie(StrEnum):
    HANGS = "hangs"
    BAIT = "bait"
    KEEP = "keep"


class Subject(StrEnum):
    """The part of the game that a rule is about, and so where it is offered and explained."""

    DEALING = "dealing"
    BIDDING = "bidding"
    TRICKS = "tricks"
    RUNS = "runs"
    SCORING = "scoring"


OptionValue = int | bool | str
_Value = TypeVar("_Value", bound=OptionValue)


class Rule(NamedTuple):
    """A row of `Options`."""

    default: OptionValue
    choices: tuple[OptionValue, ...]
    subject: Subject | None
    refines: str | None
    """The switch whose details it settles. While that is off, this rule changes nothing."""
    matters: Callable[[Mode, OptionValue], bool]
    """Whether a choice other than the default plays any differently in a mode."""


def _rule(
    default: _Value,
    choices: Iterable[_Value],
    subject: Subject | None = None,
    *,
    refines: str | None = None,
    matters: Callable[[Mode, OptionValue], bool] = lambda _mode, _choice: True,
) -> _Value:
    return field(default=default, metadata={"rule": Rule(default, tuple(choices), subject, refines, matters)})


def _with_a_stock(mode: Mode, _choice: OptionValue) -> bool:
    return mode.has_stock


def _unless_about_an_absent_partner(mode: Mode, choice: OptionValue) -> bool:
    return mode.has_partners or choice is not MustTrump.UNLESS_PARTNER_WINS


@dataclass(frozen=True, slots=True)
class Options:
    """The one table of rules: records, lobbies and `/rules` all read it. New rows go at the end."""

    target: int = _rule(501, (101, 301, 501, 1001))
    forced_bid: bool = _rule(True, (True, False), Subject.DEALING)
    first_lead: FirstLead = _rule(FirstLead.LEFT, FirstLead, Subject.TRICKS)
    mode: Mode = _rule(Mode.PAIRS, Mode)
    must_trump: MustTrump = _rule(
        MustTrump.ALWAYS, MustTrump, Subject.TRICKS, matters=_unless_about_an_absent_partner
    )
    overtrump: Overtrump = _rule(Overtrump.OFF, Overtrump, Subject.TRICKS)
    melds_need_trick: bool = _rule(False, (False, True), Subject.RUNS)
    bait_penalty: bool = _rule(False, (False, True), Subject.SCORING)
    no_trick_penalty: bool = _rule(False, (False, True), Subject.SCORING)
    seven_swap: bool = _rule(True, (True, False), Subject.BIDDING, matters=_with_a_stock)
    debertz_wins: DebertzWins = _rule(DebertzWins.OFF, DebertzWins, Subject.RUNS)
    bait_penalty_when: BaitPenaltyWhen = _rule(
        BaitPenaltyWhen.EVERY_THIRD, BaitPenaltyWhen, Subject.SCORING, refines="bait_penalty"
    )
    next_dealer: NextDealer = _rule(NextDealer.LEFT, NextDealer, Subject.DEALING)
    tie: Tie = _rule(Tie.HANGS, Tie, Subject.SCORING)
    no_trick_cost: int = _rule(100, (100, 50), Subject.SCORING, refines="no_trick_penalty")

    @staticmethod
    def from_json(data: Mapping[str, object]) -> "Options":
        """A missing option has its default. An unknown option or value is `Malformed`."""
        return Options(**{key: _choice(key, value) for key, value in data.items()})  # type: ignore[arg-type]

    def to_json(self) -> dict[str, OptionValue]:
        """A later rule is left out at its default, so that the first release can read a usual match."""
        values = ((key, getattr(self, key)) for key in RULES)
        return {key: value for key, value in values if key in FIRST_RULES or value != RULES[key].default}

    def changed(self, key: str, value: object) -> "Options":
        return Options.from_json({**self.to_json(), key: value})

    def on_offer(self, key: str) -> tuple[OptionValue, ...]:
        """The choices that differ at this table. The default alone, where the rule does not apply."""
        rule = RULES[key]
        applies = rule.refines is None or self.in_effect(rule.refines)
        return tuple(
            choice
            for choice in rule.choices
            if choice == rule.default or (applies and rule.matters(self.mode, choice))
        )

    def in_effect(self, key: str) -> OptionValue:
        """A choice is kept while it does not apply, and plays as the default."""
        value: OptionValue = getattr(self, key)
        return value if value in self.on_offer(key) else RULES[key].default


RULES: Mapping[str, Rule] = {row.name: row.metadata["rule"] for row in fields(Options)}
CHOICES: Mapping[str, tuple[OptionValue, ...]] = {key: rule.choices for key, rule in RULES.items()}
FIRST_RULES = tuple(RULES)[:10]


def _choice(key: str, value: object) -> OptionValue:
    if key not in CHOICES:
        raise Malformed(f"unknown option {quoted(key)}")
    for choice in CHOICES[key]:
        # True equals 1 in Python, but not in a record.
        if choice == value and isinstance(choice, bool) == isinstance(value, bool):
            return choice
    allowed = ", ".join(str(choice).lower() for choice in CHOICES[key])
    raise Malformed(f"option {key} cannot be {quoted(value)}: use one of {allowed}")
