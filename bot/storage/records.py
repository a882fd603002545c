"""Stored matches as match records."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime

from sqlalchemy import func, select, true
from sqlalchemy.dialects.postgresql import aggregate_order_by

from bot.rules import DealRecord, Layout, Move, Options, Record, shuffle
from bot.storage.models import DealRow, MatchRow, MoveRow, PlayerRow, SeatRow
from bot.storage.transaction import AnyRow, Query, Transaction

_BATCH = 100
_FINISHED = (MatchRow.started_at.is_not(None), MatchRow.ended_at.is_not(None))


async def all_finished(tx: Transaction) -> AsyncIterator[Record]:
    """Oldest first, a batch at a time."""
    after = 0
    while True:
        query = select(MatchRow.id).where(*_FINISHED, MatchRow.id > after).order_by(MatchRow.id).limit(_BATCH)
        if not (match_ids := list((await tx.execute(query)).scalars())):
            return
        for record in await finished(tx, match_ids):
            yield record
        after = match_ids[-1]


async def finished(tx: Transaction, match_ids: Sequence[int]) -> list[Record]:
    """A record shows every card, so a match that has not ended has none."""
    matches = (
        await tx.execute(select(MatchRow.__table__).where(*_FINISHED, MatchRow.id.in_(match_ids)))
    ).all()
    people = _by_match(await tx.execute(_people(match_ids)))
    deals = _by_match(await tx.execute(_deals(match_ids)))
    records = {match.id: _record(match, people[match.id], deals[match.id]) for match in matches}
    return [records[match_id] for match_id in match_ids if match_id in records]


def _people(match_ids: Sequence[int]) -> Query:
    return (
        select(SeatRow.match_id, SeatRow.player_id, SeatRow.seat, SeatRow.took_over, PlayerRow.name)
        .join(PlayerRow, PlayerRow.id == SeatRow.player_id)
        .where(SeatRow.match_id.in_(match_ids))
        .order_by(SeatRow.took_over, SeatRow.seat, SeatRow.player_id)
    )


def _deals(match_ids: Sequence[int]) -> Query:
    columns = (MoveRow.move, MoveRow.author, MoveRow.player_id, MoveRow.made_at)
    moves = (
        select(
            *(
                func.array_agg(aggregate_order_by(column, MoveRow.number)).label(column.key)
                for column in columns
            )
        )
        .where(MoveRow.match_id == DealRow.match_id, MoveRow.deal_number == DealRow.number)
        .lateral()
    )
    query = select(DealRow.match_id, DealRow.layout, *moves.c).select_from(DealRow).join(moves, true())
    return query.where(DealRow.match_id.in_(match_ids)).order_by(DealRow.number)


def _by_match(rows: Iterable[AnyRow]) -> dict[int, list[AnyRow]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.match_id].append(row)
    return grouped


def _record(match: AnyRow, people: Sequence[AnyRow], deals: Sequence[AnyRow]) -> Record:
    options = Options.from_json(match.options)
    places = {person.player_id: place for place, person in enumerate(people)}
    extras = {
        "id": match.id,
        "started_at": _moment(match.started_at),
        "ended_at": _moment(match.ended_at),
        "ending": match.ending,
        "winner": match.winner,
        "level": match.level,
        "players": [{"seat": p.seat, "name": p.name, "took_over": p.took_over} for p in people],
    }
    recorded = tuple(
        DealRecord(
            Layout.from_json(deal.layout),
            tuple(map(Move.parse, deal.move or ())),
            {
                "authors": deal.author or [],
                "movers": [places.get(player_id) for player_id in deal.player_id or ()],
                "times": [round((at - match.started_at).total_seconds(), 3) for at in deal.made_at or ()],
            },
        )
        for deal in deals
    )
    return Record(options, shuffle.first_dealer(match.seed, options.mode), recorded, match.seed, extras)


def _moment(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
