"""The record of the bot's uptime, which keeps its downtime off the players' clocks."""

from datetime import datetime

from sqlalchemy import case, func
from sqlalchemy.dialects.postgresql import insert

from bot.match.timing import LONG_OUTAGE
from bot.storage.models import PulseRow
from bot.storage.transaction import Transaction


async def beat(tx: Transaction, now: datetime, until: datetime, *, resumed: bool) -> None:
    """`resumed` tells of a break that may have been too short to show as a missed beat."""
    up_since = now if resumed else case((PulseRow.up_until < now, now), else_=PulseRow.up_since)
    back_since = case((PulseRow.up_until < now - LONG_OUTAGE, now), else_=PulseRow.back_since)
    await tx.execute(
        insert(PulseRow)
        .values(id=1, up_since=now, up_until=until)
        .on_conflict_do_update(
            index_elements=[PulseRow.id],
            set_={
                "up_since": up_since,
                "up_until": func.greatest(PulseRow.up_until, until),
                "back_since": back_since,
            },
        )
    )
