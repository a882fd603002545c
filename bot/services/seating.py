"""Giving up a seat, taking it back, and taking over someone else's."""

from bot.services import game, panels, tables
from bot.services.tables import Caller
from bot.services.work import Work
from bot.storage import people, table_reading
from bot.storage.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Presence


async def leave(work: Work, match_id: int, caller: Caller) -> bool:
    """Returns whether a computer keeps the seat."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if sitter is None and table.deal is None and await is_opener(work, table, caller):
            _stop_hosting(work, table)
        else:
            give_up(work, table, tables.seated(sitter))
        return table.deal is not None and table.ending is None


async def leave_tables(work: Work, player_id: int, chat_id: int | None = None) -> None:
    """For someone who has left a group, or with no chat given, the bot altogether."""

    def walk_out(table: Table) -> None:
        if chat_id in (None, table.chat_id) and (sitter := table.sitter(player_id)):
            give_up(work, table, sitter)
            sitter.private_chat_id = sitter.alert_chat_id = sitter.trigger = None

    await tables.edit_each(work, await table_reading.live_with_player(work, player_id), walk_out)


async def take_seat(work: Work, match_id: int, caller: Caller, seat: int) -> bool:
    """Takes back the caller's own seat, or takes over one that was given up. True for their own."""
    async with tables.visiting(work, match_id, caller) as (table, own):
        if table.deal is None:
            raise Refused(Refusal.NOT_STARTED)
        if own is not None and own.present:
            raise Refused(Refusal.ALREADY_SEATED)
        if own is not None:
            welcome_back(work, table, own)
            await panels.place(work, table, own)
            return True
        holder = table.at_seat(seat)
        if holder is None or holder.presence is not Presence.LEFT:
            raise Refused(Refusal.SEAT_TAKEN)
        player = await people.ensure_player(work, caller.account)
        sitter = table.sitter(player.id)
        if sitter is None:
            table.sitters.append(sitter := Sitter(player, seat, Presence.GONE, took_over=True))
        elif sitter.seat != seat:
            raise Refused(Refusal.PLAYED_OTHER_SEAT)
        holder.presence, holder.changed_at = Presence.GONE, work.now
        holder.private_chat_id = holder.alert_chat_id = None
        welcome_back(work, table, sitter)
        await panels.set_up(work, table, sitter, caller)
        return False


def welcome_back(work: Work, table: Table, sitter: Sitter) -> None:
    """A clock that has begun runs on, or leaving and returning would stall the table."""
    sitter.strikes = 0
    if not sitter.present:
        if not table.present:
            game.ask_anew(table, work.now)
        sitter.presence, sitter.changed_at = Presence.PRESENT, work.now


async def restart_clocks(work: Work, chat_id: int) -> None:
    """The bot cannot write to the chat for now, so whoever is on turn might not get to their hand."""
    live = await table_reading.live_in_chat(work, chat_id)
    await tables.edit_each(work, live, lambda table: game.ask_anew(table, work.now) if table.deal else None)


async def is_opener(work: Work, table: Table, caller: Caller) -> bool:
    player = await people.find_player(work, caller.account.telegram_id)
    return player is not None and player.id == table.opener_id


def give_up(work: Work, table: Table, sitter: Sitter) -> None:
    if table.private:
        game.call_off(table, work.now, sitter.player.id)
    elif table.deal is None:
        sitter.presence, sitter.private_chat_id, sitter.alert_chat_id = Presence.GONE, None, None
        if table.opener_id == sitter.player.id:
            table.opener_id = None
    else:
        was_last = table.present == [sitter]
        sitter.presence = Presence.LEFT
        sitter.vote = sitter.voted_at = sitter.bella_card = None
        if was_last:
            game.ask_anew(table, work.now)


def _stop_hosting(work: Work, table: Table) -> None:
    """Whoever opened a lobby walks away without having sat down."""
    if table.seated:
        table.opener_id = None
    else:
        game.call_off(table, work.now, table.opener_id)
