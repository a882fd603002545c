"""The rows of a topic's queue and of its held seats. They are read and saved with each of its tables."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, or_, select, update
from sqlalchemy.dialects.postgresql import JSONB, insert
from sqlalchemy.orm import aliased

from bot.match.table import Table, Waiter
from bot.storage.models import MatchRow, PlayerRow, WaiterRow
from bot.storage.transaction import Transaction
from bot.views.people import Player

_person = aliased(PlayerRow)
_fields = (
    _person.id,
    _person.telegram_id,
    _person.name,
    WaiterRow.seat,
    WaiterRow.queued_at,
    WaiterRow.held_at,
)
OF_A_TABLE = (
    select(func.jsonb_agg(func.jsonb_build_array(*_fields), type_=JSONB))
    .join_from(WaiterRow, _person, _person.id == WaiterRow.player_id)
    .where(WaiterRow.chat_id == MatchRow.chat_id, WaiterRow.thread_id == MatchRow.thread_id)
    .where(or_(WaiterRow.match_id.is_(None), WaiterRow.match_id == MatchRow.id))
    .correlate(MatchRow)
    .scalar_subquery()
)


def waiters_from(values: Sequence[Sequence[Any]] | None) -> list[Waiter]:
    """Takes the value of `OF_A_TABLE`."""
    return [
        Waiter(Player(*person), _moment(queued_at), seat, _moment(held_at))
        for *person, seat, queued_at, held_at in values or ()
    ]


async def save(tx: Transaction, table: Table, loaded: Sequence[Waiter]) -> None:
    """Leaves alone whoever another table has given a seat meanwhile."""
    is_ours = or_(WaiterRow.match_id.is_(None), WaiterRow.match_id == table.id)
    topic = {"chat_id": table.chat_id, "thread_id": table.thread_id}
    if gone := [waiter.player.id for waiter in loaded if table.waiter(waiter.player.id) is None]:
        await tx.execute(delete(WaiterRow).filter_by(**topic).where(WaiterRow.player_id.in_(gone), is_ours))
    for waiter in (waiter for waiter in table.waiters if waiter not in loaded):
        state = {"queued_at": waiter.queued_at, "seat": waiter.seat, "held_at": waiter.held_at}
        values = state | {"match_id": None if waiter.seat is None else table.id}
        await tx.execute(
            insert(WaiterRow)
            .values(**topic, player_id=waiter.player.id, **values)
            .on_conflict_do_update(constraint=WaiterRow.__table__.primary_key, set_=values, where=is_ours)  # type: ignore[arg-type]
        )


async def holding_seats_for(tx: Transaction, player_id: int) -> list[int]:
    """The ids of those lobbies."""
    query = select(WaiterRow.match_id).where(
        WaiterRow.player_id == player_id, WaiterRow.match_id.is_not(None)
    )
    return list((await tx.execute(query)).scalars())


async def leave_queues(
    tx: Transaction, player_id: int, chat_id: int | None = None, thread_id: int | None = None
) -> list[int]:
    """In one topic, in one chat, or everywhere. Returns the ids of the chats in which they had queued."""
    place = {"chat_id": chat_id, "thread_id": thread_id}
    removal = delete(WaiterRow).where(WaiterRow.player_id == player_id, WaiterRow.match_id.is_(None))
    removal = removal.filter_by(**{name: value for name, value in place.items() if value is not None})
    return list((await tx.execute(removal.returning(WaiterRow.chat_id))).scalars())


async def queued_in(tx: Transaction, chat_id: int, thread_id: int) -> list[int]:
    """The players' ids."""
    query = select(WaiterRow.player_id).filter_by(chat_id=chat_id, thread_id=thread_id, match_id=None)
    return list((await tx.execute(query)).scalars())


async def find(tx: Transaction, chat_id: int, thread_id: int, telegram_id: int) -> Waiter | None:
    """The person's place in that queue, or the seat that is held for them there."""
    query = select(*_fields).join_from(WaiterRow, _person).where(_person.telegram_id == telegram_id)
    rows = await tx.execute(query.where(WaiterRow.chat_id == chat_id, WaiterRow.thread_id == thread_id))
    found = (Waiter(Player(*person), queued_at, seat, held_at) for *person, seat, queued_at, held_at in rows)
    return next(found, None)


async def clear(tx: Transaction, chat_id: int, thread_id: int | None = None) -> None:
    removal = delete(WaiterRow).where(WaiterRow.chat_id == chat_id)
    await tx.execute(removal if thread_id is None else removal.where(WaiterRow.thread_id == thread_id))


async def release_holds(tx: Transaction, match_id: int) -> None:
    """Those who had queued for a lobby's seats are back in the queue, in their old places."""
    held = WaiterRow.match_id == match_id
    await tx.execute(delete(WaiterRow).where(held, WaiterRow.queued_at.is_(None)))
    await tx.execute(update(WaiterRow).where(held).values(match_id=None, seat=None, held_at=None))


async def remove_old(tx: Transaction, before: datetime) -> None:
    await tx.execute(delete(WaiterRow).where(WaiterRow.match_id.is_(None), WaiterRow.queued_at < before))


def _moment(text: str | None) -> datetime | None:
    return None if text is None else datetime.fromisoformat(text)
