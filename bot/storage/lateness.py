"""What Postgres shows of whether players are being served, by whichever copy."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import exists, func, or_, select

from bot.storage.models import ChatRow, InboxRow, MatchRow, PulseRow
from bot.storage.transaction import Transaction


class Lateness(NamedTuple):
    is_read_only: bool
    updates: bool
    chats: bool
    tables: bool
    pulse: bool


async def since(tx: Transaction, then: datetime) -> Lateness:
    """Which work has been waiting since before then."""
    query = select(
        func.current_setting("transaction_read_only") == "on",
        exists().where(InboxRow.due_at.is_not(None), InboxRow.received_at < then),
        exists().where(ChatRow.due_at < then, or_(ChatRow.lease_until.is_(None), ChatRow.lease_until < then)),
        exists().where(MatchRow.due_at < then),
        exists().where(PulseRow.up_until < then),
    )
    return Lateness(*(await tx.execute(query)).one())
