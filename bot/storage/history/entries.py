"""One person's matches."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

from sqlalchemy import BigInteger, ColumnElement, any_, bindparam, func, select, true
from sqlalchemy.dialects.postgresql import ARRAY

from bot.match.final import tell
from bot.rules import Mode
from bot.storage import pads
from bot.storage.history import endings, seating
from bot.storage.models import PlayerRow, ResultRow, TallyRow
from bot.storage.people import PLAYER_COLUMNS, player_from
from bot.storage.transaction import AnyRow, Query, Transaction
from bot.views.history import PAGE_SIZE, Bookmark, Company, Counts, Entry, HistoryView, Remark, Verdict
from bot.views.pad import PadPlace
from bot.views.people import Player
from bot.views.table import Ending
from bot.views.verdict import Result

_RESULTS = select(ResultRow.__table__)
_PLAYERS = select(*PLAYER_COLUMNS).where(PlayerRow.id == any_(bindparam("ids", type_=ARRAY(BigInteger))))
PAST_EVERY_ID = 2**63 - 1


async def page(tx: Transaction, player_id: int, chat_id: int | None, bookmark: Bookmark) -> HistoryView:
    """`chat_id` is the chat that the filter `here` means."""
    selection, number, anchor = bookmark
    wanted = {
        "player_id": player_id,
        "chat_id": chat_id or 0 if selection.here else None,
        "verdict": selection.verdict,
        "company": selection.company,
        "mode": selection.mode,
    }
    filters = {name: value for name, value in wanted.items() if value is not None}
    total = (await tx.execute(_count(tuple(filters)), filters)).scalar() or 0
    last = max(total - 1, 0) // PAGE_SIZE
    if number == 0 or last == 0:
        number, anchor = 0, 0
    elif number > last or anchor == 0:
        number, anchor = last, 0
    oldest_first = number > 0 and anchor <= 0
    limits = {
        "edge": abs(anchor) if number else PAST_EVERY_ID,
        "most": min(PAGE_SIZE, total - number * PAGE_SIZE),
    }
    rows = (await tx.execute(_beyond(tuple(filters), oldest_first), filters | limits)).all()
    entries = await _entries(tx, rows[::-1] if oldest_first else rows)
    return HistoryView(Bookmark(selection, number, anchor), total, entries)


async def oldest(tx: Transaction, player_id: int, after: int, most: int) -> tuple[Entry, ...]:
    """The entries that follow the one with the id `after`."""
    values = {"player_id": player_id, "edge": after, "most": most}
    return await _entries(tx, (await tx.execute(_beyond(("player_id",), True), values)).all())


async def find(tx: Transaction, player_id: int, match_id: int) -> Entry | None:
    """None unless the person played the match, and it has ended."""
    query = _RESULTS.where(ResultRow.match_id == match_id, ResultRow.player_id == player_id)
    return next(iter(await _entries(tx, (await tx.execute(query)).all())), None)


async def has_pad(tx: Transaction, player_id: int, pad_id: int) -> bool:
    query = select(ResultRow.id).where(ResultRow.pad_id == pad_id, ResultRow.player_id == player_id)
    return (await tx.execute(query)).first() is not None


async def companies(tx: Transaction, player_id: int) -> set[Company]:
    query = select(TallyRow.company).where(TallyRow.player_id == player_id).distinct()
    return set(map(Company, (await tx.execute(query)).scalars()))


async def players_by_id(tx: Transaction, player_ids: Iterable[int | None]) -> dict[int, Player]:
    if not (ids := list({key for key in player_ids if key is not None})):
        return {}
    return {row.id: player_from(row) for row in await tx.execute(_PLAYERS, {"ids": ids})}


def _tallies_with(filters: tuple[str, ...]) -> list[ColumnElement[bool]]:
    return [getattr(TallyRow, name) == bindparam(name) for name in filters]


@cache
def _count(filters: tuple[str, ...]) -> Query:
    return select(func.sum(TallyRow.matches)).where(*_tallies_with(filters))


@cache
def _beyond(filters: tuple[str, ...], oldest_first: bool) -> Query:
    """Takes the nearest few of each tally and merges them, so that even a rare kind needs no scan."""
    edge, most = bindparam("edge", type_=BigInteger), bindparam("most", type_=BigInteger)
    nearest = (
        select(ResultRow.id)
        .where(*(getattr(ResultRow, column.name) == column for column in TallyRow.__table__.primary_key))
        .where(ResultRow.id > edge if oldest_first else ResultRow.id < edge)
        .order_by(ResultRow.id if oldest_first else ResultRow.id.desc())
        .limit(most)
        .correlate(TallyRow)
        .lateral()
    )
    merged = (
        select(nearest.c.id)
        .select_from(TallyRow)
        .join(nearest, true())
        .where(*_tallies_with(filters))
        .order_by(nearest.c.id if oldest_first else nearest.c.id.desc())
        .limit(most)
    )
    found = _RESULTS.where(ResultRow.id == any_(func.array(merged.scalar_subquery())))
    return found.order_by(ResultRow.id if oldest_first else ResultRow.id.desc())


async def _entries(tx: Transaction, rows: Sequence[AnyRow]) -> tuple[Entry, ...]:
    of_matches = await _match_entries(tx, [row for row in rows if row.pad_id is None])
    of_pads = await _pad_entries(tx, [row for row in rows if row.pad_id is not None])
    by_id = {entry.id: entry for entry in (*of_matches, *of_pads)}
    return tuple(by_id[row.id] for row in rows)


async def _pad_entries(tx: Transaction, rows: Sequence[AnyRow]) -> list[Entry]:
    places = await pads.places_of(tx, [row.pad_id for row in rows]) if rows else {}
    ranked = [row.pad_id for row in rows if len(row.totals) > 2]
    winners = await pads.debertz_winners(tx, ranked) if ranked else {}
    found = []
    for row in rows:
        others = [places.get((row.pad_id, seat), PadPlace()).player for seat in _other_seats(row)]
        partners, won = len(row.partner_ids), row.verdict == Verdict.WON
        # A debertz wins with any score.
        above = (
            total > row.totals[0] or (row.seat + step) % len(row.totals) == winners.get(row.pad_id)
            for step, total in enumerate(row.totals)
        )
        place = 1 if won else 1 + sum(above)
        has_place = len(row.totals) > 2 and row.verdict != Verdict.VOID
        entry = _entry(row, tuple(others[:partners]), tuple(others[partners:]))
        found.append(entry._replace(pad_id=row.pad_id, place=place if has_place else None))
    return found


def _entry(row: AnyRow, partners: tuple[Player | None, ...], rivals: tuple[Player | None, ...]) -> Entry:
    return Entry(
        id=row.id,
        match_id=row.match_id or 0,
        ended_at=row.ended_at,
        mode=Mode(row.mode),
        company=Company(row.company),
        ending=Ending(row.ending),
        verdict=Verdict(row.verdict),
        remark=Remark(row.remark) if row.remark else None,
        totals=tuple(row.totals),
        partners=partners,
        rivals=rivals,
        counts=Counts(*(getattr(row, name) for name in Counts._fields)),
        rating=row.rating_after,
        rating_change=None if row.rating_after is None else row.rating_after - row.rating_before,
    )


async def _match_entries(tx: Transaction, rows: Sequence[AnyRow]) -> tuple[Entry, ...]:
    late = await seating.latecomers(tx, [row.match_id for row in rows if row.company == Company.COMPUTERS])
    began = (key for row in rows for key in (*row.partner_ids, *row.rival_ids))
    known = await players_by_id(tx, chain(began, *late.values()))
    results = await _results(tx, rows)
    return tuple(
        _entry(row, tuple(map(known.get, row.partner_ids)), tuple(map(known.get, row.rival_ids)))._replace(
            cause=result.cause,
            place=result.place,
            is_latecomer=(row.match_id, row.seat) in late,
            latecomers=tuple(
                tuple(known[key] for key in late.get((row.match_id, seat), ())) for seat in _other_seats(row)
            ),
        )
        for row, result in zip(rows, results, strict=True)
    )


def _other_seats(row: AnyRow) -> list[int]:
    """In the order of `partner_ids` and then `rival_ids`."""
    mode = Mode(row.mode)
    seats = (mode.left_of(row.seat, step) for step in range(1, mode.seats))
    return sorted(seats, key=lambda seat: mode.side_of(seat) != mode.side_of(row.seat))


async def _results(tx: Transaction, rows: Sequence[AnyRow]) -> list[Result]:
    """A plain win or loss between two sides has no cause and no place, so its match is not read."""
    unusual = [
        row.match_id for row in rows if row.remark or row.verdict == Verdict.VOID or len(row.totals) > 2
    ]
    matches = await endings.load_readable(tx, unusual) if unusual else {}
    return [
        tell(matches[row.match_id]).results[row.player_id]
        if row.match_id in matches
        else Result(row.seat, Verdict(row.verdict))
        for row in rows
    ]
