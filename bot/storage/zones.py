"""The time zone in which a group's days and months turn."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import structlog
from sqlalchemy import select

from bot.storage.models import ChatRow
from bot.storage.transaction import Transaction

log = structlog.get_logger()


async def zone_of(tx: Transaction, chat_id: int) -> ZoneInfo:
    return zone_named((await tx.execute(select(ChatRow.time_zone).where(ChatRow.id == chat_id))).scalar())


def zone_named(name: str | None) -> ZoneInfo:
    """A backup may come from a host with newer zone data, and that must not keep matches from ending."""
    try:
        return ZoneInfo(name or "UTC")
    except ZoneInfoNotFoundError:
        log.warning("A group's time zone is unknown here, so UTC stands in. Upgrade tzdata", zone=name)
        return ZoneInfo("UTC")
