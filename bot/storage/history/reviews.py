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


class Job(NamedTuple):
    result_id: int
    attempts: int
    match_id: int
    player_id: int
    seat: int


async def find(tx: Transaction, result_id: int) -> Stored | None:
    query = select(ReviewRow.due_at, ReviewRow.attempts, ReviewRow.mistakes)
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
