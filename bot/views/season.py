"""A group's months, and who won them. A month is a number such as 202703."""

from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from bot.views.history import Scope, Score, TopView

ALL_TIME = 0
THIS_MONTH = -1
ROLL_SIZE = 6


def month_in(zone: tzinfo, moment: datetime) -> int:
    local = moment.astimezone(zone)
    return local.year * 100 + local.month


def months_after(month: int, count: int) -> int:
    year, index = divmod(month // 100 * 12 + month % 100 - 1 + count, 12)
    return year * 100 + index + 1


class Calendar(NamedTuple):
    """When a group's months turn. One that has been honoured keeps its end, whatever the zone becomes."""

    zone: tzinfo = UTC
    honoured: int = 0
    """The latest month that has been honoured."""
    honoured_until: datetime | None = None

    def month_at(self, moment: datetime) -> int:
        month = month_in(self.zone, moment)
        if self.honoured_until is None:
            return month
        if moment < self.honoured_until:
            return min(month, self.honoured)
        return max(month, months_after(self.honoured, 1))

    def end_of(self, month: int) -> datetime:
        """For a month that has not been honoured."""
        year, number = divmod(months_after(month, 1), 100)
        return datetime(year, number, 1, tzinfo=self.zone).astimezone(UTC)


class Honours(NamedTuple):
    """Lines that are level share a title."""

    month: int
    scope: Scope
    """The table that decided it."""
    champions: tuple[Score, ...]
    best_pairs: tuple[Score, ...]


class TopChoice(NamedTuple):
    """Which of a group's tables someone asks for."""

    month: int = ALL_TIME
    scope: Scope | None = None
    """None is each month's main table."""
    pairs: bool = False
    page: int = 0


class Season(NamedTuple):
    """What stands round a table."""

    choice: TopChoice = TopChoice()
    """With a real month in place of `THIS_MONTH`."""
    this_month: int = THIS_MONTH
    zone: str = "UTC"
    places: tuple[int, ...] = ()
    """Of the table's lines. Those that are level share one."""
    earlier: int | None = None
    later: int | None = None
    """The nearest months that have such a table. This month always counts as one."""
    is_crowned: bool = False
    """First place here holds a title."""
    reigning: Honours | None = None
    """The latest honours, while this month's table is empty."""


class SeasonView(NamedTuple):
    table: TopView
    season: Season


class RollView(NamedTuple):
    months: tuple[Honours, ...]
    """The latest first."""
    page: int
    has_more: bool
