"""The head-to-head records that a group has lately been shown."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from bot.storage.models import ChatRow
from bot.storage.models.rivals import ShowingRow
from bot.storage.transaction import Transaction


class Shown(NamedTuple):
    player_id: int
    other_id: int
    matches: int
    shown_at: datetime


async def lock(tx: Transaction, chat_id: int, since: datetime) -> list[Shown]:
    """Drops the earlier ones. Whoever else wants to show one in the chat waits for the commit."""
    await tx.execute(select(ChatRow.id).where(ChatRow.id == chat_id).with_for_update(key_share=True))
    await tx.execute(delete(ShowingRow).where(ShowingRow.chat_id == chat_id, ShowingRow.shown_at <= since))
    query = select(*(getattr(ShowingRow, name) for name in Shown._fields))
    return [Shown(*row) for row in await tx.execute(query.where(ShowingRow.chat_id == chat_id))]


async def add(tx: Transaction, chat_id: int, shown: Shown) -> None:
    await tx.execute(insert(ShowingRow).values(chat_id=chat_id, **shown._asdict()))
