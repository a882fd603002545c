"""A table before its first deal: opening it, taking seats, choosing options, starting."""

import secrets
from datetime import datetime

from bot.rules import Malformed
from bot.rules.shuffle import SEED_BYTES
from bot.services import game, panels, seating, tables, timing, viewing
from bot.services.tables import Caller
from bot.services.work import Work
from bot.storage import people, table_reading, table_writing
from bot.storage.table import Sitter, Table
from bot.views.people import Chat, Player, Setup
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, PanelView, Presence, SetupPage


async def open_table(
    work: Work, chat: Chat, thread_id: int, opener: Player | None, setup: Setup, rematch_of: int | None = None
) -> int:
    """Returns the match's id. A table that everyone has walked away from makes way."""
    for match_id in await table_reading.live_in_chat(work, chat.id, thread_id):
        async with tables.editing(work, match_id) as table:
            if _is_in_use(table, rematch_of):
                raise Refused(Refusal.TABLE_BUSY)
            game.end(table, Ending.ABANDONED if table.deal else Ending.CANCELLED, work.now)
    seed, opener_id = secrets.token_bytes(SEED_BYTES), opener.id if opener else None
    opened = await table_writing.open_lobby(
        work, chat.id, thread_id, setup, seed, opener_id, rematch_of, work.now
    )
    if opened is None:
        raise Refused(Refusal.TABLE_BUSY)
    await people.save_setup(work, chat.id, setup)
    async with tables.editing(work, opened, redraw=True) as table:
        if opener is not None and chat.private:
            table.sitters.append(Sitter(opener, seat=0))
    return opened


async def rematch(work: Work, match_id: int, caller: Caller) -> PanelView:
    """Seats the caller in a lobby like the match's, where it was played, or in the one that is there."""
    old = await table_reading.load(work, match_id, work.now)
    if old is None or not (caller.is_in_chat_of(old) or _was_just_playing(old, caller, work.now)):
        raise Refused(Refusal.TABLE_CLOSED)
    if old.ending is None:
        raise Refused(Refusal.NOT_ENDED)
    player = await people.ensure_player(work, caller.account)
    try:
        lobby_id = await open_table(
            work, Chat(old.chat_id, old.private, old.setup), old.thread_id, player, old.setup, old.id
        )
    except Refused:
        lobby_id = await tables.live_table_id(work, old.chat_id, old.thread_id)
    async with tables.editing(work, lobby_id) as table:
        if table.deal is not None:
            raise Refused(Refusal.TABLE_BUSY)
        sitter = tables.seat_of(table, caller.account) or await _sit(work, table, caller, side=None)
        return viewing.panel_view(table, sitter, work.now)


async def join(work: Work, match_id: int, caller: Caller, side: int | None) -> PanelView:
    """Seats the caller, on the other side if the one asked for is full. Someone seated changes sides."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        _require_lobby(table)
        if sitter is None:
            sitter = await _sit(work, table, caller, side)
        elif side is None or side == table.mode.side_of(sitter.seat):
            raise Refused(Refusal.ALREADY_SEATED)
        else:
            _change_side(table, sitter, side)
        return viewing.panel_view(table, sitter, work.now)


async def start(work: Work, match_id: int, caller: Caller) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        _require_lobby(table)
        if not await _is_host(work, table, caller):
            tables.seated(sitter)
            if _free_seats(table) and work.now < table.created_at + timing.START_BY_ANYONE:
                raise Refused(Refusal.TOO_EARLY_TO_START)
        elif sitter is None and _free_seats(table):
            await _sit(work, table, caller, side=None)
        game.start(table, work.now)


async def turn_page(work: Work, match_id: int, caller: Caller, page: SetupPage) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        _require_lobby(table)
        if sitter is None or page is not SetupPage.MAIN:
            await _require_host(work, table, caller)
        table.page = page


async def choose_option(work: Work, match_id: int, caller: Caller, key: str, value: object) -> Setup:
    async with tables.visiting(work, match_id, caller) as (table, _):
        _require_lobby(table)
        await _require_host(work, table, caller)
        try:
            setup = table.setup.changed(key, value)
        except Malformed:
            raise Refused(Refusal.STALE) from None
        if len(table.seated) > setup.options.mode.seats:
            raise Refused(Refusal.TOO_MANY_SEATED)
        table.setup = setup
        table.version += 1
        for sitter in table.seated:
            if sitter.seat >= table.mode.seats:
                sitter.seat = _free_seats(table)[0]
        game.ask_anew(table, work.now)
        await people.save_setup(work, table.chat_id, setup)
        return setup


def _is_in_use(table: Table, rematch_of: int | None) -> bool:
    """A private lobby has nobody else waiting in it, so it yields to any table but its own twin."""
    if table.deal is not None:
        return bool(table.present)
    return not table.private or (rematch_of is not None and rematch_of == table.rematch_of)


def _was_just_playing(table: Table, caller: Caller, now: datetime) -> bool:
    sitter = tables.seat_of(table, caller.account)
    is_recent = now < (table.ended_at or now) + timing.REMATCH_FROM_AFAR
    return is_recent and sitter is not None and sitter.private_chat_id is not None


async def _sit(work: Work, table: Table, caller: Caller, side: int | None) -> Sitter:
    if not (free := _free_seats(table)):
        raise Refused(Refusal.TABLE_FULL)
    player = await people.ensure_player(work, caller.account)
    old = await table_reading.load(work, table.rematch_of, work.now) if table.rematch_of else None
    owners = {sitter.seat: sitter.player.id for sitter in old.seated} if old else {}

    def unsuitability(seat: int) -> tuple[bool, bool, bool]:
        other_side = side is not None and table.mode.side_of(seat) != side
        return other_side, owners.get(seat) != player.id, seat in owners

    sitter = table.sitter(player.id)
    if sitter is None:
        table.sitters.append(sitter := Sitter(player, seat=0))
    sitter.seat, sitter.presence = min(free, key=unsuitability), Presence.PRESENT
    await panels.set_up(work, table, sitter, caller)
    game.ask_anew(table, work.now)
    return sitter


def _change_side(table: Table, sitter: Sitter, side: int) -> None:
    free = [seat for seat in _free_seats(table) if table.mode.side_of(seat) == side]
    if not free:
        raise Refused(Refusal.SIDE_FULL)
    sitter.seat = free[0]


def _free_seats(table: Table) -> list[int]:
    return [seat for seat in range(table.mode.seats) if table.at_seat(seat) is None]


def _require_lobby(table: Table) -> None:
    if table.deal is not None:
        raise Refused(Refusal.ALREADY_STARTED)


async def _is_host(work: Work, table: Table, caller: Caller) -> bool:
    """Whoever opened the table. When that was nobody in particular, or they have left, anyone seated."""
    if table.opener_id is None:
        return tables.seat_of(table, caller.account) is not None
    return await seating.is_opener(work, table, caller)


async def _require_host(work: Work, table: Table, caller: Caller) -> None:
    if not await _is_host(work, table, caller):
        raise Refused(Refusal.OPENER_ONLY if table.opener_id else Refusal.NOT_SEATED)
