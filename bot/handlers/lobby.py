"""Opening a table, and the lobby's buttons."""

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers import evening
from bot.handlers.filters import Asked, Tapped, command
from bot.rules import Malformed
from bot.screens.names import SIDE_MARKS
from bot.screens.table_buttons import ANY_SIDE, Ask, Join, NewTable, SetOption, TableButton, TurnPage
from bot.screens.words import words_in
from bot.services import lobby, panels, threads
from bot.services.looking import Advisor
from bot.telegram.exchange import Exchange
from bot.views.people import Setup
from bot.views.refusals import Refusal, Refused
from bot.views.table import PanelView


def router() -> Router:
    routes = Router(name="lobby")
    routes.message.register(play, command("play"))
    routes.callback_query.register(new_table, Tapped(NewTable))
    routes.callback_query.register(join, Tapped(Join))
    routes.callback_query.register(start, Asked(Ask.START))
    routes.callback_query.register(rematch, Asked(Ask.REMATCH))
    routes.callback_query.register(turn_page, Tapped(TurnPage))
    routes.callback_query.register(set_option, Tapped(SetOption))
    routes.include_router(evening.router())
    return routes


async def play(_: types.Message, ex: Exchange, command: CommandObject, advisor: Advisor) -> None:
    setup = (await ex.chat()).setup
    try:
        setup = setup.changed("target", int(command.args)) if command.args else setup
    except (ValueError, Malformed):
        await ex.tell((await ex.words()).plain("answer-bad-target", command=ex.command("play")))
        return
    await _open(ex, advisor, setup, starts=ex.origin.private)


async def new_table(_: types.CallbackQuery, ex: Exchange, button: NewTable, advisor: Advisor) -> None:
    await _open(ex, advisor, (await ex.chat()).setup, starts=ex.origin.private and not button.lobby)


async def join(_: types.CallbackQuery, ex: Exchange, button: Join) -> None:
    _confirm_seat(
        ex,
        await lobby.join(ex.work, button.match, ex.caller, None if button.side == ANY_SIDE else button.side),
    )


async def start(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    await lobby.start(ex.work, button.match, ex.caller)
    ex.answer((await ex.words()).plain("answer-started"))


async def rematch(_: types.CallbackQuery, ex: Exchange, button: TableButton, advisor: Advisor) -> None:
    view = await lobby.rematch(ex.work, button.match, ex.caller)
    advisor.prepare(view.table.setup)
    _confirm_seat(ex, view)


async def turn_page(_: types.CallbackQuery, ex: Exchange, button: TurnPage) -> None:
    await lobby.turn_page(ex.work, button.match, ex.caller, button.page)


async def set_option(_: types.CallbackQuery, ex: Exchange, button: SetOption, advisor: Advisor) -> None:
    # A language is the chat's, not one table's.
    if button.key == "language" and (await ex.chat()).defaults_locked and not await ex.is_admin():
        raise Refused(Refusal.ADMINS_ONLY)
    setup = await lobby.choose_option(ex.work, button.match, ex.caller, button.key, button.value)
    advisor.prepare(setup)
    words = await ex.words() if ex.origin.private else words_in((await ex.player()).language_at(setup))
    ex.answer(words.plain("answer-saved"))


async def _open(ex: Exchange, advisor: Advisor, setup: Setup, *, starts: bool) -> None:
    chat, opener = await ex.chat(), await ex.player_if_named()
    thread_id = await thread_for_table(ex)
    try:
        match_id = await lobby.open_table(ex.work, chat, thread_id, opener, setup)
    except Refused as refused:
        if refused.reason is not Refusal.TABLE_BUSY:
            raise
        # Whoever asks for a table has not seen the one that is there.
        await panels.bring_board(ex.work, await lobby.table_instead(ex.work, chat, thread_id, opener), opener)
        if ex.origin.tap_id or ex.origin.private or setup != chat.setup:
            raise Refused(Refusal.TABLE_BUSY) from None
        return
    advisor.prepare(setup)
    if starts:
        await lobby.start(ex.work, match_id, ex.caller)


async def thread_for_table(ex: Exchange) -> int:
    """A table that carries on in the main chat after topics were switched off holds that place."""
    origin = ex.origin
    if origin.private or origin.thread != threads.MAIN:
        return origin.thread
    taken = (table.thread_id for table in await ex.tables_here())
    return next((thread for thread in taken if threads.id_as(threads.Kind.TOPIC, thread)), threads.MAIN)


def _confirm_seat(ex: Exchange, view: PanelView) -> None:
    side = view.table.setup.options.mode.side_of(view.seat)
    ex.answer(words_in(view.language).plain("answer-seated", side=SIDE_MARKS[side]))
