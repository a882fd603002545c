"""A group's deals of one day, the message with their standings, and the strong computer's play of them."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import aliased

from bot.match.daily import Daily
from bot.rules import Move, Options
from bot.storage.models import ChatRow
from bot.storage.models.daily import DailyRow
from bot.storage.transaction import AnyRow, Transaction
from bot.views.day import Day

DAY_COLUMNS = (DailyRow.id, DailyRow.day, DailyRow.ends_at)
_COLUMNS = (
    *DAY_COLUMNS,
    DailyRow.chat_id,
    DailyRow.thread_id,
    DailyRow.seed,
    DailyRow.options,
    DailyRow.level,
)


class Par(NamedTuple):
    scores: list[int]
    is_due: bool


async def by_id(tx: Transaction, daily_ids: Collection[int]) -> dict[int, Daily]:
    rows = await tx.execute(select(*_COLUMNS).where(DailyRow.id.in_(daily_ids)))
    return {row.id: _daily_from(row) for row in rows}


async def find(tx: Transaction, daily_id: int) -> Daily | None:
    return (await by_id(tx, [daily_id])).get(daily_id)


async def latest(tx: Transaction, chat_id: int) -> Daily | None:
    query = select(*_COLUMNS).where(DailyRow.chat_id == chat_id).order_by(DailyRow.day.desc()).limit(1)
    row = (await tx.execute(query)).first()
    return _daily_from(row) if row else None


async def groups_of(tx: Transaction, daily_ids: Collection[int]) -> dict[int, int | None]:
    """Each day's group, by its Telegram id."""
    query = select(DailyRow.id, ChatRow.telegram_id).join(ChatRow).where(DailyRow.id.in_(daily_ids))
    return {row.id: row.telegram_id for row in await tx.execute(query)}


async def add(
    tx: Transaction,
    chat_id: int,
    thread_id: int,
    day: date,
    ends_at: datetime,
    seed: bytes,
    options: Options,
    level: str,
) -> None:
    """Does nothing if another copy has been quicker."""
    values = {"day": day, "ends_at": ends_at, "seed": seed, "options": options.to_json(), "level": level}
    statement = insert(DailyRow).values(chat_id=chat_id, thread_id=thread_id, **values)
    await tx.execute(statement.on_conflict_do_nothing())


async def between(tx: Transaction, chat_id: int, first: date, last: date) -> list[int]:
    query = select(DailyRow.id).where(DailyRow.chat_id == chat_id, DailyRow.day.between(first, last))
    return list((await tx.execute(query.order_by(DailyRow.day))).scalars())


async def around(tx: Transaction, chat_id: int, first: date, last: date) -> tuple[int | None, int | None]:
    """The ids of the nearest days before and after those."""
    own = select(DailyRow.id).where(DailyRow.chat_id == chat_id).limit(1)
    before = own.where(DailyRow.day < first).order_by(DailyRow.day.desc()).scalar_subquery()
    after = own.where(DailyRow.day > last).order_by(DailyRow.day).scalar_subquery()
    earlier, later = (await tx.execute(select(before, after))).one()
    return earlier, later


async def pars(tx: Transaction, daily_ids: Collection[int]) -> dict[int, Par]:
    query = select(DailyRow.id, DailyRow.par_scores, DailyRow.par_due_at.is_not(None))
    return {key: Par(*par) for key, *par in await tx.execute(query.where(DailyRow.id.in_(daily_ids)))}


async def par_moves(tx: Transaction, daily_id: int) -> list[list[Move]]:
    stored = (await tx.execute(select(DailyRow.par_moves).where(DailyRow.id == daily_id))).scalar_one()
    return [[Move.parse(move) for move in deal.split(",")] for deal in stored]


async def want_par(tx: Transaction, daily_id: int, at: datetime) -> None:
    """Neither puts off one that is due sooner, nor asks for one that is there."""
    lacking = update(DailyRow).where(DailyRow.id == daily_id, _lacks_par())
    await tx.execute(lacking.values(par_due_at=func.least(DailyRow.par_due_at, at)))


async def claim_pars(tx: Transaction, now: datetime, until: datetime, most: int) -> list[int]:
    """Pushing the due time on is the lease."""
    due = select(DailyRow.id).where(DailyRow.par_due_at <= now).order_by(DailyRow.par_due_at).limit(most)
    claimed = due.with_for_update(skip_locked=True, key_share=True).cte("due")
    statement = update(DailyRow).where(DailyRow.id == claimed.c.id).values(par_due_at=until)
    return list((await tx.execute(statement.returning(DailyRow.id))).scalars())


async def save_par(
    tx: Transaction, daily_id: int, moves: Sequence[Sequence[Move]], scores: Sequence[int]
) -> None:
    """With no deals, it is just no longer wanted."""
    stored = [",".join(map(str, deal)) for deal in moves]
    values = {"par_moves": stored, "par_scores": list(scores)} if moves else {}
    await tx.execute(update(DailyRow).where(DailyRow.id == daily_id).values(par_due_at=None, **values))


async def lock(tx: Transaction, daily_id: int) -> None:
    """Whoever decides whether the strong computer is wanted must see the attempts that end beside theirs."""
    await tx.execute(select(DailyRow.id).where(DailyRow.id == daily_id).with_for_update(key_share=True))


async def merge_chats(tx: Transaction, newcomer_id: int, chat_id: int) -> None:
    """Called before every foreign key to one chat is pointed at the other, whose days stand."""
    older = aliased(DailyRow)
    is_taken = DailyRow.day.in_(select(older.day).where(older.chat_id == chat_id))
    await tx.execute(update(DailyRow).where(DailyRow.chat_id == newcomer_id, is_taken).values(chat_id=None))


def _lacks_par() -> ColumnElement[bool]:
    return func.cardinality(DailyRow.par_scores) == 0


def _daily_from(row: AnyRow) -> Daily:
    day = Day(row.id, row.day, row.ends_at)
    return Daily(day, row.chat_id, row.thread_id, row.seed, Options.from_json(row.options), row.level)
