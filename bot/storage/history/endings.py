"""How matches ended: all that verdicts and ratings follow from."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from sqlalchemy import select, update

from bot.match.verdict import Ended as Ended
from bot.match.verdict import Participant as Participant
from bot.rules import Options
from bot.storage import table_reading
from bot.storage.models import DealRow, MatchRow, SeatRow
from bot.storage.transaction import AnyRow, Transaction
from bot.storage.unreadable import BAD_DATA
from bot.views.table import Ending, Presence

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
        *(MatchRow.stopped_anonymously, MatchRow.verdict_rule, MatchRow.rating_weight),
        *(
            SeatRow.player_id,
            SeatRow.seat,
            SeatRow.took_over,
            SeatRow.presence,
            SeatRow.left_at,
            SeatRow.no_show,
        ),
    )
    .join(SeatRow, SeatRow.match_id == MatchRow.id)
    .order_by(MatchRow.id, SeatRow.took_over, SeatRow.seat, SeatRow.player_id)
)


async def settle(tx: Transaction, match_id: int, rule: int, rating_weight: float) -> None:
    """Fixes how a match is judged and rated, whatever later versions do with new ones."""
    statement = update(MatchRow).where(MatchRow.id == match_id)
    await tx.execute(statement.values(verdict_rule=rule, rating_weight=rating_weight))


async def load(tx: Transaction, match_ids: Sequence[int]) -> dict[int, Ended]:
    return {seats[0].id: await _ended(tx, seats) for seats in await _seats_by_match(tx, match_ids)}


async def load_readable(tx: Transaction, match_ids: Sequence[int]) -> dict[int, Ended]:
    """For a list, which one bad match must not spoil."""
    found = {}
    for seats in await _seats_by_match(tx, match_ids):
        with suppress(*BAD_DATA):
            found[seats[0].id] = await _ended(tx, seats)
    return found


async def _seats_by_match(tx: Transaction, match_ids: Sequence[int]) -> list[list[AnyRow]]:
    rows = (await tx.execute(_ENDINGS.where(MatchRow.id.in_(match_ids)))).all()
    return [list(seats) for _, seats in groupby(rows, key=lambda row: row.id)]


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
        stopped_anonymously=match.stopped_anonymously,
        rule=match.verdict_rule,
        rating_weight=match.rating_weight,
    )


def _participant(row: AnyRow) -> Participant:
    left_at = None if row.presence == Presence.PRESENT else row.left_at or row.ended_at
    return Participant(row.player_id, row.seat, row.took_over, left_at, row.no_show)
