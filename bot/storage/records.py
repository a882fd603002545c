"""Stored matches as match records."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime

import structlog
from sqlalchemy import func, select, true
from sqlalchemy.dialects.postgresql import aggregate_order_by

from bot.match.final import tell
from bot.match.verdict import FIRST_RULE, Ended
from bot.rules import DealRecord, Layout, Move, Options, Record, shuffle
from bot.storage.history import endings
from bot.storage.models import DealRow, MatchRow, MoveRow, PlayerRow, SeatRow
from bot.storage.transaction import AnyRow, Query, Transaction
from bot.storage.unreadable import BAD_DATA
from bot.views.table import Ending

_BATCH = 100
# An attempt at the deals of the day is no match, and its cards are still a secret from others.
_FINISHED = (MatchRow.started_at.is_not(None), MatchRow.ended_at.is_not(None), MatchRow.daily_id.is_(None))

log = structlog.get_logger()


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
    ended, records = await endings.load_readable(tx, [match.id for match in matches]), {}
    for match in matches:
        try:
            records[match.id] = _record(match, ended[match.id], people[match.id], deals[match.id])
        except BAD_DATA:
            log.error("A match cannot be read, and has no record", match=match.id)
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


def _record(match: AnyRow, ended: Ended, people: Sequence[AnyRow], deals: Sequence[AnyRow]) -> Record:
    options = Options.from_json(match.options)
    places = {person.player_id: place for place, person in enumerate(people)}
    extras = {
        "id": match.id,
        "started_at": _moment(match.started_at),
        "ended_at": _moment(match.ended_at),
        "ending": match.ending,
        "level": match.level,
        **_verdict(ended, people),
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


def _verdict(match: Ended, people: Sequence[AnyRow]) -> dict[str, object]:
    told = tell(match)
    players = [{"seat": p.seat, "name": p.name, "took_over": p.took_over} for p in people]
    results = [told.results[person.player_id] for person in people]
    if match.rule == FIRST_RULE and not any(result.cause for result in results):
        # The winner says it all, so the record stays as it was first exported.
        return {"winner": told.winner, "players": players}
    for person, player, result in zip(people, players, results, strict=True):
        ended_it = person.player_id == match.ended_by
        player |= _given(verdict=result.verdict, cause=result.cause, place=result.place, ended_it=ended_it)
    is_stopped = match.ending is Ending.STOPPED
    is_outsider = match.ended_by is not None and match.ended_by not in told.results
    return {"winner": told.winner, "players": players} | _given(
        conceded_by=match.conceded_by,
        stopped_by="anonymous_admin" if match.stopped_anonymously else is_stopped and is_outsider and "admin",
        rating_weight=match.rated and match.rating_weight,
    )


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None and value is not False}


def _moment(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
