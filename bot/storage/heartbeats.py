"""Renewing the seats that apps hold: all of a copy's in one statement, and with no new version of a table."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import BigInteger, DateTime, and_, bindparam, func, select, update
from sqlalchemy.dialects.postgresql import ARRAY

from bot.storage.models import SeatRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction


class Heartbeat(NamedTuple):
    match_id: int
    player_id: int
    until: datetime


_beats = select(
    func.unnest(bindparam("matches", type_=ARRAY(BigInteger))).label("match_id"),
    func.unnest(bindparam("players", type_=ARRAY(BigInteger))).label("player_id"),
    func.unnest(bindparam("untils", type_=ARRAY(DateTime(timezone=True)))).label("until"),
).cte("beats")
# Waiting for a seat that a move has locked could deadlock with it. The next renewal is soon enough.
_held = (
    select(SeatRow.match_id, SeatRow.player_id, _beats.c.until)
    .join(_beats, and_(_beats.c.match_id == SeatRow.match_id, _beats.c.player_id == SeatRow.player_id))
    .where(SeatRow.app_until < _beats.c.until)
    .with_for_update(of=SeatRow, skip_locked=True, key_share=True)
    .cte("held")
)
_RENEW = Prepared(
    update(SeatRow)
    .where(SeatRow.match_id == _held.c.match_id, SeatRow.player_id == _held.c.player_id)
    .values(app_until=_held.c.until)
)


async def renew(tx: Transaction, beats: Sequence[Heartbeat]) -> None:
    """A seat that has been handed over to its panel stays there."""
    matches, players, untils = zip(*beats, strict=True)
    await tx.fetch(_RENEW, {"matches": list(matches), "players": list(players), "untils": list(untils)})
