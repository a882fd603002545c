"""Work that copies of the bot share: rows with a due time, claimed for a short lease."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, DateTime, any_, bindparam, case, func, literal_column, or_, select, update
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import InstrumentedAttribute

from bot.match.clocks import ClockStart as ClockStart
from bot.storage import findings
from bot.storage.models import ChatRow, MatchRow, SeatRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

_now = bindparam("now", type_=DateTime(timezone=True))
_until = bindparam("until", type_=DateTime(timezone=True))
_next = bindparam("next", type_=DateTime(timezone=True))

DueColumn = InstrumentedAttribute[datetime | None]


class ChatLease(NamedTuple):
    chat_id: int
    telegram_id: int | None
    owner_id: int | None
    """The player whose private chat it is."""
    upgraded: bool
    """It has become a supergroup."""
    bot_is_admin: bool
    delivery: dict[str, Any]
    until: datetime
    lapsed_at: datetime | None
    """When the lease ran out, if its last holder never gave it back."""
    known: findings.Known = findings.Known()
    stamp: int = 0
    """Of the row as it was claimed. Any write gives it a new one."""
    menu_language: str | None = None


class Released(NamedTuple):
    due_at: datetime | None
    stamp: int


_stamp = literal_column("chats.xmin", BigInteger)

_due_chats = (
    select(ChatRow.id, ChatRow.lease_until, _stamp.label("stamp"))
    .where(ChatRow.due_at <= _now, or_(ChatRow.lease_until.is_(None), ChatRow.lease_until <= _now))
    .order_by(ChatRow.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True, key_share=True)
    .cte("due")
)
_CLAIM_CHATS = Prepared(
    update(ChatRow)
    .where(ChatRow.id == _due_chats.c.id)
    .values(due_at=_until, lease_until=_until)
    .returning(
        *(ChatRow.id, ChatRow.telegram_id, ChatRow.player_id, ChatRow.former_telegram_id.is_not(None)),
        *(
            ChatRow.bot_is_admin,
            ChatRow.delivery,
            ChatRow.lease_until,
            _due_chats.c.lease_until.label("lapsed"),
        ),
        *findings.columns(_now),
        _due_chats.c.stamp,
        ChatRow.menu_language,
    )
)
_leased_chat = update(ChatRow).where(ChatRow.id == bindparam("chat"), ChatRow.lease_until == _until)
# A due time that is no longer the lease's means that the chat was woken meanwhile.
# A woken one never ends up due at the very time given, which is how its holder learns of it.
_TICK = timedelta(microseconds=1)
_next_unless_woken = case((ChatRow.due_at == _until, _next), else_=func.least(ChatRow.due_at, _next - _TICK))
_clocks = select(
    *(
        func.unnest(
            bindparam(
                f"clock_{name}", type_=ARRAY(DateTime(timezone=True) if name.endswith("_at") else BigInteger)
            )
        ).label(name)
        for name in ClockStart._fields
    )
).cte("clocks")
_timed = (
    update(MatchRow)
    .where(
        MatchRow.id == _clocks.c.match_id,
        MatchRow.question == _clocks.c.question,
        MatchRow.ended_at.is_(None),
    )
    .values(due_at=func.least(MatchRow.due_at, _clocks.c.due_at))
    .returning(MatchRow.id)
    .cte("timed")
)
_started = (
    update(SeatRow)
    .where(SeatRow.match_id == _timed.c.id, SeatRow.match_id == _clocks.c.match_id)
    .where(
        SeatRow.player_id == _clocks.c.player_id, SeatRow.seen_question.is_distinct_from(_clocks.c.question)
    )
    .values(seen_question=_clocks.c.question, seen_at=_clocks.c.seen_at)
    .returning(SeatRow.seat)
    .cte("started")
)
_count_started = select(func.count()).select_from(_started)
_START_CLOCKS = Prepared(_count_started)
_release = _leased_chat.values(
    delivery=bindparam("memory"), lease_until=None, due_at=_next_unless_woken
).returning(ChatRow.due_at, _stamp)
_RELEASE_ALONE = Prepared(_release)
# Counting has the clocks start first, so that tables are locked before their chat, as they are in a move.
_RELEASE_CHAT = Prepared(_release.where(_count_started.scalar_subquery() >= 0))
_EXTEND_LEASE = _leased_chat.values(lease_until=_next, due_at=_next_unless_woken)
WAKE_CHATS = (
    update(ChatRow)
    .where(ChatRow.id == any_(bindparam("chats", type_=ARRAY(BigInteger))))
    # Never the very end of a lease, even of one that has run out, since that stands for "not woken".
    .values(due_at=func.least(ChatRow.due_at, _now, ChatRow.lease_until - _TICK))
)

_due_tables = (
    select(MatchRow.id)
    .where(MatchRow.due_at <= _now)
    .order_by(MatchRow.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True, key_share=True)
    .cte("due")
)
_CLAIM_TABLES = Prepared(
    update(MatchRow).where(MatchRow.id == _due_tables.c.id).values(due_at=_until).returning(MatchRow.id)
)


async def claim_chats(tx: Transaction, now: datetime, until: datetime, most: int) -> list[ChatLease]:
    rows = await tx.fetch(_CLAIM_CHATS, {"now": now, "until": until, "most": most})
    split = ChatLease._fields.index("known")
    return [ChatLease._make((*row[:split], findings.Known(*row[split:-2]), *row[-2:])) for row in rows]


async def extend_lease(tx: Transaction, lease: ChatLease, until: datetime) -> ChatLease | None:
    result = await tx.execute(_EXTEND_LEASE, {"chat": lease.chat_id, "until": lease.until, "next": until})
    return lease._replace(until=until) if result.rowcount else None


async def release_chat(
    tx: Transaction,
    lease: ChatLease,
    delivery: dict[str, Any],
    due_at: datetime | None,
    clocks: Sequence[ClockStart],
) -> datetime | None:
    """Returns when the chat is next due."""
    released = await give_back(tx, lease, delivery, due_at, clocks)
    return released.due_at if released else None


async def give_back(
    tx: Transaction,
    lease: ChatLease,
    delivery: dict[str, Any],
    due_at: datetime | None,
    clocks: Sequence[ClockStart],
) -> Released | None:
    """None if the lease had been taken over."""
    values = {"chat": lease.chat_id, "until": lease.until, "memory": delivery, "next": due_at}
    rows = await (
        tx.fetch(_RELEASE_CHAT, values | _clock_values(clocks))
        if clocks
        else tx.fetch(_RELEASE_ALONE, values)
    )
    return next((Released(*row) for row in rows), None)


async def start_clocks(tx: Transaction, clocks: Sequence[ClockStart]) -> None:
    await tx.fetch(_START_CLOCKS, _clock_values(clocks))


def _clock_values(clocks: Sequence[ClockStart]) -> dict[str, Any]:
    return {f"clock_{name}": [getattr(clock, name) for clock in clocks] for name in ClockStart._fields}


async def wake_chats(tx: Transaction, chat_ids: Collection[int], now: datetime) -> None:
    await tx.execute(WAKE_CHATS, {"chats": sorted(chat_ids), "now": now})


async def delivery_memory(tx: Transaction, chat_id: int) -> dict[str, Any]:
    memory: dict[str, Any] = (
        await tx.execute(select(ChatRow.delivery).where(ChatRow.id == chat_id))
    ).scalar_one()
    return memory


async def claim_tables(tx: Transaction, now: datetime, until: datetime, most: int) -> list[int]:
    """Pushing the due time on is the lease: whoever then saves the table sets the true one."""
    return [row[0] for row in await tx.fetch(_CLAIM_TABLES, {"now": now, "until": until, "most": most})]


async def retry_table(tx: Transaction, match_id: int, at: datetime) -> None:
    """Shortens the lease of a table that was claimed and left as it was."""
    await tx.execute(update(MatchRow).where(MatchRow.id == match_id, MatchRow.due_at > at).values(due_at=at))


async def due_times(tx: Transaction, column: DueColumn, until: datetime) -> list[datetime]:
    return [row[0] for row in await tx.fetch(_due_times(column), {"until": until})]


@cache
def _due_times(column: DueColumn) -> Prepared:
    return Prepared(select(column).where(column <= _until).order_by(column).limit(1000))


async def count_due(tx: Transaction, column: DueColumn, now: datetime) -> int:
    return int((await tx.execute(select(func.count()).where(column <= now))).scalar_one())
