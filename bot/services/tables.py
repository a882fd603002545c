"""The one way to change a table: lock and load it, apply a rule of `match`, take what is due, save, tell."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

import structlog

from bot.match import attendance, clock_steps, pauses, schedule
from bot.match.caller import Caller as Caller
from bot.match.caller import has_place
from bot.match.caller import seat_of as seat_of
from bot.match.caller import seated as seated
from bot.match.table import News, Sitter, Table
from bot.services import results, telling, threads
from bot.services.daily import scoring
from bot.services.season import turning
from bot.services.work import Duty, Work
from bot.storage import notices, people, table_reading, table_writing, unreadable
from bot.storage.table_writing import Snapshot
from bot.views.notices import NoticeKind
from bot.views.refusals import Refusal, Refused
from bot.views.table import Presence

AFTER_AN_ENDING: tuple[Callable[[Work, Table], Awaitable[None]], ...] = (
    results.record,
    turning.notice_ending,
)
"""All that follows the end of a started match, in this order, in the transaction that ends it."""


@asynccontextmanager
async def editing(work: Work, match_id: int, *, redraw: bool = False) -> AsyncIterator[Table]:
    """Yields a table in play. What was noted before a `Refused` is saved too: check first, then change."""
    structlog.contextvars.bind_contextvars(match=match_id)
    table = await table_reading.load(work, match_id, work.now, lock=True)
    if table is None:
        raise await refusal_of_missing(work, match_id)
    if table.ending is not None:
        raise Refused(Refusal.TABLE_CLOSED)
    loaded, chats = Snapshot.of(table), telling.chats_of(table)
    table.version += redraw
    clock_steps.follow_step_back(table, work.now)
    try:
        yield table
    except Refused:
        await _save(work, table, loaded, chats)
        raise
    await _save(work, table, loaded, chats)


@asynccontextmanager
async def visiting(
    work: Work, match_id: int, caller: Caller, *, is_arriving: bool = False
) -> AsyncIterator[tuple[Table, Sitter | None]]:
    """`editing`, for a person: yields their seat too, if they have one.

    `is_arriving` is for use inside `neighbours.coming_to`, which sees to their other places.
    """
    async with editing(work, match_id) as table:
        if not is_arriving:
            await require_no_new_place(work, table, caller)
        with attending(work, table, caller) as sitter:
            if table.put_away:
                raise Refused(Refusal.PUT_AWAY)
            if sitter is not None and sitter.player.name != caller.account.name:
                sitter.player = await people.ensure_player(work, caller.account)
                table.version += 1
            yield table, sitter


async def refusal_of_missing(work: Work, match_id: int) -> Refused:
    is_set_aside = await unreadable.is_set_aside(work, match_id)
    return Refused(Refusal.SET_ASIDE if is_set_aside else Refusal.TABLE_CLOSED)


async def require_no_new_place(work: Work, table: Table, caller: Caller) -> None:
    """Almost any act takes back a seat that was given up, and its owner may since have found another."""
    sitter = seat_of(table, caller.account)
    if sitter is None or sitter.presence is not Presence.LEFT or table.put_away:
        return
    for other_id in await table_reading.live_beside(work, table.id):
        other = await table_reading.load(work, other_id, work.now)
        if other is not None and has_place(other, caller.account):
            raise Refused(Refusal.PLACE_AT_ANOTHER_TABLE)


@contextmanager
def attending(work: Work, table: Table, caller: Caller) -> Iterator[Sitter | None]:
    """Around a person's act. Even a refused one shows that they are there."""
    sitter = seat_of(table, caller.account)
    if not caller.may_act_at(table):
        raise Refused(Refusal.NOT_SEATED)
    if caller.is_in_chat_of(table):
        _heard_from_chat(work, table, sitter, caller)
    try:
        yield sitter
    finally:
        if sitter := seat_of(table, caller.account):
            attendance.hear(table, sitter, work.now)


async def edit_each(
    work: Work,
    match_ids: Iterable[int],
    change: Callable[[Table], Awaitable[None] | None],
    *,
    redraw: bool = False,
) -> None:
    """Passes over a table that has ended meanwhile."""
    match_ids = list(match_ids)
    if len(match_ids) > 1:
        await table_reading.lock(work, match_ids)
    for match_id in match_ids:
        with suppress(Refused):
            async with editing(work, match_id, redraw=redraw) as table:
                if (pending := change(table)) is not None:
                    await pending


async def live_table_id(work: Work, chat_id: int, thread_id: int) -> int:
    if found := await table_reading.live_in_chat(work, chat_id, thread_id):
        return found[0]
    raise Refused(Refusal.NO_TABLE)


async def table_in_private(work: Work, chat_id: int, player_id: int, thread_id: int = threads.MAIN) -> int:
    """The table that a command in a private chat is about: the chat's own, or the only one played from it."""
    found = (await table_reading.load_for_chat(work, chat_id, player_id, (), work.now)).tables
    own = [table for table in found if table.private]
    here = [table for table in own if table.thread_id == thread_id] or [
        table for table in own if threads.MAIN in (table.thread_id, thread_id)
    ]
    groups = [table for table in found if any(s.private_chat_id == chat_id for s in table.sitters)]
    # The deals of the day have no clock, so they may lie forgotten above a group's hand.
    meant = here + groups if all(table.daily_id is not None for table in here) else here
    if len(meant) != 1:
        raise Refused(Refusal.WHICH_TABLE if meant else Refusal.NO_TABLE)
    return meant[0].id


def resume(work: Work, table: Table) -> None:
    """The chat may be open again: try it once more."""
    pauses.reopen(table, work.now)


def _heard_from_chat(work: Work, table: Table, sitter: Sitter | None, caller: Caller) -> None:
    resume(work, table)
    if sitter is not None and caller.trigger is not None:
        sitter.trigger = caller.trigger


async def _save(work: Work, table: Table, loaded: Snapshot, chats: set[int]) -> None:
    _take_what_is_due(work, table)
    current = Snapshot.of(table)
    shows = bool(table.unsaved.moves) or current.differs_in_more_than_time(loaded)
    if not shows and current.match == loaded.match:
        return
    to_wake = chats | telling.chats_of(table) if shows else set()
    if shows and table.put_away:
        table.unsaved.notices.append(News(NoticeKind.PUT_AWAY, table.deal_number))
    bypass = await telling.chats_past_a_closed_group(work, table) if table.unsaved.notices else set()
    to_wake |= bypass
    if to_wake:
        _announce(work, table, loaded)
    await table_writing.save(work, table, loaded, current, work.now, to_wake)
    if table.ending is not None and table.daily is not None:
        await scoring.record(work, table, table.daily)
    elif table.ending is not None and table.started_at is not None:
        for follow in AFTER_AN_ENDING:
            await follow(work, table)
    if table.unsaved.notices:
        await notices.add(work, telling.notices_of(table, work.now, bypass))
    if shows:
        work.expect(Duty.DELIVERY, work.now)
    work.after_commit(partial(_count_moves, work, table))


def _announce(work: Work, table: Table, loaded: Snapshot) -> None:
    # A redraw is asked for when something beside the table changes, such as a name or a language.
    is_redrawn = table.version != loaded.match["version"]
    work.announce(table.id, None if is_redrawn else table)
    if table.rematch_of is not None and loaded.match["started_at"] is None:
        work.announce(table.rematch_of)


def _take_what_is_due(work: Work, table: Table) -> None:
    # Only the timers blame anyone, since they first look for a tap that is still on its way.
    awaited = schedule.advance(table, work.now, work.timing.pause, may_blame=False)
    if awaited is not None and table.search_until:
        table.due_at = table.search_until
    if table.due_at is not None:
        work.expect(Duty.TIMERS, table.due_at)


def _count_moves(work: Work, table: Table) -> None:
    for made in table.unsaved.moves:
        work.metrics.moves.labels(made.author).inc()
