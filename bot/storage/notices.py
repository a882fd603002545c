"""Messages that are committed with their cause, sent once, and dropped when they expire."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import bindparam, delete, insert, select

from bot.storage.models import NoticeRow, PlayerRow
from bot.storage.transaction import Transaction


class NoticeKind(StrEnum):
    REPLY = "reply"
    SHEET = "sheet"
    """What the board of a finished deal becomes. Deal 0 is the lobby."""
    ENDING = "ending"
    REMINDER = "reminder"
    SEAT_KEPT = "seat_kept"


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


_STORED = ("chat_id", "thread_id", "kind", "due_at", "expires_at", "match_id", "player_id", "details")
_PENDING = (
    select(*(getattr(NoticeRow, name) for name in _STORED), NoticeRow.id, PlayerRow.telegram_id)
    .outerjoin(PlayerRow, PlayerRow.id == NoticeRow.player_id)
    .where(NoticeRow.chat_id == bindparam("chat_id"))
    .order_by(NoticeRow.id)
)


async def add(tx: Transaction, notices: Sequence[Notice], attachment: bytes | None = None) -> None:
    rows = [{name: getattr(notice, name) for name in _STORED} for notice in notices]
    await tx.execute(insert(NoticeRow), [{**row, "attachment": attachment} for row in rows])


async def pending(tx: Transaction, chat_id: int) -> list[Notice]:
    rows = await tx.execute(_PENDING, {"chat_id": chat_id})
    return [Notice(row[0], row[1], NoticeKind(row[2]), *row[3:]) for row in rows]


async def attachment_of(tx: Transaction, notice_id: int) -> bytes | None:
    return (await tx.execute(select(NoticeRow.attachment).where(NoticeRow.id == notice_id))).scalar()


async def remove(tx: Transaction, notice_ids: Collection[int]) -> None:
    await tx.execute(delete(NoticeRow).where(NoticeRow.id.in_(notice_ids)))


async def remove_expired(tx: Transaction, before: datetime) -> None:
    await tx.execute(delete(NoticeRow).where(NoticeRow.expires_at < before))
