"""When the bot last introduced itself to a group."""

from datetime import datetime, timedelta

from sqlalchemy import or_, update

from bot.storage.models import ChatRow
from bot.storage.transaction import Transaction


async def claim(tx: Transaction, chat_id: int, now: datetime, quiet: timedelta) -> bool:
    """False if the chat was greeted within the quiet time."""
    is_due = or_(ChatRow.greeted_at.is_(None), ChatRow.greeted_at <= now - quiet)
    claiming = update(ChatRow).where(ChatRow.id == chat_id, is_due).values(greeted_at=now)
    return (await tx.execute(claiming.returning(ChatRow.id))).first() is not None
