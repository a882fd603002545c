"""The matches that have lately ended in a topic."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from bot.storage.models import MatchRow, ResultRow
from bot.storage.transaction import Transaction
from bot.views.verdict import Verdict


class Played(NamedTuple):
    id: int
    number: int
    rematch_of: int | None
    started_at: datetime
    ended_at: datetime


class Counted(NamedTuple):
    """A match that one person won or lost."""

    player_id: int
    partner_ids: Sequence[int | None]
    won: bool


async def played(
    tx: Transaction, chat_id: int, thread_id: int, since: datetime, until: datetime
) -> list[Played]:
    """Those that ended between these times, the latest first."""
    query = (
        select(*(getattr(MatchRow, name) for name in Played._fields))
        .where(MatchRow.chat_id == chat_id, MatchRow.thread_id == thread_id, MatchRow.started_at.is_not(None))
        .where(MatchRow.ended_at.between(since, until))
        .order_by(MatchRow.ended_at.desc(), MatchRow.id.desc())
    )
    return [Played(*row) for row in await tx.execute(query)]


async def counted(tx: Transaction, match_ids: Sequence[int]) -> list[Counted]:
    query = select(ResultRow.player_id, ResultRow.partner_ids, ResultRow.verdict == Verdict.WON)
    query = query.where(ResultRow.match_id.in_(match_ids), ResultRow.verdict != Verdict.VOID)
    return [Counted(*row) for row in await tx.execute(query)]
