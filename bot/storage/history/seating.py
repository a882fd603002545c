"""Who sat where in a finished match, and whose match it is to see."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, any_, bindparam, exists, func, select
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import aliased

from bot.storage.models import ChatRow, MatchRow, MoveRow, PlayerRow, SeatRow
from bot.storage.transaction import Transaction
from bot.views.table import Author

_starter = aliased(SeatRow)
_LATECOMERS = (
    select(SeatRow.match_id, SeatRow.seat, SeatRow.player_id)
    .where(SeatRow.match_id == any_(bindparam("ids", type_=ARRAY(BigInteger))), SeatRow.took_over)
    .where(
        ~exists().where(
            _starter.match_id == SeatRow.match_id, _starter.seat == SeatRow.seat, ~_starter.took_over
        )
    )
    .order_by(SeatRow.left_at.nulls_last(), SeatRow.player_id)
)
_all_agree = (
    select(func.bool_and(PlayerRow.shares_replays))
    .join(SeatRow, SeatRow.player_id == PlayerRow.id)
    .where(SeatRow.match_id == MatchRow.id)
    .scalar_subquery()
)
_AUDIENCE = (
    select(
        *(ChatRow.telegram_id, ChatRow.former_telegram_id),
        *(MatchRow.thread_id, MatchRow.open_to_group & _all_agree),
    )
    .join(MatchRow, MatchRow.chat_id == ChatRow.id)
    .where(MatchRow.id == bindparam("match"), ChatRow.player_id.is_(None), MatchRow.daily_id.is_(None))
    .where(MatchRow.started_at.is_not(None), MatchRow.ended_at.is_not(None))
)


class Audience(NamedTuple):
    """The group in which a match was played, by its Telegram ids."""

    group: int
    former_group: int | None
    thread_id: int
    is_welcome: bool


async def audience(tx: Transaction, match_id: int) -> Audience | None:
    """None unless it was played at a group's table, and has ended."""
    row = (await tx.execute(_AUDIENCE, {"match": match_id})).first()
    return Audience(*row) if row else None


async def latecomers(tx: Transaction, match_ids: Sequence[int]) -> dict[tuple[int, int], list[int]]:
    """The ids of those who took a seat that a computer began in, by match and seat."""
    found = defaultdict(list)
    for match_id, seat, player_id in await tx.execute(_LATECOMERS, {"ids": match_ids}) if match_ids else ():
        found[match_id, seat].append(player_id)
    return dict(found)


async def movers(tx: Transaction, match_id: int, deal_number: int) -> list[tuple[int | None, Author]]:
    """For each move of the deal, whose seat it was and who made it."""
    query = select(MoveRow.player_id, MoveRow.author).order_by(MoveRow.number)
    rows = await tx.execute(query.where(MoveRow.match_id == match_id, MoveRow.deal_number == deal_number))
    return [(player_id, Author(author)) for player_id, author in rows]
