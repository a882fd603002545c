"""Storing a match's results, and adding them to the running counts."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert

from bot.storage.history import seasons
from bot.storage.models import MatchRow, ResultRow, StandingRow, TallyRow
from bot.storage.transaction import Transaction
from bot.views.history import Verdict
from bot.views.season import ALL_TIME, Calendar

Values = Mapping[str, Any]
Counter = type[TallyRow] | type[StandingRow]

_COUNTED_BY = ("match_id", "player_id", "partner_ids", "company", "mode", "verdict", "ended_at")


async def add_results(tx: Transaction, results: Sequence[Values], *, in_group: bool) -> None:
    """Takes the `ResultRow` values of one match. A second call for that match fails."""
    await tx.execute(insert(ResultRow), results)
    await _add_up(tx, TallyRow, [_key_of(TallyRow, result) | {"matches": 1} for result in results])
    if in_group and results:
        calendar = (await seasons.lock(tx, results[0]["chat_id"])).calendar
        months = (ALL_TIME, calendar.month_at(results[0]["ended_at"]))
        await _add_up(tx, StandingRow, _standings(results, months))


async def replace_pad_results(tx: Transaction, pad_id: int, results: Sequence[Values]) -> None:
    taking = delete(ResultRow).where(ResultRow.pad_id == pad_id).returning(*ResultRow.__table__.columns)
    old = [row._asdict() for row in await tx.execute(taking)]
    if results:
        await tx.execute(insert(ResultRow), results)
    changes = [(result, -1) for result in old] + [(result, 1) for result in results]
    await _add_up(tx, TallyRow, [_key_of(TallyRow, result) | {"matches": step} for result, step in changes])
    players = [result["player_id"] for result in old]
    await tx.execute(delete(TallyRow).where(TallyRow.player_id.in_(players), TallyRow.matches == 0))


async def merge_chats(tx: Transaction, newcomer_id: int, chat_id: int) -> None:
    """The newcomer's months may have turned at other times, so its matches are counted anew."""
    own = (await seasons.lock(tx, chat_id)).calendar
    joint = await seasons.merge_chats(tx, newcomer_id, chat_id)
    await _drop_months(tx, chat_id, own.honoured)
    await _drop_months(tx, newcomer_id, ALL_TIME)
    await _count_months(tx, chat_id, own.honoured_until, joint)
    await _count_months(tx, newcomer_id, None, joint)
    counters: tuple[Counter, ...] = (TallyRow, StandingRow)
    for model in counters:
        taking = delete(model).where(model.chat_id == newcomer_id).returning(*model.__table__.columns)
        await _add_up(tx, model, [row._asdict() | {"chat_id": chat_id} for row in await tx.execute(taking)])


async def recount(tx: Transaction, chat_id: int) -> None:
    """After a change of zone: counts anew all that came after the latest honoured month."""
    calendar = (await seasons.lock(tx, chat_id)).calendar
    await _drop_months(tx, chat_id, calendar.honoured)
    await _count_months(tx, chat_id, calendar.honoured_until, calendar)


async def _drop_months(tx: Transaction, chat_id: int, after: int) -> None:
    await tx.execute(delete(StandingRow).where(StandingRow.chat_id == chat_id, StandingRow.month > after))


async def _count_months(tx: Transaction, chat_id: int, since: datetime | None, calendar: Calendar) -> None:
    query = (
        select(ResultRow.chat_id, *(getattr(ResultRow, name) for name in _COUNTED_BY))
        .join(MatchRow, MatchRow.id == ResultRow.match_id)
        .where(MatchRow.chat_id == chat_id, MatchRow.daily_id.is_(None))
        .where(MatchRow.ended_at >= since if since else MatchRow.ended_at.is_not(None))
        .order_by(ResultRow.match_id)
    )
    lines: list[Values] = []
    for _, rows in groupby(await tx.execute(query), key=lambda row: row.match_id):
        results = [row._asdict() for row in rows]
        lines += _standings(results, [calendar.month_at(results[0]["ended_at"])])
    await _add_up(tx, StandingRow, _summed(lines))


def _standings(results: Sequence[Values], months: Sequence[int]) -> Iterable[Values]:
    decided = {result["player_id"]: result for result in results if result["verdict"] != Verdict.VOID}
    for player_id, result in decided.items():
        won = result["verdict"] == Verdict.WON
        for partner_id in (player_id, *result["partner_ids"]):
            partner = decided.get(partner_id)
            if partner is None or partner_id < player_id or partner["verdict"] != result["verdict"]:
                continue
            for month in months:
                key = _key_of(StandingRow, {**result, "month": month, "partner_id": partner_id})
                yield key | {"won": int(won), "lost": int(not won)}


def _summed(lines: Iterable[Values]) -> Iterable[Values]:
    sums: dict[object, dict[str, Any]] = {}
    for line in lines:
        key = _key_of(StandingRow, line)
        total = sums.setdefault(tuple(key.values()), key | {"won": 0, "lost": 0})
        total["won"] += line["won"]
        total["lost"] += line["lost"]
    return sums.values()


def _key_of(model: Counter, values: Values) -> dict[str, Any]:
    return {column.name: values[column.name] for column in model.__table__.primary_key}


async def _add_up(tx: Transaction, model: Counter, rows: Iterable[Values]) -> None:
    """In the order of the key, so that two matches which end at once cannot deadlock."""
    statement, columns = insert(model), model.__table__.columns
    statement = statement.on_conflict_do_update(
        index_elements=[column for column in columns if column.primary_key],
        set_={c.name: c + statement.excluded[c.name] for c in columns if not c.primary_key},
    )
    if ordered := sorted(rows, key=lambda row: tuple(_key_of(model, row).values())):
        await tx.execute(statement, ordered)
