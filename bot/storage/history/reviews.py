"""Reviews: a queue until they are computed, and a store afterwards."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.storage.models import ResultRow, ReviewRow
from bot.storage.models.base import Json
from bot.storage.transaction import Transaction


class Stored(NamedTuple):
    due_at: datetime | None
    attempts: int
    mistakes: list[Json] | None
    summary: Json | None = None


class Watcher(NamedTuple):
    """A message that shows the waiting screen."""

    chat_id: int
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


async def watch(tx: Transaction, result_id: int, watcher: Watcher | None) -> None:
    """It locks the row, so a review that ends meanwhile is either read as ended or finds the watcher."""
    details = watcher and watcher.details | {"thread": watcher.thread_id}
    await change(tx, result_id, watched_in=watcher and watcher.chat_id, watcher=details)


async def end(tx: Transaction, result_id: int, **changes: object) -> Watcher | None:
    """With no changes, it is given up. Returns the message that was waiting for it."""
    query = select(ReviewRow.watched_in, ReviewRow.watcher).where(ReviewRow.result_id == result_id)
    chat_id, details = (await tx.execute(query.with_for_update())).first() or (None, None)
    await change(tx, result_id, due_at=None, watched_in=None, watcher=None, **changes)
    return None if chat_id is None or details is None else Watcher(chat_id, details["thread"], details)
