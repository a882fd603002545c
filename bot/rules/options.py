"""A table's rules: the mode, and the options on which companies disagree."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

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


OptionValue = int | bool | str

CHOICES: Mapping[str, tuple[OptionValue, ...]] = {
    "target": (101, 301, 501, 1001),
    "forced_bid": (True, False),
    "first_lead": tuple(FirstLead),
    "mode": tuple(Mode),
    "must_trump": tuple(MustTrump),
    "overtrump": tuple(Overtrump),
    "melds_need_trick": (False, True),
    "bait_penalty": (False, True),
    "no_trick_penalty": (False, True),
    "seven_swap": (True, False),
}


@dataclass(frozen=True, slots=True)
class Options:
    target: int = 501
    forced_bid: bool = True
    first_lead: FirstLead = FirstLead.LEFT
    mode: Mode = Mode.PAIRS
    must_trump: MustTrump = MustTrump.ALWAYS
    overtrump: Overtrump = Overtrump.OFF
    melds_need_trick: bool = False
    bait_penalty: bool = False
    no_trick_penalty: bool = False
    seven_swap: bool = True

    @staticmethod
    def from_json(data: Mapping[str, object]) -> "Options":
        """A missing option has its default. An unknown option or value is `Malformed`."""
        return Options(**{key: _choice(key, value) for key, value in data.items()})  # type: ignore[arg-type]

    def to_json(self) -> dict[str, OptionValue]:
        return {key: getattr(self, key) for key in CHOICES}

    def changed(self, key: str, value: object) -> "Options":
        return Options.from_json({**self.to_json(), key: value})


def _choice(key: str, value: object) -> OptionValue:
    if key not in CHOICES:
        raise Malformed(f"unknown option {quoted(key)}")
    for choice in CHOICES[key]:
        # True equals 1 in Python, but not in a record.
        if choice == value and isinstance(choice, bool) == isinstance(value, bool):
            return choice
    allowed = ", ".join(str(choice).lower() for choice in CHOICES[key])
    raise Malformed(f"option {key} cannot be {quoted(value)}: use one of {allowed}")
