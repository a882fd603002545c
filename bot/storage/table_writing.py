"""Saving tables. The caller holds the table's row lock."""

import json
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import JSON, Text, bindparam, cast, delete, func, literal_column, select, update
from sqlalchemy.dialects.postgresql import Insert, insert

from bot.match.table import Sitter, Table, Waiter
from bot.rules import Deal
from bot.storage import queues, waiters
from bot.storage.models import Base, DealRow, MatchRow, MoveRow, SeatRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction
from bot.views.people import Setup
from bot.views.table import Presence

Values = dict[str, Any]

_CHANGING = (
    *("opener_id", "started_at", "ended_at", "ending", "ended_by", "winner", "conceded_by", "page"),
    *("deal_number", "question", "asked_at", "cover", "board_wanted_at", "board_wanted_by"),
    *("unreachable_since", "due_at", "version", "thread_id", "created_at"),
    *("interrupted_at", "closed_by", "stop_asked_at", "stop_asked_by", "stopped_anonymously"),
    *("pause", "paused_at", "paused_by", "resumed_at", "put_away", "keep_until", "number", "pairing"),
    "rematch_of",
)
_OPENING_FIELDS = ("totals", "baits", "hanging", "hanging_side")
_SETUP_FIELDS = ("turn_seconds", "level", "rotation", "latecomers")
_PLAIN_SEAT_FIELDS = (
    *("seat", "presence", "took_over", "left_at", "strikes", "vote", "voted_at", "seen_question", "seen_at"),
    *("reminded_question", "private_chat_id", "panel_wanted_at", "changed_at", "alert_chat_id"),
    *("warned_at", "heard_at", "silent", "no_show"),
    *("breaks_taken", "excused_until", "ready", "came_back", "called_at"),
    *("app_until", "on_keyboard", "phrase", "phrase_at", "streak"),
)


def _insert_all(model: type[Base]) -> Insert:
    """Takes its rows as one JSON array, so that the statement is the same for none, one or many."""
    name, columns = model.__tablename__, model.__table__.columns.keys()
    given = func.json_populate_recordset(
        literal_column(f"NULL::{name}"), cast(bindparam(name, type_=Text), JSON)
    )
    return insert(model).from_select(columns, select(given.table_valued(*columns)))


def _upsert_all(model: type[Base]) -> Insert:
    statement, columns = _insert_all(model), model.__table__.columns
    return statement.on_conflict_do_update(
        index_elements=[column for column in columns if column.primary_key],
        set_={column.name: statement.excluded[column.name] for column in columns if not column.primary_key},
    )


# One statement, because a round trip costs the bot more than any of these costs Postgres.
_SAVE = Prepared(
    queues.WAKE_CHATS.add_cte(
        update(MatchRow)
        .where(MatchRow.id == bindparam("match"))
        .values({name: bindparam(f"new_{name}") for name in (*_CHANGING, "options", *_SETUP_FIELDS)})
        .cte("saved_match"),
        _upsert_all(SeatRow).cte("saved_seats"),
        _upsert_all(DealRow).cte("saved_deals"),
        _insert_all(MoveRow).cte("saved_moves"),
    )
)


class Snapshot(NamedTuple):
    """A table's rows, to compare with those that it was loaded from."""

    match: Values
    seats: Mapping[int, Values]
    waiters: tuple[Waiter, ...] = ()

    @staticmethod
    def of(table: Table) -> "Snapshot":
        match = {name: getattr(table, name) for name in _CHANGING} | _setup_values(table.setup)
        seats = {sitter.player.id: _seat_values(table, sitter) for sitter in table.sitters}
        return Snapshot(match, seats, tuple(table.waiters))

    def differs_in_more_than_time(self, other: "Snapshot") -> bool:
        people_differ = self.seats != other.seats or self.waiters != other.waiters
        return people_differ or {**self.match, "due_at": None} != {**other.match, "due_at": None}


async def open_lobby(
    tx: Transaction,
    chat_id: int,
    thread_id: int,
    setup: Setup,
    seed: bytes,
    opener_id: int | None,
    rematch_of: int | None,
    now: datetime,
    number: int = 1,
    daily_id: int | None = None,
) -> int | None:
    """Returns the new match's id, or None when the topic has a live table with that number already."""
    statement = insert(MatchRow).values(
        chat_id=chat_id,
        thread_id=thread_id,
        number=number,
        daily_id=daily_id,
        open_to_group=True,
        seed=seed,
        opener_id=opener_id,
        rematch_of=rematch_of,
        created_at=now,
        asked_at=now,
        due_at=now,
        **_setup_values(setup),
    )
    return (await tx.execute(statement.on_conflict_do_nothing().returning(MatchRow.id))).scalar()


async def save(
    tx: Transaction, table: Table, loaded: Snapshot, current: Snapshot, now: datetime, wake: Collection[int]
) -> None:
    """With chats to wake, the table gets a new version. Without, nothing that shows has changed."""
    unsaved, old, new = table.unsaved, loaded.seats, current.seats
    # Seats are cleared before they are filled, or one would hold two people for a moment.
    if moved := [key for key in old if key not in new or new[key]["seat"] != old[key]["seat"]]:
        await tx.execute(delete(SeatRow).where(SeatRow.match_id == table.id, SeatRow.player_id.in_(moved)))
    if current.waiters != loaded.waiters:
        await waiters.save(tx, table, loaded.waiters)
    seats = [values for key, values in new.items() if values != old.get(key)]
    rows = {
        "seats": sorted(seats, key=lambda values: values["presence"] != Presence.GONE),
        "deals": [_deal_values(table.id, number, deal) for number, deal in unsaved.deals.items()],
        "moves": [
            made._asdict() | {"match_id": table.id, "made_at": now, "move": str(made.move)}
            for made in unsaved.moves
        ],
    }
    values: Values = {name: json.dumps(value, default=datetime.isoformat) for name, value in rows.items()}
    values |= {f"new_{name}": value for name, value in current.match.items()}
    values["new_version"] = table.version = loaded.match["version"] + bool(wake)
    await tx.fetch(_SAVE, values | {"match": table.id, "chats": sorted(wake), "now": now})


def _setup_values(setup: Setup) -> Values:
    return {"options": setup.options.to_json()} | {name: getattr(setup, name) for name in _SETUP_FIELDS}


def _seat_values(table: Table, sitter: Sitter) -> Values:
    token, trigger_at = sitter.trigger or (None, None)
    return {name: getattr(sitter, name) for name in _PLAIN_SEAT_FIELDS} | {
        "match_id": table.id,
        "player_id": sitter.player.id,
        "live": table.ending is None,
        "bella_card": None if sitter.bella_card is None else repr(sitter.bella_card),
        "chosen_card": None if sitter.chosen_card is None else repr(sitter.chosen_card),
        "trigger": token,
        "trigger_at": trigger_at,
    }


def _deal_values(match_id: int, number: int, deal: Deal) -> Values:
    result = deal.result
    return {
        "match_id": match_id,
        "number": number,
        "dealer": deal.dealer,
        "layout": deal.layout.to_json(),
        "opening": {name: getattr(deal.standing, name) for name in _OPENING_FIELDS},
        "outcome": result and result.outcome,
        "declarer": result and result.declarer,
        "trump": result.trump.letter if result and result.trump is not None else None,
        "points": result and list(result.points),
        "written": result and list(result.written),
        "totals": result and list(result.standing.totals),
    }
