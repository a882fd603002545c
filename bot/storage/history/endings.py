"""How matches ended: all that verdicts and ratings follow from."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select

from bot.rules import Mode, Options
from bot.storage import table_reading
from bot.storage.models import DealRow, MatchRow, SeatRow
from bot.storage.transaction import AnyRow, Transaction
from bot.views.table import Ending, Presence


class Participant(NamedTuple):
    player_id: int
    seat: int
    took_over: bool = False
    left_at: datetime | None = None
    """When they gave up or lost the seat, if they never came back."""


class Ended(NamedTuple):
    """The columns of `MatchRow` explain the fields."""

    match_id: int
    mode: Mode
    ending: Ending
    ended_at: datetime
    people: tuple[Participant, ...]
    """In the order of a record's `players`."""
    totals: tuple[int, ...]
    winner: int | None = None
    conceded_by: int | None = None
    ended_by: int | None = None
    stalling: tuple[int, ...] = ()
    """The seats that an idle table was waiting for."""

    @property
    def starters(self) -> list[Participant]:
        return [person for person in self.people if not person.took_over]

    @property
    def rated(self) -> bool:
        return len(self.starters) == self.mode.seats


_last_totals = (
    select(DealRow.totals)
    .where(DealRow.match_id == MatchRow.id, DealRow.totals.is_not(None))
    .order_by(DealRow.number.desc())
    .limit(1)
    .scalar_subquery()
)
_ENDINGS = (
    select(
        *(MatchRow.id, MatchRow.options, MatchRow.ending, MatchRow.ended_at, MatchRow.deal_number),
        *(MatchRow.winner, MatchRow.conceded_by, MatchRow.ended_by, _last_totals.label("totals")),
        *(
            SeatRow.player_id,
            SeatRow.seat,
            SeatRow.took_over,
            SeatRow.presence,
            SeatRow.left_at,
        ),
    )
    .join(SeatRow, SeatRow.match_id == MatchRow.id)
    .order_by(MatchRow.id, SeatRow.took_over, SeatRow.seat, SeatRow.player_id)
)


async def load(tx: Transaction, match_ids: Sequence[int]) -> dict[int, Ended]:
    rows = (await tx.execute(_ENDINGS.where(MatchRow.id.in_(match_ids)))).all()
    return {key: await _ended(tx, list(seats)) for key, seats in groupby(rows, key=lambda row: row.id)}


async def _ended(tx: Transaction, seats: Sequence[AnyRow]) -> Ended:
    match = seats[0]
    options, ending = Options.from_json(match.options), Ending(match.ending)
    idle_deal = None
    if ending is Ending.IDLE:
        idle_deal = await table_reading.load_deal(tx, match.id, match.deal_number, options)
    return Ended(
        match_id=match.id,
        mode=options.mode,
        ending=ending,
        ended_at=match.ended_at,
        people=tuple(map(_participant, seats)),
        totals=tuple(match.totals or (0,) * options.mode.sides),
        winner=match.winner,
        conceded_by=match.conceded_by,
        ended_by=match.ended_by,
        stalling=idle_deal.waiting if idle_deal else (),
    )


def _participant(row: AnyRow) -> Participant:
    left_at = None if row.presence == Presence.PRESENT else row.left_at or row.ended_at
    return Participant(row.player_id, row.seat, row.took_over, left_at)
