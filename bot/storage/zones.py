"""The time zone in which a group's days and months turn."""

from zoneinfo import ZoneInfo

from sqlalchemy import select

from bot.storage.models import ChatRow
from bot.storage.transaction import Transaction


async def zone_of(tx: Transaction, chat_id: int) -> ZoneInfo:
    name = (await tx.execute(select(ChatRow.time_zone).where(ChatRow.id == chat_id))).scalar()
    return ZoneInfo(name or "UTC")
