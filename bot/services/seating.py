"""Giving up a seat, taking it back, and taking over someone else's."""

from bot.match import breaks, game, lobby, seats, waiting
from bot.match.caller import Caller
from bot.match.table import Sitter, Table
from bot.services import neighbours, panels, tables
from bot.services.work import Work
from bot.storage import people, table_reading, waiters


async def leave(work: Work, match_id: int, caller: Caller) -> bool:
    """A seat, a seat that is held, or the queue. Returns whether a seat is kept for the caller."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if sitter is not None and table.daily_id is not None:
            breaks.finish_later(table, sitter, work.now)
            return True
        if sitter is not None:
            seats.give_up(table, sitter, work.now)
            return table.deal is not None and table.ending is None
        waiter = next((w for w in table.waiters if w.player.telegram_id == caller.account.telegram_id), None)
        if waiter is not None:
            waiting.withdraw(table, waiter.player.id, work.now)
        if table.deal is None and await is_opener(work, table, caller):
            lobby.stop_hosting(table, work.now)
        elif waiter is None:
            tables.seated(sitter)
        return False


async def is_waiting(work: Work, match_id: int, caller: Caller) -> bool:
    """In the table's queue, or for a seat that it holds."""
    table = await table_reading.load(work, match_id, work.now)
    return table is not None and caller.account.telegram_id in (w.player.telegram_id for w in table.waiters)


async def leave_tables(work: Work, player_id: int, chat_id: int | None = None) -> None:
    """For someone who has left a group, or with no chat given, the bot altogether. Queues lose them too."""

    def walk_out(table: Table) -> None:
        if chat_id not in (None, table.chat_id):
            return
        waiting.withdraw(table, player_id, work.now)
        if (sitter := table.sitter(player_id)) and sitter.seated:
            seats.give_up(table, sitter, work.now)
            sitter.private_chat_id = sitter.alert_chat_id = sitter.trigger = None

    places = await table_reading.live_with_player(work, player_id) + await waiters.holding_seats_for(
        work, player_id
    )
    await tables.edit_each(work, sorted(places), walk_out)
    if chats := await waiters.leave_queues(work, player_id, chat_id):
        await work.wake_chats(chats)


async def take_seat(work: Work, match_id: int, caller: Caller, seat: int | None) -> bool:
    """Takes back the caller's own seat, or takes over another: with none named, a computer's.

    True for their own.
    """
    async with (
        neighbours.coming_to(work, match_id, caller.account),
        tables.visiting(work, match_id, caller, is_arriving=True) as (table, own),
    ):
        if own is not None:
            seats.take_back(table, own, work.now)
            await panels.place(work, table, own)
        else:
            player = await people.ensure_player(work, caller.account)
            seat = seats.seat_for_latecomer(table) if seat is None else seat
            await panels.set_up(work, table, seats.take_over(table, player, seat, work.now), caller)
        return own is not None


async def take_back(work: Work, match_id: int, caller: Caller) -> None:
    async with (
        neighbours.coming_to(work, match_id, caller.account),
        tables.visiting(work, match_id, caller, is_arriving=True) as (table, own),
    ):
        seats.take_back(table, tables.seated(own), work.now)


async def restart_clocks(work: Work, chat_id: int) -> None:
    """The bot cannot write to the chat for now, so whoever is on turn might not get to their hand."""
    live = await table_reading.live_in_chat(work, chat_id)
    await tables.edit_each(work, live, lambda table: game.ask_anew(table, work.now) if table.deal else None)


async def is_opener(work: Work, table: Table, caller: Caller) -> bool:
    player = await people.find_player(work, caller.account.telegram_id)
    return player is not None and player.id == table.opener_id


def give_up(work: Work, table: Table, sitter: Sitter) -> None:
    seats.give_up(table, sitter, work.now)


def welcome_back(work: Work, table: Table, sitter: Sitter) -> None:
    seats.welcome_back(table, sitter, work.now)
