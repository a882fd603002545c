"""A group's calendar, and how far its months have been honoured and announced."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.storage import people
from bot.storage.models import ChatRow, NoticeRow
from bot.storage.models.season import SeasonRow
from bot.storage.transaction import AnyRow, Transaction
from bot.storage.zones import zone_named
from bot.views.notices import NoticeKind
from bot.views.season import Calendar


class Progress(NamedTuple):
    """See `SeasonRow`."""

    chat_id: int
    calendar: Calendar
    seen: int = 0
    unannounced: bool = False


_PROGRESS = select(
    *(ChatRow.id, ChatRow.time_zone),
    *(SeasonRow.honoured, SeasonRow.honoured_until, SeasonRow.seen, SeasonRow.unannounced),
).outerjoin(SeasonRow, SeasonRow.chat_id == ChatRow.id)
_BY_ID = _PROGRESS.where(ChatRow.id == bindparam("chat"))
_BY_TELEGRAM_ID = _PROGRESS.where(
    or_(ChatRow.telegram_id == bindparam("chat"), ChatRow.former_telegram_id == bindparam("chat"))
)


async def find(tx: Transaction, telegram_id: int) -> Progress | None:
    row = (await tx.execute(_BY_TELEGRAM_ID, {"chat": telegram_id})).first()
    return _progress_from(row) if row else None


async def read(tx: Transaction, chat_id: int) -> Progress:
    row = (await tx.execute(_BY_ID, {"chat": chat_id})).first()
    return _progress_from(row) if row else Progress(chat_id, Calendar())


async def lock(tx: Transaction, chat_id: int) -> Progress:
    """The chat's row guards its calendar. Lock any tables first, as a move does."""
    await tx.execute(select(ChatRow.id).where(ChatRow.id == chat_id).with_for_update(key_share=True))
    # A statement of its own, which sees whatever the lock was waited for.
    return await read(tx, chat_id)


async def save(tx: Transaction, progress: Progress) -> None:
    calendar = progress.calendar
    values = {
        "seen": progress.seen,
        "honoured": calendar.honoured,
        "honoured_until": calendar.honoured_until,
        "unannounced": progress.unannounced,
    }
    statement = insert(SeasonRow).values(chat_id=progress.chat_id, **values)
    await tx.execute(statement.on_conflict_do_update(index_elements=[SeasonRow.chat_id], set_=values))


async def is_announcing(tx: Transaction, chat_id: int, now: datetime) -> bool:
    waiting = NoticeRow.chat_id == chat_id, NoticeRow.kind == NoticeKind.HONOURS, NoticeRow.expires_at > now
    return bool((await tx.execute(select(exists().where(*waiting)))).scalar())


async def mark_announced(tx: Transaction, chat_id: int, month: int) -> None:
    await lock(tx, chat_id)
    statement = update(SeasonRow).where(SeasonRow.chat_id == chat_id, SeasonRow.honoured == month)
    await tx.execute(statement.values(unannounced=False))


async def merge_chats(tx: Transaction, newcomer_id: int, chat_id: int) -> Calendar:
    """Keeps the later honours, and the newcomer's zone if it has set one. Returns the joint calendar."""
    both = [await lock(tx, key) for key in (chat_id, newcomer_id)]
    if zone := (await tx.execute(select(ChatRow.time_zone).where(ChatRow.id == newcomer_id))).scalar():
        await people.update_chat(tx, chat_id, time_zone=zone)
    later = max(both, key=lambda one: (one.calendar.honoured, not one.unannounced))
    await tx.execute(delete(SeasonRow).where(SeasonRow.chat_id == newcomer_id))
    await save(tx, later._replace(chat_id=chat_id, seen=0))
    return (await read(tx, chat_id)).calendar


def _progress_from(row: AnyRow) -> Progress:
    calendar = Calendar(zone_named(row.time_zone), row.honoured or 0, row.honoured_until)
    return Progress(row.id, calendar, row.seen or 0, bool(row.unannounced))
