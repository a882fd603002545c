"""Reviews: a queue until they are computed, and a store afterwards."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.storage.models import ResultRow, ReviewRow
from bot.storage.models.base import Json
from bot.storage.models.history import ReviewWatcherRow
from bot.storage.transaction import Transaction


class Stored(NamedTuple):
    due_at: datetime | None
    attempts: int
    mistakes: list[Json] | None
    summary: Json | None = None


class Watcher(NamedTuple):
    chat_id: int
    message_id: int
    thread_id: int
    details: Json
    """For the notice that redraws it."""


class Job(NamedTuple):
    result_id: int
    attempts: int
    match_id: int
    player_id: int
    seat: int


async def find(tx: Transaction, result_id: int) -> Stored | None:
    query = select(ReviewRow.due_at, ReviewRow.attempts, ReviewRow.mistakes, ReviewRow.summary)
    row = (await tx.execute(query.where(ReviewRow.result_id == result_id))).first()
    return Stored(*row) if row else None


async def count_waiting(tx: Transaction, player_id: int) -> int:
    query = select(func.count()).select_from(ReviewRow).join(ResultRow)
    query = query.where(ReviewRow.due_at.is_not(None), ResultRow.player_id == player_id)
    return int((await tx.execute(query)).scalar_one())


async def add(tx: Transaction, result_id: int, now: datetime) -> None:
    await tx.execute(
        insert(ReviewRow).values(result_id=result_id, due_at=now, attempts=0).on_conflict_do_nothing()
    )


async def claim(tx: Transaction, now: datetime, until: datetime, most: int) -> list[Job]:
    """Pushing the due time on is the lease."""
    due = (
        select(ReviewRow.result_id)
        .where(ReviewRow.due_at <= now)
        .order_by(ReviewRow.due_at)
        .limit(most)
        .with_for_update(skip_locked=True)
        .cte("due")
    )
    statement = (
        update(ReviewRow)
        .where(ReviewRow.result_id == due.c.result_id, ResultRow.id == due.c.result_id)
        .values(due_at=until, attempts=ReviewRow.attempts + 1)
        .returning(ReviewRow.result_id, ReviewRow.attempts)
        .returning(ResultRow.match_id, ResultRow.player_id, ResultRow.seat)
    )
    return [Job(*row) for row in await tx.execute(statement)]


async def change(tx: Transaction, result_id: int, **changes: object) -> None:
    """A finished review stays as it is."""
    unfinished = update(ReviewRow).where(ReviewRow.result_id == result_id, ReviewRow.mistakes.is_(None))
    await tx.execute(unfinished.values(**changes))


async def watch(tx: Transaction, result_id: int, watcher: Watcher) -> bool:
    """False if the review has ended meanwhile. Otherwise it is locked, so that its end finds the watcher."""
    waiting = select(ReviewRow.result_id).where(
        ReviewRow.result_id == result_id, ReviewRow.due_at.is_not(None)
    )
    if (await tx.execute(waiting.with_for_update())).first() is None:
        return False
    statement = insert(ReviewWatcherRow).values(result_id=result_id, **watcher._asdict())
    await tx.execute(statement.on_conflict_do_nothing())
    return True


async def unwatch(tx: Transaction, result_id: int, chat_id: int, message_id: int) -> None:
    await tx.execute(
        delete(ReviewWatcherRow).filter_by(result_id=result_id, chat_id=chat_id, message_id=message_id)
    )


async def end(tx: Transaction, result_id: int, **changes: object) -> list[Watcher]:
    """With no changes, it is given up. Returns the messages that were waiting for it."""
    await change(tx, result_id, due_at=None, **changes)
    columns = (getattr(ReviewWatcherRow, name) for name in Watcher._fields)
    removal = delete(ReviewWatcherRow).filter_by(result_id=result_id).returning(*columns)
    return [Watcher(*row) for row in await tx.execute(removal)]
