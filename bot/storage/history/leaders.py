"""Who heads each of a group's tables in some months."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Integer, any_, bindparam, func, select
from sqlalchemy.dialects.postgresql import ARRAY

from bot.rules import Mode
from bot.storage.history.entries import players_by_id
from bot.storage.history.standings import IS_PAIR, WHO, place
from bot.storage.models import StandingRow
from bot.storage.transaction import Transaction
from bot.views.history import PROVISIONAL_UNDER, Company, Scope, Score
from bot.views.season import ALL_TIME


class Leaders(NamedTuple):
    """The top of one table."""

    month: int
    scope: Scope
    pairs: bool
    results: int
    """The wins and losses of all its lines."""
    placed: int
    """How many of its lines have matches enough for a place."""
    lines: tuple[Score, ...]
    """More than one if they are level."""


_KIND = (StandingRow.month, StandingRow.company, StandingRow.mode)
_TABLE = (*_KIND, IS_PAIR)
_PLAYED = StandingRow.won + StandingRow.lost
_lines = (
    select(
        *(*_KIND, IS_PAIR.label("pairs")),
        func.sum(_PLAYED).over(partition_by=_TABLE).label("results"),
        func.count().filter(_PLAYED >= PROVISIONAL_UNDER).over(partition_by=_TABLE).label("placed"),
        place(StandingRow.won, StandingRow.lost, *_TABLE),
        *(*WHO, StandingRow.won, StandingRow.lost),
    )
    .where(StandingRow.chat_id == bindparam("chat"))
    .where(StandingRow.month == any_(bindparam("months", type_=ARRAY(Integer))))
    .subquery()
)
_LEADERS = select(_lines).where(_lines.c.place == 1).order_by(*_lines.c)


async def of_months(tx: Transaction, chat_id: int, months: Collection[int]) -> list[Leaders]:
    rows = (await tx.execute(_LEADERS, {"chat": chat_id, "months": list(months)})).all()
    known = await players_by_id(tx, (key for row in rows for key in (row.player_id, row.partner_id)))
    found = []
    for (month, company, mode, pairs, results, placed), level in groupby(rows, key=lambda row: row[:6]):
        lines = tuple(
            Score((known[row.player_id], known[row.partner_id])[: 1 + pairs], row.won, row.lost)
            for row in level
        )
        found.append(Leaders(month, Scope(Company(company), Mode(mode)), pairs, results, placed, lines))
    return found


async def months_with_titles(tx: Transaction, chat_id: int, before: int, wanted: range) -> list[int]:
    """A stretch of the months in which some table gave a title, counting back from the latest."""
    query = (
        select(StandingRow.month)
        .where(StandingRow.chat_id == chat_id, StandingRow.month.between(ALL_TIME + 1, before - 1))
        .where(~IS_PAIR, _PLAYED >= PROVISIONAL_UNDER)
        .group_by(*_KIND)
        .having(func.max(StandingRow.won) > 0, (StandingRow.company == Company.PEOPLE) | (func.count() > 1))
        .distinct()
        .order_by(StandingRow.month.desc())
    )
    return list((await tx.execute(query.slice(wanted.start, wanted.stop))).scalars())
