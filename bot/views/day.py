"""A group's day of deals, as far as anyone may know of it."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

DAILY_DEALS = 6
DAILY_SEAT = 0
"""Where everyone plays them from."""


class Day(NamedTuple):
    id: int
    date: date
    """In the group's zone."""
    ends_at: datetime

    @property
    def last_minute(self) -> datetime:
        """For people to read, since midnight has the next day's date."""
        return self.ends_at - timedelta(minutes=1)


def score_of(written: Sequence[int]) -> int:
    """A deal's result: what the person's pair wrote, less what the other did."""
    return written[DAILY_SEAT] - written[1 - DAILY_SEAT]
