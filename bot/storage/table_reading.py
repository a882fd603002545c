"""Loading tables. However long the match, a load reads one deal."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Label,
    Text,
    and_,
    any_,
    bindparam,
    cast,
    exists,
    func,
    literal_column,
    or_,
    select,
    true,
    union,
)
from sqlalchemy.dialects.postgresql import ARRAY, aggregate_order_by
from sqlalchemy.orm import aliased

from bot.match.table import Sitter, Table, Trigger
from bot.rules import Card, Deal, Options, Outcome, Phase, Suit
from bot.storage import dailies, waiters
from bot.storage.deal_reading import deal_from, options_from
from bot.storage.models import ChatRow, DealRow, MatchRow, MoveRow, NoticeRow, PlayerRow, PulseRow, SeatRow
from bot.storage.people import PLAYER_COLUMNS, known_language, player_from
from bot.storage.prepared import Prepared
from bot.storage.transaction import AnyRow, Query, Transaction
from bot.storage.unreadable import BAD_DATA, UnreadableTable
from bot.views.evening import Pairing
from bot.views.people import LANGUAGES, LEVELS, Rotation, Setup
from bot.views.table import DealLine, Ending, Pause, Phrase, Presence, SetupPage, Vote

_PLAIN_FIELDS = (
    *("id", "chat_id", "thread_id", "opener_id", "rematch_of", "seed", "created_at", "started_at"),
    *("ended_at", "ended_by", "winner", "conceded_by", "deal_number", "version", "question", "asked_at"),
    *("board_wanted_at", "board_wanted_by", "unreachable_since", "due_at", "chatter"),
    *("interrupted_at", "closed_by", "stop_asked_at", "stop_asked_by", "stopped_anonymously"),
    *("paused_at", "paused_by", "resumed_at", "put_away", "keep_until", "number", "daily_id"),
)
_LINE_FIELDS = ("number", "outcome", "declarer", "trump", "written", "totals")
_SEAT_FIELDS = (
    *("seat", "presence", "took_over", "left_at", "strikes", "vote", "voted_at", "bella_card"),
    *("seen_question", "seen_at", "reminded_question", "private_chat_id", "panel_wanted_at"),
    *("trigger", "trigger_at", "changed_at", "alert_chat_id", "warned_at", "heard_at", "silent", "no_show"),
    *("breaks_taken", "excused_until", "ready", "came_back", "called_at"),
    *("app_until", "on_keyboard", "chosen_card", "phrase", "phrase_at", "streak"),
)
_SEATS_FROM = -len(_SEAT_FIELDS) - len(PLAYER_COLUMNS)
IS_LIVE = and_(MatchRow.ended_at.is_(None), ~MatchRow.put_away)
"""The match holds its number in its topic."""

_moves = (
    select(
        func.string_agg(MoveRow.move, aggregate_order_by(literal_column("','"), MoveRow.number)).label(
            "moves"
        )
    )
    .where(MoveRow.match_id == DealRow.match_id, MoveRow.deal_number == DealRow.number)
    .lateral()
)
_DEAL_COLUMNS = (
    DealRow.dealer,
    *(cast(column, Text).label(column.key) for column in (DealRow.layout, DealRow.opening)),
    _moves.c.moves,
)


def _tables_query(*extra: Label[bool]) -> Query:
    """A row for each person at a table, or a single one for an empty lobby."""
    previous = aliased(DealRow)
    return (
        select(
            *(getattr(previous, name).label(f"previous_{name}") for name in _LINE_FIELDS),
            *(getattr(MatchRow, name) for name in _PLAIN_FIELDS),
            *(MatchRow.ending, MatchRow.page, MatchRow.cover, MatchRow.pause, MatchRow.set_aside_at),
            *(cast(MatchRow.options, Text).label("options"), MatchRow.turn_seconds, MatchRow.level),
            *(MatchRow.rotation, MatchRow.latecomers, MatchRow.pairing, waiters.OF_A_TABLE.label("waiters")),
            ChatRow.language.label("chat_language"),
            ChatRow.player_id.label("chat_owner"),
            *(ChatRow.telegram_id, ChatRow.former_telegram_id),
            *_DEAL_COLUMNS,
            *extra,
            *(PulseRow.up_since, PulseRow.up_until, PulseRow.back_since),
            *(getattr(SeatRow, name) for name in _SEAT_FIELDS),
            *(column.label(f"player_{column.key}") for column in PLAYER_COLUMNS),
        )
        .select_from(MatchRow)
        .join(ChatRow, ChatRow.id == MatchRow.chat_id)
        .outerjoin(DealRow, and_(DealRow.match_id == MatchRow.id, DealRow.number == MatchRow.deal_number))
        .outerjoin(
            previous, and_(previous.match_id == MatchRow.id, previous.number == MatchRow.deal_number - 1)
        )
        .outerjoin(_moves, true())
        .outerjoin(PulseRow, PulseRow.id == literal_column("1"))
        .outerjoin(SeatRow, SeatRow.match_id == MatchRow.id)
        .outerjoin(PlayerRow, PlayerRow.id == SeatRow.player_id)
        .order_by(MatchRow.id, SeatRow.seat, SeatRow.player_id)
    )


_one = _tables_query().where(MatchRow.id == bindparam("match_id"))
_ONE = Prepared(_one)
_locked = (
    select(literal_column("ctid").label("place"))
    .where(MatchRow.id == bindparam("match_id"))
    .with_for_update(key_share=True)
    .cte("locked")
)
# A statement keeps what it saw before it waited for a lock. So this finds nothing if the row moved meanwhile.
_ONE_LOCKED = Prepared(
    _one.where(
        cast(literal_column("matches.ctid"), Text) == select(cast(_locked.c.place, Text)).scalar_subquery()
    )
)
_shown_in_chat = union(
    select(MatchRow.id).where(MatchRow.chat_id == bindparam("chat"), IS_LIVE).correlate(None),
    select(SeatRow.match_id)
    .join(MatchRow, MatchRow.id == SeatRow.match_id)
    .where(
        ~MatchRow.put_away,
        SeatRow.player_id == bindparam("owner"),
        SeatRow.live,
        or_(SeatRow.private_chat_id == bindparam("chat"), SeatRow.alert_chat_id == bindparam("chat")),
    )
    .correlate(None),
    select(func.unnest(bindparam("also", type_=ARRAY(BigInteger)))),
)
_has_notices = exists().where(NoticeRow.chat_id == bindparam("chat")).label("has_notices")
_other = aliased(MatchRow)
# By number, since a rematch is no neighbour of the match before it.
_has_neighbours = (
    exists()
    .where(_other.chat_id == MatchRow.chat_id, _other.thread_id == MatchRow.thread_id)
    .where(_other.number != MatchRow.number, _other.ended_at.is_(None), ~_other.put_away)
    .label("has_neighbours")
)
_BESIDE = (
    select(MatchRow.id)
    .join(_other, and_(_other.chat_id == MatchRow.chat_id, _other.thread_id == MatchRow.thread_id))
    .where(IS_LIVE, _other.id == bindparam("match"), MatchRow.id != _other.id)
    .order_by(MatchRow.id)
)
_FOR_CHAT = Prepared(
    _tables_query(_has_notices, _has_neighbours).where(
        MatchRow.id == any_(func.array(_shown_in_chat.scalar_subquery()))
    )
)


class ChatTables(NamedTuple):
    tables: list[Table]
    may_have_notices: bool
    with_neighbours: frozenset[int] = frozenset()
    """The ids of those whose topic has another live table."""


async def load(tx: Transaction, match_id: int, now: datetime, *, lock: bool = False) -> Table | None:
    """None also for one that is set aside. Raises `UnreadableTable` for one that has yet to be."""
    values = {"match_id": match_id}
    rows = await tx.fetch(_ONE_LOCKED, values) if lock else []
    rows = rows or await tx.fetch(_ONE, values)
    return await _read(tx, rows, now) if rows else None


async def load_for_chat(
    tx: Transaction, chat_id: int, owner_id: int | None, also: Collection[int], now: datetime
) -> ChatTables:
    """The live tables that have a screen or a prompt in the chat, and the ones named."""
    rows = await tx.fetch(_FOR_CHAT, {"chat": chat_id, "owner": owner_id, "also": list(also)})
    found = [await _read(tx, list(group), now) for _, group in groupby(rows, key=lambda row: row.id)]
    tables = [table for table in found if table is not None]
    with_neighbours = frozenset(row.id for row in rows if row.has_neighbours)
    return ChatTables(tables, not rows or rows[0].has_notices, with_neighbours)


async def live_in_chat(tx: Transaction, chat_id: int, thread_id: int | None = None) -> list[int]:
    """The ids of the live tables in one topic, or in all."""
    query = select(MatchRow.id).where(MatchRow.chat_id == chat_id, IS_LIVE)
    if thread_id is not None:
        query = query.where(MatchRow.thread_id == thread_id)
    return list((await tx.execute(query.order_by(MatchRow.id))).scalars())


async def lock(tx: Transaction, match_ids: Collection[int]) -> None:
    """All at once and in order: saving one table locks its chat, which a move at the next one waits for."""
    query = select(MatchRow.id).where(MatchRow.id.in_(match_ids)).order_by(MatchRow.id)
    await tx.execute(query.with_for_update(key_share=True))


async def live_beside(tx: Transaction, match_id: int) -> list[int]:
    """The ids of the other live tables in its topic."""
    return list((await tx.execute(_BESIDE, {"match": match_id})).scalars())


async def unfinished_in_chat(tx: Transaction, chat_id: int, thread_id: int | None = None) -> list[int]:
    """As `live_in_chat`, with those that are put away."""
    query = select(MatchRow.id).where(MatchRow.chat_id == chat_id, MatchRow.put_away)
    if thread_id is not None:
        query = query.where(MatchRow.thread_id == thread_id)
    return sorted([*await live_in_chat(tx, chat_id, thread_id), *(await tx.execute(query)).scalars()])


async def any_put_away(tx: Transaction, chat_id: int, thread_id: int, since: datetime) -> bool:
    query = select(MatchRow.id).where(MatchRow.chat_id == chat_id, MatchRow.put_away)
    query = query.where(MatchRow.thread_id == thread_id, MatchRow.paused_at >= since)
    return (await tx.execute(query.limit(1))).first() is not None


async def load_put_away(tx: Transaction, player_id: int, now: datetime) -> list[Table]:
    """Those in which the player has a seat, the latest first."""
    query = (
        select(MatchRow.id)
        .join(SeatRow, SeatRow.match_id == MatchRow.id)
        .where(SeatRow.player_id == player_id, SeatRow.live, SeatRow.presence != Presence.GONE)
        .where(MatchRow.put_away)
        .order_by(MatchRow.paused_at.desc(), MatchRow.id)
    )
    found = [await load(tx, match_id, now) for match_id in (await tx.execute(query)).scalars()]
    return [table for table in found if table is not None and table.put_away]


async def live_with_player(tx: Transaction, player_id: int) -> list[int]:
    """With those that are put away."""
    query = select(SeatRow.match_id).where(
        SeatRow.player_id == player_id, SeatRow.live, SeatRow.presence != Presence.GONE
    )
    return list((await tx.execute(query.order_by(SeatRow.match_id))).scalars())


async def count_live(tx: Transaction) -> int:
    query = select(func.count()).where(IS_LIVE)
    return int((await tx.execute(query)).scalar_one())


async def load_deal(tx: Transaction, match_id: int, number: int, options: Options) -> Deal | None:
    query = select(*_DEAL_COLUMNS).select_from(DealRow).outerjoin(_moves, true())
    row = (await tx.execute(query.where(DealRow.match_id == match_id, DealRow.number == number))).first()
    return _deal_from(row, options) if row else None


async def deal_lines(tx: Transaction, match_id: int) -> tuple[DealLine, ...]:
    query = select(*(getattr(DealRow, name) for name in _LINE_FIELDS))
    query = query.where(DealRow.match_id == match_id, DealRow.outcome.is_not(None))
    return tuple(_line_from(row) for row in await tx.execute(query.order_by(DealRow.number)))


async def lines_of_deal(tx: Transaction, match_ids: Collection[int], number: int) -> dict[int, DealLine]:
    """By match, for those that finished it."""
    query = select(DealRow.match_id, *(getattr(DealRow, name) for name in _LINE_FIELDS))
    query = query.where(
        DealRow.match_id.in_(match_ids), DealRow.number == number, DealRow.outcome.is_not(None)
    )
    return {row.match_id: _line_from(row[1:]) for row in await tx.execute(query)}


async def _read(tx: Transaction, rows: Sequence[AnyRow], now: datetime) -> Table | None:
    row = rows[0]
    if row.set_aside_at is not None:
        return None
    try:
        table = _table_from(rows, now)
        _require_sense(table)
        if table.daily_id is not None:  # A query of its own, so that other tables pay nothing for it.
            table.daily = (await dailies.by_id(tx, [table.daily_id]))[table.daily_id]
    except BAD_DATA as error:
        if row.ended_at is None:
            raise UnreadableTable(row.id) from error
        return None
    return table


def _require_sense(table: Table) -> None:
    """What parses may still fail at every use."""
    mode, deal = table.mode, table.deal
    if table.setup.level not in LEVELS:
        raise ValueError("the computer's level is unknown")
    if any(sitter.seat >= mode.seats for sitter in table.seated):
        raise ValueError("a seat is not at the table")
    if table.private and table.ending is None and deal is not None and not table.sitters:
        raise ValueError("its one seat is missing")
    if (deal is None) != (table.deal_number == 0):
        raise ValueError("the current deal is missing")
    if deal is not None and {len(deal.standing.totals), len(deal.standing.baits)} != {mode.sides}:
        raise ValueError("the score does not fit the mode")


def _table_from(rows: Sequence[AnyRow], now: datetime) -> Table:
    row = rows[0]
    options, language = options_from(row.options), known_language(row.chat_language) or LANGUAGES[0]
    return Table(
        **dict(zip(_PLAIN_FIELDS, row[len(_LINE_FIELDS) :], strict=False)),
        ending=Ending(row.ending) if row.ending else None,
        page=SetupPage(row.page),
        cover=Phase(row.cover) if row.cover else None,
        setup=Setup(options, row.turn_seconds, row.level, language, Rotation(row.rotation), row.latecomers),
        private=row.chat_owner is not None,
        chat_telegram_ids=(row.telegram_id, row.former_telegram_id),
        sitters=[_sitter_from(seat[_SEATS_FROM:]) for seat in rows if seat[_SEATS_FROM] is not None],
        deal=_deal_from(row, options) if row.layout else None,
        previous=_line_from(row[: len(_LINE_FIELDS)]) if row.previous_outcome else None,
        up_since=row.up_since if row.up_until and now <= row.up_until else None,
        back_since=row.back_since,
        pause=Pause(row.pause) if row.pause else None,
        pairing=Pairing(row.pairing) if row.pairing else None,
        waiters=waiters.waiters_from(row.waiters),
    )


def _sitter_from(values: Sequence[Any]) -> Sitter:
    stored = dict(zip(_SEAT_FIELDS, values, strict=False))
    trigger_at = stored.pop("trigger_at")
    stored["presence"] = Presence(stored["presence"])
    stored["vote"] = stored["vote"] and Vote(stored["vote"])
    stored["phrase"] = stored["phrase"] and Phrase(stored["phrase"])
    for name in ("bella_card", "chosen_card"):
        stored[name] = stored[name] and Card.parse(stored[name])
    stored["trigger"] = stored["trigger"] and Trigger(stored["trigger"], trigger_at)
    return Sitter(player_from(values[len(_SEAT_FIELDS) :]), **stored)


def _deal_from(row: AnyRow, options: Options) -> Deal:
    return deal_from(options, row.dealer, row.layout, row.opening, row.moves)


def _line_from(values: Sequence[Any]) -> DealLine:
    number, outcome, declarer, trump, written, totals = values
    suit = Suit.parse(trump) if trump else None
    return DealLine(number, Outcome(outcome), declarer, suit, tuple(written), tuple(totals))
