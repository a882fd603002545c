"""A group's deals of one day: when the day ends, its cards, and how its computers play."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.rules import CHOICES, Deal, DebertzWins, Mode, NextDealer, Options, shuffle
from bot.views.day import Day

_STILL_PLAYING, _LONGEST_OVERTIME = timedelta(minutes=5), timedelta(minutes=30)


class Daily(NamedTuple):
    """The columns of `DailyRow` explain the fields."""

    day: Day
    chat_id: int | None
    thread_id: int
    seed: bytes
    options: Options
    level: str

    @property
    def computer_seed(self) -> int:
        return int.from_bytes(hmac.digest(self.seed, b"computers", "sha256")[:7])

    def dealt(self, number: int) -> Deal:
        """At 0:0, with nothing hanging, whatever came of the deals before it."""
        mode = self.options.mode
        dealer = mode.left_of(shuffle.first_dealer(self.seed, mode), number - 1)
        return Deal.start(self.options, dealer, shuffle.shuffled_layout(self.seed, number, mode, dealer))

    def closes_at(self, last_move_at: datetime) -> datetime:
        """Midnight does not take the cards from someone who is playing."""
        ends_at = self.day.ends_at
        return min(max(ends_at, last_move_at + _STILL_PLAYING), ends_at + _LONGEST_OVERTIME)

    def mark_of(self, telegram_id: int) -> bytes:
        """Recognizes an account on this day alone."""
        return hmac.digest(self.seed, f"account:{telegram_id}".encode(), "sha256")


def rules_from(usual: Options) -> Options:
    """In pairs, and with the target out of one deal's reach, so that computers play for points.

    There is no match for a debertz to win, and everyone must meet the same dealers.
    """
    target = max(map(int, CHOICES["target"]))
    return replace(
        usual, mode=Mode.PAIRS, target=target, debertz_wins=DebertzWins.OFF, next_dealer=NextDealer.LEFT
    )


def next_day(now: datetime, zone: tzinfo, latest: date | None) -> tuple[date, datetime]:
    """Its date and its end. No date comes twice, even when the group has moved to a zone further west."""
    today = now.astimezone(zone).date()
    if latest is not None:
        today = max(today, latest + timedelta(days=1))
    return today, datetime.combine(today + timedelta(days=1), time(), zone).astimezone(UTC)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
