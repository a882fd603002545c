"""One person's record with and against another."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.rules import Mode
from bot.views.history import Company, Remark
from bot.views.people import Player
from bot.views.table import Ending


class Fortune(StrEnum):
    """How a match counts for one person beside another."""

    WON = "won"
    LOST = "lost"
    LEVEL = "level"
    """They shared a place among three or four."""
    VOID = "void"


class Count(NamedTuple):
    """How many of two people's matches were of one kind."""

    together: bool
    """They were partners."""
    company: Company
    mode: Mode
    fortune: Fortune
    matches: int


class Meeting(NamedTuple):
    """One match of two people, as the first of them has it."""

    id: int
    """That of their entry in the history."""
    match_id: int
    ended_at: datetime
    mode: Mode
    ending: Ending
    together: bool
    fortune: Fortune
    totals: tuple[int, ...]
    """Their own side's first."""
    places: tuple[int, int] | None
    """Theirs and the other's, among three or four sides."""
    remarks: frozenset[Remark]
    """Those on the verdicts of both."""


class Place(NamedTuple):
    """A page of the list of matches, found as a `Bookmark` is."""

    page: int = 0
    anchor: int = 0


class HeadToHeadView(NamedTuple):
    player: Player
    other: Player
    counts: tuple[Count, ...]
    place: Place
    meetings: tuple[Meeting, ...]
    """The newest first."""
    here: int
    """How many of the matches were played in the chat where it is shown."""

    @property
    def total(self) -> int:
        return sum(count.matches for count in self.counts)


class Acquaintance(NamedTuple):
    player: Player
    matches: int


class Showing(StrEnum):
    """What came of asking to show a record to a group."""

    SHOWN = "shown"
    NO_MATCHES = "no_matches"
    REPEAT = "repeat"
    TOO_OFTEN = "too_often"
