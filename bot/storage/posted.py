"""Where the one message of a day's standings, or of a score pad, is."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select, update

from bot.storage.models.daily import DailyRow
from bot.storage.models.pads import PadRow
from bot.storage.transaction import Transaction

Owner = type[DailyRow] | type[PadRow]


class Posted(NamedTuple):
    """The columns of `DailyRow` explain the fields."""

    thread_id: int
    message_id: int | None
    posted_in: int | None
    posted_at: datetime | None


async def load(tx: Transaction, owner: Owner, key: int) -> Posted:
    query = select(*(getattr(owner, name) for name in Posted._fields)).where(owner.id == key)
    return Posted(*(await tx.execute(query)).one())


async def save(tx: Transaction, owner: Owner, key: int, message: Posted) -> None:
    await tx.execute(update(owner).where(owner.id == key).values(message._asdict()))
