"""A group's own table."""

from datetime import UTC, datetime

from sqlalchemy import Double, cast, func, select

from bot.rules import Mode
from bot.storage.history.entries import players_by_id
from bot.storage.models import StandingRow
from bot.storage.transaction import Transaction
from bot.views.history import PROVISIONAL_UNDER, TOP_SIZE, Company, Scope, Score, TopView

ALL_TIME = 0


def month_of(moment: datetime) -> int:
    moment = moment.astimezone(UTC)
    return moment.year * 100 + moment.month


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
    """By share of wins, with the provisional after all the rest."""
    won, lost = func.sum(StandingRow.won), func.sum(StandingRow.lost)
    who = (StandingRow.player_id, StandingRow.partner_id)
    query = (
        select(*who, won, lost)
        .where(StandingRow.chat_id == chat_id, StandingRow.company == scope.company)
        .where(StandingRow.month == (month_of(now) if scope.recent else ALL_TIME))
        .where(who[0] != who[1] if pairs else who[0] == who[1])
        .group_by(*who)
        .order_by(won + lost < PROVISIONAL_UNDER, (cast(won, Double) / (won + lost)).desc(), won.desc(), lost)
        .order_by(*who)
    )
    if scope.mode is not None:
        query = query.where(StandingRow.mode == scope.mode)
    rows = (await tx.execute(query.offset(page * TOP_SIZE).limit(TOP_SIZE + 1))).all()
    known = await players_by_id(tx, (key for row in rows for key in row[:2]))
    lines = (Score(tuple(known[key] for key in row[: 1 + pairs]), *row[2:]) for row in rows[:TOP_SIZE])
    return TopView(scope, pairs, page, tuple(lines), len(rows) > TOP_SIZE)
