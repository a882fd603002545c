"""Who has played a day's deals, and with what scores."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.storage.dailies import DAY_COLUMNS
from bot.storage.models import PlayerRow
from bot.storage.models.daily import AttemptRow, DailyMarkRow, DailyRow
from bot.storage.people import PLAYER_COLUMNS, player_from
from bot.storage.transaction import Transaction
from bot.views.day import Day
from bot.views.people import Player


class Attempt(NamedTuple):
    """The columns of `AttemptRow` explain the fields."""

    day: Day
    player: Player
    match_id: int | None
    scores: list[int] | None

    @property
    def has_ended(self) -> bool:
        return self.scores is not None


_ATTEMPTS = (
    select(*DAY_COLUMNS, AttemptRow.match_id, AttemptRow.scores, *PLAYER_COLUMNS)
    .select_from(AttemptRow)
    .join(DailyRow, DailyRow.id == AttemptRow.daily_id)
    .join(PlayerRow, PlayerRow.id == AttemptRow.player_id)
)


async def find(tx: Transaction, daily_id: int, player_id: int) -> Attempt | None:
    rows = await tx.execute(_ATTEMPTS.where(_one(daily_id, player_id)))
    return next(map(_attempt_from, rows), None)


async def begun(tx: Transaction, daily_ids: Collection[int]) -> list[Attempt]:
    """In the order in which they ended."""
    query = _ATTEMPTS.where(AttemptRow.daily_id.in_(daily_ids), AttemptRow.match_id.is_not(None))
    return list(
        map(_attempt_from, await tx.execute(query.order_by(AttemptRow.ended_at, AttemptRow.match_id)))
    )


async def latest_of(tx: Transaction, player_id: int, now: datetime, most: int | None = None) -> list[Attempt]:
    """Without those that can no longer be begun."""
    query = _ATTEMPTS.where(AttemptRow.player_id == player_id)
    query = query.where(AttemptRow.match_id.is_not(None) | (DailyRow.ends_at > now))
    return list(map(_attempt_from, await tx.execute(query.order_by(AttemptRow.daily_id.desc()).limit(most))))


async def add(tx: Transaction, daily_id: int, player_id: int) -> None:
    await tx.execute(
        insert(AttemptRow).values(daily_id=daily_id, player_id=player_id).on_conflict_do_nothing()
    )


async def begin(tx: Transaction, daily_id: int, player_id: int, match_id: int) -> bool:
    """False if it has a table already."""
    statement = update(AttemptRow).where(_one(daily_id, player_id), AttemptRow.match_id.is_(None))
    return bool(
        (await tx.execute(statement.values(match_id=match_id).returning(AttemptRow.match_id))).first()
    )


async def end(tx: Transaction, daily_id: int, player_id: int, scores: Sequence[int], now: datetime) -> None:
    await tx.execute(
        update(AttemptRow).where(_one(daily_id, player_id)).values(scores=list(scores), ended_at=now)
    )


async def remove_unbegun(tx: Transaction, player_id: int, chat_id: int | None = None) -> None:
    """In one group, or in all."""
    removal = delete(AttemptRow).where(AttemptRow.player_id == player_id, AttemptRow.match_id.is_(None))
    if chat_id is not None:
        removal = removal.where(AttemptRow.daily_id == DailyRow.id, DailyRow.chat_id == chat_id)
    await tx.execute(removal)


async def add_mark(tx: Transaction, daily_id: int, mark: bytes) -> None:
    await tx.execute(insert(DailyMarkRow).values(daily_id=daily_id, mark=mark).on_conflict_do_nothing())


async def has_mark(tx: Transaction, daily_id: int, mark: bytes) -> bool:
    query = select(DailyMarkRow.daily_id).where(DailyMarkRow.daily_id == daily_id, DailyMarkRow.mark == mark)
    return (await tx.execute(query)).first() is not None


async def remove_old_marks(tx: Transaction, now: datetime) -> None:
    await tx.execute(
        delete(DailyMarkRow).where(DailyMarkRow.daily_id == DailyRow.id, DailyRow.ends_at <= now)
    )


def _one(daily_id: int, player_id: int) -> ColumnElement[bool]:
    return (AttemptRow.daily_id == daily_id) & (AttemptRow.player_id == player_id)


def _attempt_from(row: Sequence[Any]) -> Attempt:
    daily_id, day, ends_at, match_id, scores, *player = row
    return Attempt(Day(daily_id, day, ends_at), player_from(player), match_id, scores)
