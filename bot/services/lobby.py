"""A table before its first deal: opening it, taking seats, choosing options, starting."""

import secrets
from collections.abc import Sequence

from bot.match import game, lobby, partners, rotation, timing, views, waiting
from bot.match.caller import Caller
from bot.match.table import Sitter, Table
from bot.rules.shuffle import SEED_BYTES
from bot.services import neighbours, panels, rematches, seating, tables
from bot.services.work import Work
from bot.storage import people, table_reading, table_writing, waiters
from bot.views.people import Chat, Player, Setup
from bot.views.refusals import Refusal, Refused
from bot.views.table import PanelView, SetupPage


async def open_table(
    work: Work, chat: Chat, thread_id: int, opener: Player | None, setup: Setup, rematch_of: int | None = None
) -> int:
    """Returns the match's id. Raises `TABLE_BUSY` when the opener should look at a table that is there."""
    there = await neighbours.locked(work, chat.id, thread_id)
    is_asked_anew = rematch_of is None
    if chat.private:
        if any(_holds_a_private_chat(table, rematch_of) for table in there):
            raise Refused(Refusal.TABLE_BUSY)
    elif is_asked_anew and neighbours.meant_by_play(there, opener):
        raise Refused(Refusal.TABLE_BUSY)
    elif is_asked_anew and opener is not None:
        rematch_of = await rematches.awaited_by(work, chat.id, thread_id, there, opener)
    before = await table_reading.load(work, rematch_of, work.now) if rematch_of else None
    if is_asked_anew and before is not None:
        # The chat's setup is that of whichever table chose last.
        setup = before.setup if setup == chat.setup else before.setup.changed("target", setup.options.target)
    if chat.private:
        await neighbours.make_way(work, there)
        number = 1
    else:
        people_at_it = waiting.expected(before) if before else None
        number = await neighbours.make_room(work, there, people_at_it, before.number if before else 1)
    if not there:
        await rematches.drop_old_queue(work, chat.id, thread_id)
    seats, seed = [opener] if chat.private else [], secrets.token_bytes(SEED_BYTES)
    opened = await create_match(work, chat.id, thread_id, seats, setup, seed, opener, rematch_of, number)
    if before is not None:
        await rematches.hold_seats(work, opened, before, there)
    elif is_asked_anew:
        await people.save_setup(work, chat.id, setup, unless_locked=True)
        if not chat.private and opener and opener.preferences.language == chat.setup.language:
            await people.update_chat(work, chat.id, menu_language=chat.setup.language)
    return opened


async def table_instead(work: Work, chat: Chat, thread_id: int, asker: Player | None) -> int:
    """The one that has kept `open_table` from opening another."""
    meant = neighbours.meant_by_play(await neighbours.locked(work, chat.id, thread_id), asker)
    return meant.id if meant else await tables.live_table_id(work, chat.id, thread_id)


async def make_room_for(work: Work, returning: Table, thread_id: int) -> None:
    """In a private chat, two matches simply change places."""
    there = await neighbours.locked(work, returning.chat_id, thread_id)
    if returning.private:
        await neighbours.make_way(work, there)
        return
    players = waiting.expected(returning)
    if any(neighbours.is_in_use(table) and players & waiting.expected(table) for table in there):
        raise Refused(Refusal.PLACE_TAKEN)
    returning.number = await neighbours.make_room(work, there, players, returning.number)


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
    """Seats the caller in a lobby like the match's, where it was played. The first to ask opens it."""
    old = await table_reading.load(work, match_id, work.now)
    if old is None or not await _may_ask_for_rematch(work, old, caller):
        raise Refused(Refusal.TABLE_CLOSED)
    if old.daily_id is not None:
        raise Refused(Refusal.NO_SECOND_TRY)
    if old.ending is None:
        raise Refused(Refusal.NOT_ENDED)
    lobby_id = await _lobby_after(work, old, caller)
    async with neighbours.coming_to(work, lobby_id, caller.account), tables.editing(work, lobby_id) as table:
        if table.deal is not None:
            raise Refused(Refusal.TABLE_BUSY)
        sitter = tables.seat_of(table, caller.account) or await _sit(work, table, caller, side=None)
        return views.panel_view(table, sitter, work.now)


async def join(work: Work, match_id: int, caller: Caller, side: int | None) -> PanelView:
    """Seats the caller, on the other side if the one asked for is full. Someone seated changes sides."""
    async with (
        neighbours.coming_to(work, match_id, caller.account),
        tables.visiting(work, match_id, caller) as (table, sitter),
    ):
        lobby.require_lobby(table)
        if sitter is None:
            sitter = await _sit(work, table, caller, side)
        else:
            lobby.change_side(table, sitter, side)
        return views.panel_view(table, sitter, work.now)


async def start(work: Work, match_id: int, caller: Caller) -> None:
    async with (
        neighbours.coming_to(work, match_id, caller.account),
        tables.visiting(work, match_id, caller) as (table, sitter),
    ):
        lobby.require_lobby(table)
        if not await _is_host(work, table, caller):
            tables.seated(sitter)
            lobby.require_start_by_anyone(table, work.now)
        elif sitter is None and table.free_seats:
            await _sit(work, table, caller, side=None)
        lobby.require_no_holds(table)
        game.start(table, work.now)


async def turn_page(work: Work, match_id: int, caller: Caller, page: SetupPage) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        lobby.require_lobby(table)
        if sitter is None or page is not SetupPage.MAIN:
            await require_host(work, table, caller)
        if page is SetupPage.PARTNERS:
            partners.require_full_pairs(table, table.question)
        table.page = page


async def choose_option(work: Work, match_id: int, caller: Caller, key: str, value: object) -> Setup:
    async with tables.visiting(work, match_id, caller) as (table, _):
        lobby.require_lobby(table)
        await require_host(work, table, caller)
        lobby.choose_option(table, key, value, work.now)
        await people.save_setup(work, table.chat_id, table.setup, unless_locked=True)
        if key == "language":
            await people.update_chat(work, table.chat_id, language=table.setup.language)
            if not table.private:
                await people.update_chat(work, table.chat_id, menu_language=table.setup.language)
        return table.setup


async def require_host(work: Work, table: Table, caller: Caller) -> None:
    if not await _is_host(work, table, caller):
        raise Refused(Refusal.OPENER_ONLY if table.opener_id else Refusal.NOT_SEATED)


def _holds_a_private_chat(table: Table, rematch_of: int | None) -> bool:
    """A private lobby has nobody else waiting in it, so it yields to any table but its own twin."""
    if table.deal is None:
        return rematch_of is not None and rematch_of == table.rematch_of
    # The deals of the day are put away at no cost.
    return table.daily_id is None and neighbours.is_in_use(table)


async def _lobby_after(work: Work, old: Table, caller: Caller) -> int:
    chat, before = Chat(old.chat_id, old.private, old.setup), old
    there = [] if old.private else await neighbours.locked(work, old.chat_id, old.thread_id)
    player = await people.ensure_player(work, caller.account)
    if not old.private:
        before = await rematches.latest_after(work, old)
        if found := rematches.lobby_holding(there, before, player):
            return found.id
        if found := rematches.lobby_for(work, there, before, player):
            await rematches.adopt(work, found, before, there)
            return found.id
        neighbours.require_free([table for table in there if neighbours.is_in_use(table)], caller.account)
    try:
        return await open_table(work, chat, old.thread_id, player, old.setup, before.id)
    except Refused as refused:
        if refused.reason is not Refusal.TABLE_BUSY:
            raise
    # A private chat is taken, or another copy has just opened the lobby.
    there = await neighbours.locked(work, old.chat_id, old.thread_id)
    found = rematches.lobby_for(work, there, before, player)
    if found is None:
        raise Refused(Refusal.TABLE_BUSY)
    return found.id


async def _may_ask_for_rematch(work: Work, table: Table, caller: Caller) -> bool:
    """From outside its chat, it takes a held seat, or a recent seat or place in the queue."""
    is_recent = work.now < (table.ended_at or work.now) + timing.REMATCH_FROM_AFAR
    if caller.is_in_chat_of(table) or ((is_recent or table.private) and caller.may_act_at(table)):
        return True
    waiter = await waiters.find(work, table.chat_id, table.thread_id, caller.account.telegram_id)
    return waiter is not None and (is_recent or waiter.seat is not None)


async def _sit(work: Work, table: Table, caller: Caller, side: int | None) -> Sitter:
    known = await people.find_player(work, caller.account.telegram_id)
    waiting.require_seat_for(table, known.id if known else None)  # Before a bystander is stored as a player.
    player = await people.ensure_player(work, caller.account)
    old = await table_reading.load(work, table.rematch_of, work.now) if table.rematch_of else None
    owners = {sitter.seat: sitter.player.id for sitter in old.seated} if old else {}
    sitter = lobby.sit(table, player, side, owners, work.now)
    sitter.streak = rotation.streak_after(old, player.id) if old else 0
    await panels.set_up(work, table, sitter, caller)
    return sitter


async def _is_host(work: Work, table: Table, caller: Caller) -> bool:
    """Whoever opened the table. When that was nobody in particular, or they have left, anyone seated."""
    if table.opener_id is None:
        return tables.seat_of(table, caller.account) is not None
    return await seating.is_opener(work, table, caller)
