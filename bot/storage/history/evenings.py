"""What an evening at a topic's tables needs of the history."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from bot.match.evening import Counted
from bot.rules import Mode
from bot.storage.history.ratings import Skill
from bot.storage.models import MatchRow, RatingRow, ResultRow
from bot.storage.transaction import Transaction
from bot.views.verdict import Verdict


class Played(NamedTuple):
    id: int
    rematch_of: int | None
    ended_at: datetime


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


async def ratings(tx: Transaction, player_ids: Sequence[int], mode: Mode) -> dict[int, float]:
    """Without locking them. Someone who has none counts as a newcomer."""
    query = select(RatingRow.player_id, RatingRow.mu).where(RatingRow.mode == mode)
    rows = await tx.execute(query.where(RatingRow.player_id.in_(player_ids)))
    return dict.fromkeys(player_ids, Skill().mu) | {row.player_id: row.mu for row in rows}
