"""Where a player's panel and a table's board are, and asking for fresh ones."""

from collections.abc import Callable

from bot.match import app_seats, views
from bot.match.caller import Caller
from bot.match.table import Sitter, Table
from bot.services import tables
from bot.services.work import Work
from bot.storage import chatter, people, table_reading
from bot.views.people import HandPlace, Player, TurnAlert
from bot.views.table import PanelView, Presence


async def set_up(work: Work, table: Table, sitter: Sitter, caller: Caller) -> None:
    """Gives someone who has just sat down a panel, unless they did so in the app."""
    sitter.trigger = caller.trigger if caller.is_in_chat_of(table) else None
    if caller.chat is not None:
        sitter.panel_wanted_at = work.now
    await place(work, table, sitter)


async def bring_panel(work: Work, match_id: int, caller: Caller) -> PanelView:
    async with tables.visiting(work, match_id, caller) as (table, found):
        sitter = tables.seated(found)
        app_seats.follow_owner(sitter, caller)
        sitter.panel_wanted_at = work.now
        return views.panel_view(table, sitter, work.now)


async def bring_private_panels(work: Work, player: Player) -> bool:
    """Sends again every hand that is in the player's private chat. Returns whether there is any."""
    brought = []

    def bring(table: Table) -> None:
        sitter = table.sitter(player.id)
        if sitter is not None and not table.put_away and (table.private or sitter.private_chat_id):
            sitter.panel_wanted_at = work.now
            brought.append(table.id)

    await tables.edit_each(work, await table_reading.live_with_player(work, player.id), bring)
    return bool(brought)


async def bring_board(work: Work, match_id: int, asker: Player | None) -> None:
    async with tables.editing(work, match_id) as table:
        tables.resume(work, table)
        table.board_wanted_at, table.board_wanted_by = work.now, asker.id if asker else None


async def note_chatter(
    work: Work, chat_telegram_id: int, shows_in: Callable[[int], bool], height: int
) -> None:
    """`shows_in` tells whether the readers of a thread see the message."""
    tables_there = await chatter.live_tables(work, chat_telegram_id)
    if beside := [table for table in tables_there if shows_in(table.thread_id)]:
        await chatter.add(work, [table.id for table in beside], height)
        await work.wake_chats([beside[0].chat_id])


async def change_preferences(work: Work, player: Player, **changes: object) -> Player:
    """Saves the preferences, and makes the player's live tables follow them."""
    await people.save_preferences(work, player.id, **changes)
    await follow_player(work, player.id)
    if "language" in changes:
        await work.wake_chats(await people.set_own_menu(work, player.id, changes["language"]))
    return player._replace(preferences=player.preferences._replace(**changes))  # type: ignore[arg-type]


async def follow_player(work: Work, player_id: int) -> None:
    """Redraws the player's tables, with each panel where it now belongs."""

    async def follow(table: Table) -> None:
        sitter = table.sitter(player_id)
        # Someone who gave up their seat may be out of the group. Only a tap there gets them a new hand.
        if sitter is not None and (sitter.presence is not Presence.LEFT or sitter.private_chat_id):
            await place(work, table, sitter)

    await tables.edit_each(work, await table_reading.live_with_player(work, player_id), follow, redraw=True)


async def place(work: Work, table: Table, sitter: Sitter) -> None:
    """Moving a hand by choice wins no time. One that is driven out of its chat has to be seen anew."""
    preferences = sitter.player.preferences
    wants_private = preferences.hand_place is HandPlace.PRIVATE and not table.private
    wants_alerts = preferences.turn_alert is TurnAlert.PRIVATE and not table.private
    chat_id = (
        await people.open_private_chat_id(work, sitter.player.id) if wants_private or wants_alerts else None
    )
    if wants_private and chat_id is None and sitter.private_chat_id is not None:
        sitter.seen_question = sitter.reminded_question = None
    sitter.private_chat_id = chat_id if wants_private else None
    sitter.alert_chat_id = chat_id if wants_alerts else None
