"""The record of the bot's uptime, which keeps its downtime off the players' clocks."""

from datetime import datetime, timedelta

from sqlalchemy import case, func, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.clock import SLACK
from bot.match.timing import LONG_OUTAGE
from bot.storage.models import PulseRow
from bot.storage.transaction import Transaction


async def beat(
    tx: Transaction, now: datetime, until: datetime, *, resumed: bool, own_until: datetime | None = None
) -> None:
    """`resumed` tells of a break that may have been too short to show as a missed beat.

    `own_until` is this copy's last word, which another whose clock is behind may have written over.
    """
    up_since = now if resumed else case((PulseRow.up_until < now, now), else_=PulseRow.up_since)
    last_up = func.greatest(PulseRow.up_until, own_until)
    back_since = case((last_up < now - LONG_OUTAGE, now), else_=PulseRow.back_since)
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


async def last_beat(tx: Transaction, life: timedelta) -> datetime | None:
    """Or the last restart of the waits, if that is later."""
    latest = func.greatest(PulseRow.up_until - life, PulseRow.up_since)
    beaten_at: datetime | None = (await tx.execute(select(latest))).scalar()
    return beaten_at


async def restart_waits(tx: Transaction, now: datetime) -> None:
    """Unlike a beat, this does not say that players can be heard."""
    await tx.execute(update(PulseRow).values(up_since=now))


async def move_back(tx: Transaction, now: datetime, step: timedelta, life: timedelta) -> None:
    """Only if it lies in the future, so that of several copies that follow one step, one moves it."""
    await tx.execute(
        update(PulseRow)
        .where(PulseRow.up_until > now + life + SLACK)
        .values(up_until=func.least(PulseRow.up_until - step, now), back_since=PulseRow.back_since - step)
    )
