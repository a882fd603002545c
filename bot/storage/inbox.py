"""Raw updates, stored before Telegram is told that they arrived."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import BigInteger, DateTime, Text, bindparam, delete, exists, func, null, select, update
from sqlalchemy.dialects.postgresql import ARRAY, insert

from bot.storage.models import InboxRow
from bot.storage.notices import MAY_HAVE_STRAYS
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

_NEWEST = 500
_unhandled = InboxRow.due_at.is_not(None)
_STORE = Prepared(
    insert(InboxRow)
    .from_select(
        ["update_id", "payload", "received_at", "due_at"],
        select(
            func.unnest(bindparam("ids", type_=ARRAY(BigInteger))),
            func.unnest(bindparam("payloads", type_=ARRAY(Text))),
            bindparam("now", type_=DateTime(timezone=True)),
            bindparam("due", type_=DateTime(timezone=True)),
        ),
    )
    .on_conflict_do_nothing()
    .returning(InboxRow.update_id)
)
_MARK_DONE = Prepared(
    update(InboxRow)
    .where(InboxRow.update_id == bindparam("id"), _unhandled)
    .values(due_at=None, payload=null())
    .returning(exists().where(MAY_HAVE_STRAYS).label("may_have_strays"))
)
_due = (
    select(InboxRow.update_id)
    .where(_unhandled, InboxRow.due_at <= bindparam("due_by"))
    .order_by(InboxRow.received_at, InboxRow.update_id)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
    .cte("due")
)
_CLAIM = Prepared(
    update(InboxRow)
    .where(InboxRow.update_id == _due.c.update_id)
    .values(due_at=bindparam("until"))
    .returning(InboxRow.update_id, InboxRow.payload, InboxRow.received_at)
)


async def store(tx: Transaction, payloads: Mapping[int, str], now: datetime, due_at: datetime) -> set[int]:
    """Returns the ids that are new."""
    values = {"ids": list(payloads), "payloads": list(payloads.values()), "now": now, "due": due_at}
    return {row[0] for row in await tx.fetch(_STORE, values)}


async def mark_done(tx: Transaction, update_id: int) -> bool:
    """False means that someone else has handled the update, so this transaction must not commit."""
    return await finish(tx, update_id) is not None


async def finish(
    tx: Transaction, update_id: int, chat: int | None = None, old_lease: datetime | None = None
) -> bool | None:
    """`mark_done`, with None for False. To spare a statement, it says whether the chat may have strays."""
    rows = await tx.fetch(_MARK_DONE, {"id": update_id, "chat": chat, "old_lease": old_lease})
    return rows[0][0] if rows else None


async def claim(
    tx: Transaction, due_by: datetime, until: datetime, most: int
) -> list[tuple[int, str, datetime]]:
    """The updates that nobody is working on, oldest first, each with the time it arrived."""
    rows = await tx.fetch(_CLAIM, {"due_by": due_by, "until": until, "most": most})
    return sorted(((row[0], row[1], row[2]) for row in rows), key=lambda row: (row[2], row[0]))


async def arrival_mark(tx: Transaction) -> int:
    """Grows whenever any copy stores an update, even out of order, and whatever its clock says."""
    newest = select(InboxRow.update_id).order_by(InboxRow.update_id.desc()).limit(_NEWEST).subquery()
    return int((await tx.execute(select(func.sum(newest.c.update_id)))).scalar() or 0)


async def holds_word_from(tx: Transaction, telegram_ids: Collection[int]) -> bool:
    """Whether an unhandled update names one of these people. It may be anything, so it is not parsed."""
    names_one = InboxRow.payload.regexp_match(f'"id": ({"|".join(map(str, telegram_ids))})[,}}]')
    return bool((await tx.execute(select(exists().where(_unhandled, names_one)))).scalar())


async def count_unhandled(tx: Transaction) -> int:
    return int((await tx.execute(select(func.count()).where(_unhandled))).scalar_one())


async def remove_handled(tx: Transaction, before: datetime) -> None:
    await tx.execute(delete(InboxRow).where(~_unhandled, InboxRow.received_at < before))
