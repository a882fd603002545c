"""Messages that are committed with their cause, sent once, and dropped when they expire."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, DateTime, and_, any_, bindparam, delete, insert, literal, or_, select
from sqlalchemy.dialects.postgresql import JSONB, array

from bot.storage.models import ChatRow, NoticeRow, PlayerRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction
from bot.views.notices import NoticeKind as NoticeKind


@dataclass(slots=True)
class Notice:
    chat_id: int
    thread_id: int
    kind: NoticeKind
    due_at: datetime
    expires_at: datetime
    match_id: int | None = None
    player_id: int | None = None
    details: dict[str, Any] = field(default_factory=dict)
    id: int = 0
    receiver: int | None = None
    """The player's Telegram id, looked up when the notice is read."""

    @property
    def name(self) -> str:
        return f"{self.kind} {self.id}"


_STORED = ("chat_id", "thread_id", "kind", "due_at", "expires_at", "match_id", "player_id", "details")
_PENDING = (
    select(*(getattr(NoticeRow, name) for name in _STORED), NoticeRow.id, PlayerRow.telegram_id)
    .outerjoin(PlayerRow, PlayerRow.id == NoticeRow.player_id)
    # A newer version's kinds are left for a copy that knows them.
    .where(
        NoticeRow.chat_id == bindparam("chat_id"),
        NoticeRow.kind == any_(array([k.value for k in NoticeKind])),
    )
    .order_by(NoticeRow.id)
)
MAY_HAVE_STRAYS = and_(
    ChatRow.telegram_id == bindparam("chat"),
    # A round that has lasted a while may be waiting for the very answer that will not come.
    or_(ChatRow.delivery.has_key("strays_until"), ChatRow.lease_until <= bindparam("old_lease")),
)
_NOTE_TAP = Prepared(
    insert(NoticeRow)
    .from_select(
        ["chat_id", "thread_id", "kind", "due_at", "expires_at", "player_id", "details"],
        select(
            ChatRow.id,
            bindparam("thread", type_=BigInteger),
            literal(NoticeKind.TAPPED.value),
            *(bindparam(name, type_=DateTime(timezone=True)) for name in ("now", "expiry")),
            select(PlayerRow.id).where(PlayerRow.telegram_id == bindparam("tapper")).scalar_subquery(),
            bindparam("message", type_=JSONB),
        ).where(MAY_HAVE_STRAYS),
    )
    .returning(NoticeRow.chat_id)
)


class Tap(NamedTuple):
    """With Telegram's ids."""

    chat: int
    thread: int
    tapper: int
    message_id: int
    ephemeral: bool


async def note_tap(
    tx: Transaction, tap: Tap, now: datetime, expires_at: datetime, old_lease: datetime
) -> list[int]:
    """Adds a notice only where there may be strays. Returns the id of the chat, if it did.

    A lease that ends by `old_lease` is that of a round which has lasted a while.
    """
    message = {"message_id": tap.message_id, "ephemeral": tap.ephemeral}
    values = {"chat": tap.chat, "thread": tap.thread, "tapper": tap.tapper, "message": message}
    values |= {"now": now, "expiry": expires_at, "old_lease": old_lease}
    return [row[0] for row in await tx.fetch(_NOTE_TAP, values)]


async def add(tx: Transaction, notices: Sequence[Notice], attachment: bytes | None = None) -> None:
    rows = [{name: getattr(notice, name) for name in _STORED} for notice in notices]
    await tx.execute(insert(NoticeRow), [{**row, "attachment": attachment} for row in rows])


async def pending(tx: Transaction, chat_id: int) -> list[Notice]:
    rows = await tx.execute(_PENDING, {"chat_id": chat_id})
    found = [Notice(row[0], row[1], NoticeKind(row[2]), *row[3:]) for row in rows]
    return [notice for notice in found if isinstance(notice.details, dict)]


async def attachment_of(tx: Transaction, notice_id: int) -> bytes | None:
    return (await tx.execute(select(NoticeRow.attachment).where(NoticeRow.id == notice_id))).scalar()


async def remove(tx: Transaction, notice_ids: Collection[int]) -> None:
    await tx.execute(delete(NoticeRow).where(NoticeRow.id.in_(notice_ids)))


async def remove_expired(tx: Transaction, before: datetime) -> None:
    await tx.execute(delete(NoticeRow).where(NoticeRow.expires_at < before))
