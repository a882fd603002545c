"""How a group's members did at the deals of the day. In place of a player, None is the strong computer."""

from datetime import date, datetime
from typing import NamedTuple

from bot.views.day import Day
from bot.views.people import Player
from bot.views.table import DealLine

PAR = 0
"""In place of an attempt's match, for the strong computer's play."""


class Placing(NamedTuple):
    place: int
    """From 1, and shared by those who are level."""
    player: Player | None
    points: float
    """Matchpoints."""
    most: int
    """What beating everyone on every deal would have given."""
    deals: int
    """How many they played."""


class WeekView(NamedTuple):
    monday: date
    days: int
    """How many have a result."""
    placings: tuple[Placing, ...]
    earlier: int | None = None
    later: int | None = None
    """This and `earlier` are a day's id in the nearest weeks that have one."""


class StandingsView(NamedTuple):
    """Tells nothing of any one deal, so the whole group may see it."""

    day: Day
    placings: tuple[Placing, ...]
    playing: tuple[Player, ...]
    awaits_par: bool
    """One person has a result, and the strong computer has yet to finish."""
    week: WeekView
    """Up to this day."""


class DealEntry(NamedTuple):
    player: Player | None
    match_id: int
    line: DealLine
    score: int
    points: float
    may_replay: bool


class DealResults(NamedTuple):
    """Made only for someone whose attempt has ended."""

    day: Day
    reader: Player
    number: int
    entries: tuple[DealEntry, ...]
    """The best first."""

    @property
    def best(self) -> DealEntry | None:
        """Of those that the reader may replay."""
        return next((entry for entry in self.entries if entry.may_replay), None)

    @property
    def own(self) -> DealEntry | None:
        return next((e for e in self.entries if e.player and e.player.id == self.reader.id), None)


class OwnDeal(NamedTuple):
    score: int
    best: int
    """Anyone's score."""
    points: float


class ResultsView(NamedTuple):
    """Made only for someone whose attempt has ended."""

    reader: Player
    standings: StandingsView
    deals: tuple[OwnDeal, ...]
    """Those that the reader finished."""
    as_of: datetime


class OwnDay(NamedTuple):
    day: Day
    has_ended: bool
    """The person's attempt has."""
    group: int | None
    """Its Telegram id."""
