"""Storing a match's results, and adding them to the running counts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import delete
from sqlalchemy.dialects.postgresql import insert

from bot.storage.history.standings import ALL_TIME, month_of
from bot.storage.models import ResultRow, StandingRow, TallyRow
from bot.storage.transaction import Transaction
from bot.views.history import Verdict

Values = Mapping[str, Any]
Counter = type[TallyRow] | type[StandingRow]


async def add_results(tx: Transaction, results: Sequence[Values], *, in_group: bool) -> None:
    """Takes the `ResultRow` values of one match. A second call for that match fails."""
    await tx.execute(insert(ResultRow), results)
    await _add_up(tx, TallyRow, [_key_of(TallyRow, result) | {"matches": 1} for result in results])
    if in_group:
        await _add_up(tx, StandingRow, _standings(results))


async def merge_chats(tx: Transaction, newcomer_id: int, chat_id: int) -> None:
    counters: tuple[Counter, ...] = (TallyRow, StandingRow)
    for model in counters:
        taking = delete(model).where(model.chat_id == newcomer_id).returning(*model.__table__.columns)
        await _add_up(tx, model, [row._asdict() | {"chat_id": chat_id} for row in await tx.execute(taking)])


def _standings(results: Sequence[Values]) -> Iterable[Values]:
    decided = {result["player_id"]: result for result in results if result["verdict"] is not Verdict.VOID}
    for player_id, result in decided.items():
        won = result["verdict"] is Verdict.WON
        for partner_id in (player_id, *result["partner_ids"]):
            partner = decided.get(partner_id)
            if partner is None or partner_id < player_id or partner["verdict"] is not result["verdict"]:
                continue
            for month in (ALL_TIME, month_of(result["ended_at"])):
                key = _key_of(StandingRow, {**result, "month": month, "partner_id": partner_id})
                yield key | {"won": int(won), "lost": int(not won)}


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
