"""The record of the bot's uptime, which keeps its downtime off the players' clocks."""

from datetime import datetime, timedelta

from sqlalchemy import Boolean, DateTime, bindparam, case, func, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from bot.clock import SLACK
from bot.match.timing import LONG_OUTAGE
from bot.storage.models import PulseRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

_now, _until, _own_until, _long_ago = (
    bindparam(name, type_=DateTime(timezone=True)) for name in ("now", "until", "own_until", "long_ago")
)
_was_down = or_(bindparam("resumed", type_=Boolean), PulseRow.up_until < _now)
_was_long_down = func.greatest(PulseRow.up_until, _own_until) < _long_ago
_BEAT = Prepared(
    insert(PulseRow)
    .values(id=1, up_since=_now, up_until=_until)
    .on_conflict_do_update(
        index_elements=[PulseRow.id],
        set_={
            "up_since": case((_was_down, _now), else_=PulseRow.up_since),
            "up_until": func.greatest(PulseRow.up_until, _until),
            "back_since": case((_was_long_down, _now), else_=PulseRow.back_since),
        },
    )
)
_LAST_BEAT = Prepared(select(PulseRow.up_since, PulseRow.up_until))


async def beat(
    tx: Transaction, now: datetime, until: datetime, *, resumed: bool, own_until: datetime | None = None
) -> None:
    """`resumed` tells of a break that may have been too short to show as a missed beat.

    `own_until` is this copy's last word, which another whose clock is behind may have written over.
    """
    values = {"now": now, "until": until, "resumed": resumed, "own_until": own_until}
    await tx.fetch(_BEAT, values | {"long_ago": now - LONG_OUTAGE})


async def last_beat(tx: Transaction, life: timedelta) -> datetime | None:
    """Or the last restart of the waits, if that is later."""
    return next((max(row.up_until - life, row.up_since) for row in await tx.fetch(_LAST_BEAT, {})), None)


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
