"""`/pause`, `/resume` and their buttons. Prompts tell the table of each."""

from contextlib import suppress

from aiogram import Router, types

from bot.handlers.daily import own_days
from bot.handlers.filters import Asked, command
from bot.handlers.history.matches import history
from bot.handlers.lobby import thread_for_table
from bot.screens import pauses
from bot.screens.table_buttons import Ask, TableButton
from bot.screens.words import words_in
from bot.services import breaks
from bot.telegram.exchange import Exchange
from bot.views.refusals import Refusal, Refused


def router() -> Router:
    routes = Router(name="breaks")
    routes.message.register(pause_command, command("pause"))
    routes.message.register(resume_command, command("resume"))
    routes.callback_query.register(pause_button, Asked(Ask.PAUSE, Ask.FINISH_LATER))
    routes.callback_query.register(resume_button, Asked(Ask.RESUME))
    return routes


async def pause_command(_: types.Message, ex: Exchange) -> None:
    await breaks.pause(ex.work, await ex.table_id(), ex.caller, or_finish_later=True)


async def pause_button(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    act = breaks.pause if button.ask is Ask.PAUSE else breaks.finish_later
    table = await act(ex.work, button.match, ex.caller)
    ex.answer(pauses.answer(await ex.words(), table, ex.account.telegram_id))


async def resume_command(message: types.Message, ex: Exchange) -> None:
    """It means the paused table that is here, or else the one match that was put away."""
    live = None
    with suppress(Refused):
        live = await ex.table_id()
    if live is not None and await breaks.is_paused_for(ex.work, live, ex.account):
        await breaks.resume(ex.work, live, ex.caller)
        return
    chat = await ex.chat()
    kept = await breaks.put_away_with(ex.work, await ex.player(), None if chat.private else chat.id)
    if not kept:
        raise Refused(Refusal.NOTHING_TO_RESUME)
    if len(kept) > 1:
        if any(view.table.day for view in kept):
            await own_days(message, ex)
        if not all(view.table.day for view in kept):
            await history(message, ex)
        return
    view = await breaks.resume(ex.work, kept[0].table.match_id, ex.caller, await thread_for_table(ex))
    if chat.private and not view.in_private:
        await ex.tell(words_in(view.language).plain("answer-called-in-group"))


async def resume_button(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    view = await breaks.resume(ex.work, button.match, ex.caller, await thread_for_table(ex))
    words = words_in(view.language)
    if ex.origin.private and not view.in_private:
        ex.answer(words.plain("answer-called-in-group"), alert=True)
    else:
        ex.answer(pauses.answer(words, view.table, ex.account.telegram_id))
