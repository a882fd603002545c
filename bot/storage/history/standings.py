"""A group's own table."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Double, SQLColumnExpression, cast, func, select

from bot.rules import Mode
from bot.storage.history import seasons
from bot.storage.history.entries import players_by_id
from bot.storage.models import StandingRow
from bot.storage.transaction import Transaction
from bot.views.history import PROVISIONAL_UNDER, TOP_SIZE, Company, Scope, Score, TopView
from bot.views.season import ALL_TIME as ALL_TIME
from bot.views.season import month_in

WHO = (StandingRow.player_id, StandingRow.partner_id)
IS_PAIR = StandingRow.player_id != StandingRow.partner_id


def place(
    won: SQLColumnExpression[int], lost: SQLColumnExpression[int], *table: SQLColumnExpression[Any]
) -> ColumnElement[int]:
    """By share of wins, with the provisional after all the rest. Level lines share a place."""
    merit = (won + lost < PROVISIONAL_UNDER, (cast(won, Double) / (won + lost)).desc(), won.desc(), lost)
    return func.rank().over(partition_by=table or None, order_by=merit).label("place")


def month_of(moment: datetime) -> int:
    """In UTC. A group's own month is its `Calendar`'s."""
    return month_in(UTC, moment)


async def usual_scope(tx: Transaction, chat_id: int) -> Scope | None:
    """What the group plays most, among people if it ever has. None before its first result."""
    query = (
        select(StandingRow.company, StandingRow.mode)
        .where(StandingRow.chat_id == chat_id, StandingRow.month == ALL_TIME)
        .where(StandingRow.player_id == StandingRow.partner_id)
        .group_by(StandingRow.company, StandingRow.mode)
        .order_by(StandingRow.company != Company.PEOPLE, func.sum(StandingRow.won + StandingRow.lost).desc())
    )
    row = (await tx.execute(query.order_by(StandingRow.mode).limit(1))).first()
    return Scope(Company(row.company), Mode(row.mode)) if row else None


async def top(tx: Transaction, chat_id: int, scope: Scope, now: datetime, pairs: bool, page: int) -> TopView:
    """For all time, or for this month if the scope is recent."""
    month = (await seasons.read(tx, chat_id)).calendar.month_at(now) if scope.recent else ALL_TIME
    view, _ = await placed(tx, chat_id, month, scope, pairs, page)
    return view


async def placed(
    tx: Transaction, chat_id: int, month: int, scope: Scope, pairs: bool, page: int
) -> tuple[TopView, tuple[int, ...]]:
    """A page of the table, and the place of each line."""
    won, lost = func.sum(StandingRow.won), func.sum(StandingRow.lost)
    query = (
        select(*WHO, won, lost, place(won, lost))
        .where(StandingRow.month == month, *_lines_of(chat_id, scope, pairs))
        .group_by(*WHO)
        .order_by("place", *WHO)
    )
    rows = (await tx.execute(query.offset(page * TOP_SIZE).limit(TOP_SIZE + 1))).all()
    shown = rows[:TOP_SIZE]
    known = await players_by_id(tx, (key for row in shown for key in row[:2]))
    lines = (Score(tuple(known[key] for key in row[: 1 + pairs]), *row[2:4]) for row in shown)
    return TopView(scope, pairs, page, tuple(lines), len(rows) > TOP_SIZE), tuple(row.place for row in shown)


async def months_beside(
    tx: Transaction, chat_id: int, month: int, scope: Scope | None, pairs: bool
) -> tuple[int | None, int | None]:
    """The nearest months before and after that have such lines. With no scope, any will do."""
    months = select(StandingRow.month).where(*_lines_of(chat_id, scope, pairs)).limit(1)
    earlier = months.where(StandingRow.month.between(ALL_TIME + 1, month - 1))
    later = months.where(StandingRow.month > month)
    query = select(
        earlier.order_by(StandingRow.month.desc()).scalar_subquery(),
        later.order_by(StandingRow.month).scalar_subquery(),
    )
    before, after = (await tx.execute(query)).one()
    return before, after


def _lines_of(chat_id: int, scope: Scope | None, pairs: bool) -> list[ColumnElement[bool]]:
    conditions = [StandingRow.chat_id == chat_id, IS_PAIR if pairs else ~IS_PAIR]
    if scope is not None:
        conditions.append(StandingRow.company == scope.company)
        if scope.mode is not None:
            conditions.append(StandingRow.mode == scope.mode)
    return conditions
