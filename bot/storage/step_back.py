"""Brings stored due times and leases back within reach after the clock has stepped back.

A row that is locked is passed over, since waiting for many rows at once could deadlock.
"""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Update, func, select, update
from sqlalchemy.orm import InstrumentedAttribute

from bot.clock import SLACK
from bot.storage.models import ChatRow, InboxRow, MatchRow, NoticeRow, ReviewRow
from bot.storage.models.daily import DailyRow
from bot.storage.transaction import Transaction


async def make_all_due(tx: Transaction, now: datetime) -> None:
    """Whoever then takes a table or a chat mends its own times, and sets its true due time."""
    await tx.execute(_unlocked(MatchRow.id, MatchRow.due_at > now).values(due_at=now))
    await tx.execute(_unlocked(ChatRow.id, ChatRow.due_at > now).values(due_at=now))


async def move_waiting_work(tx: Transaction, now: datetime, step: timedelta) -> None:
    for key, column in (
        (NoticeRow.id, NoticeRow.due_at),
        (ReviewRow.result_id, ReviewRow.due_at),
        (DailyRow.id, DailyRow.par_due_at),
    ):
        await tx.execute(_unlocked(key, column > now + SLACK).values({column: column - step}))
    # Shifted rather than set to now, which keeps them in order, and ahead of what has come since.
    early = _unlocked(InboxRow.update_id, InboxRow.due_at.is_not(None), InboxRow.received_at > now + SLACK)
    await tx.execute(early.values(received_at=func.least(InboxRow.received_at - step, now), due_at=now))


async def end_leases(tx: Transaction, now: datetime, beyond: datetime) -> None:
    """Ends those that run past `beyond`, which no live copy would hold."""
    await tx.execute(_unlocked(ChatRow.id, ChatRow.lease_until > beyond).values(lease_until=now, due_at=now))
    await tx.execute(_unlocked(InboxRow.update_id, InboxRow.due_at > beyond).values(due_at=now))


def _unlocked(key: InstrumentedAttribute[Any], *conditions: ColumnElement[bool]) -> Update:
    free = select(key).where(*conditions).with_for_update(skip_locked=True, key_share=True).correlate(None)
    return update(key.class_).where(key.in_(free))
