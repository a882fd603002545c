"""The times of the latest new messages to private chats, which all copies share."""

from datetime import datetime, timedelta

from sqlalchemy import DateTime, bindparam, func, or_
from sqlalchemy.dialects.postgresql import array, insert

from bot.clock import SLACK
from bot.storage.models import BroadcastRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

AT_ONCE = 5

_now, _long_ago, _future = (
    bindparam(name, type_=DateTime(timezone=True)) for name in ("now", "long_ago", "future")
)
_oldest = BroadcastRow.times[AT_ONCE]
_TAKE_TURN = Prepared(
    insert(BroadcastRow)
    .values(id=1, times=array([_now]))
    .on_conflict_do_update(
        index_elements=[BroadcastRow.id],
        set_={"times": func.array_prepend(_now, BroadcastRow.times[1 : AT_ONCE - 1])},
        # A time in the future is from before a step back of the clock.
        where=or_(_oldest.is_(None), _oldest <= _long_ago, _oldest > _future),
    )
    .returning(BroadcastRow.id)
)


async def take_turn(tx: Transaction, now: datetime, window: timedelta) -> bool:
    """Counts one more message, unless the window holds `AT_ONCE` already."""
    return bool(await tx.fetch(_TAKE_TURN, {"now": now, "long_ago": now - window, "future": now + SLACK}))
