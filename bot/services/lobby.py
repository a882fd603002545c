"""A table before its first deal: opening it, taking seats, choosing options, starting."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from bot.match import game, lobby, pauses, putting_away, timing, views
from bot.match.caller import Caller
from bot.match.table import Sitter, Table
from bot.rules.shuffle import SEED_BYTES
from bot.services import panels, seating, tables
from bot.services.work import Work
from bot.storage import people, table_reading, table_writing
from bot.views.people import Chat, Player, Setup
from bot.views.refusals import Refusal, Refused
from bot.views.table import PanelView, SetupPage


async def open_table(
    work: Work, chat: Chat, thread_id: int, opener: Player | None, setup: Setup, rematch_of: int | None = None
) -> int:
    """Returns the match's id. A table that everyone has walked away from makes way."""
    for match_id in await table_reading.live_in_chat(work, chat.id, thread_id):
        async with tables.editing(work, match_id) as table:
            if _is_in_use(table, rematch_of):
                raise Refused(Refusal.TABLE_BUSY)
            putting_away.make_way(table, work.now)
    seats = [opener] if chat.private else []
    opened = await create_match(
        work, chat.id, thread_id, seats, setup, secrets.token_bytes(SEED_BYTES), opener, rematch_of
    )
    if rematch_of is None:
        await people.save_setup(work, chat.id, setup, unless_locked=True)
    return opened


async def make_room_for(work: Work, returning: Table, thread_id: int) -> None:
    """In a private chat, two matches simply change places."""
    for match_id in await table_reading.live_in_chat(work, returning.chat_id, thread_id):
        async with tables.editing(work, match_id) as table:
            if not table.private and _is_in_use(table, None):
                raise Refused(Refusal.PLACE_TAKEN)
            putting_away.make_way(table, work.now)


async def create_match(
    work: Work,
    chat_id: int,
    thread_id: int,
    seats: Sequence[Player | None],
    setup: Setup,
    seed: bytes,
    opener: Player | None = None,
    rematch_of: int | None = None,
    number: int = 1,
    daily_id: int | None = None,
) -> int:
    """The one way to make a match. It begins as a lobby, with these players by seat. Returns its id."""
    opener_id = opener.id if opener else None
    opened = await table_writing.open_lobby(
        work, chat_id, thread_id, setup, seed, opener_id, rematch_of, work.now, number, daily_id
    )
    if opened is None:
        raise Refused(Refusal.TABLE_BUSY)
    async with tables.editing(work, opened, redraw=True) as table:
        table.sitters = [Sitter(player, seat) for seat, player in enumerate(seats) if player]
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
        return views.panel_view(table, sitter, work.now)


async def join(work: Work, match_id: int, caller: Caller, side: int | None) -> PanelView:
    """Seats the caller, on the other side if the one asked for is full. Someone seated changes sides."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        lobby.require_lobby(table)
        if sitter is None:
            sitter = await _sit(work, table, caller, side)
        else:
            lobby.change_side(table, sitter, side)
        return views.panel_view(table, sitter, work.now)


async def start(work: Work, match_id: int, caller: Caller) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        lobby.require_lobby(table)
        if not await _is_host(work, table, caller):
            tables.seated(sitter)
            lobby.require_start_by_anyone(table, work.now)
        elif sitter is None and table.free_seats:
            await _sit(work, table, caller, side=None)
        game.start(table, work.now)


async def turn_page(work: Work, match_id: int, caller: Caller, page: SetupPage) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        lobby.require_lobby(table)
        if sitter is None or page is not SetupPage.MAIN:
            await _require_host(work, table, caller)
        table.page = page


async def choose_option(work: Work, match_id: int, caller: Caller, key: str, value: object) -> Setup:
    async with tables.visiting(work, match_id, caller) as (table, _):
        lobby.require_lobby(table)
        await _require_host(work, table, caller)
        lobby.choose_option(table, key, value, work.now)
        await people.save_setup(work, table.chat_id, table.setup, unless_locked=True)
        if key == "language":
            await people.update_chat(work, table.chat_id, language=table.setup.language)
        return table.setup


def _is_in_use(table: Table, rematch_of: int | None) -> bool:
    """A private lobby has nobody else waiting in it, so it yields to any table but its own twin."""
    if pauses.is_gathering(table):
        return any(sitter.ready for sitter in table.present)
    if table.deal is not None:
        return bool(table.present)
    return not table.private or (rematch_of is not None and rematch_of == table.rematch_of)


def _was_just_playing(table: Table, caller: Caller, now: datetime) -> bool:
    is_recent = now < (table.ended_at or now) + timing.REMATCH_FROM_AFAR
    return (is_recent or table.private) and caller.may_act_at(table)


async def _sit(work: Work, table: Table, caller: Caller, side: int | None) -> Sitter:
    player = await people.ensure_player(work, caller.account)
    old = await table_reading.load(work, table.rematch_of, work.now) if table.rematch_of else None
    owners = {sitter.seat: sitter.player.id for sitter in old.seated} if old else {}
    sitter = lobby.sit(table, player, side, owners, work.now)
    await panels.set_up(work, table, sitter, caller)
    return sitter


async def _is_host(work: Work, table: Table, caller: Caller) -> bool:
    """Whoever opened the table. When that was nobody in particular, or they have left, anyone seated."""
    if table.opener_id is None:
        return tables.seat_of(table, caller.account) is not None
    return await seating.is_opener(work, table, caller)


async def _require_host(work: Work, table: Table, caller: Caller) -> None:
    if not await _is_host(work, table, caller):
        raise Refused(Refusal.OPENER_ONLY if table.opener_id else Refusal.NOT_SEATED)
