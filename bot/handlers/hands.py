"""Bringing the board or a hand back into view, and moving a hand between the group and the private chat."""

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Asked, command, in_private, table_number
from bot.screens import answers
from bot.screens.table_buttons import Ask, TableButton
from bot.screens.words import words_in
from bot.services import neighbours, panels, tables, threads
from bot.telegram.exchange import Exchange
from bot.views.people import HandPlace
from bot.views.refusals import Refusal, Refused

HAND_LINK = "hand"


def router() -> Router:
    routes = Router(name="hands")
    routes.message.register(table, command("table"))
    routes.message.register(hand, command("hand"))
    routes.message.register(arrive_in_private, command("start"), in_private, _followed_hand_link)
    routes.callback_query.register(my_cards, Asked(Ask.MY_CARDS))
    routes.callback_query.register(to_private, Asked(Ask.TO_PRIVATE))
    routes.callback_query.register(to_group, Asked(Ask.TO_GROUP))
    return routes


async def table(message: types.Message, ex: Exchange, command: CommandObject | None = None) -> None:
    if ex.origin.private:
        return await hand(message, ex)
    number = table_number(command)
    if not (found := await ex.tables_here(number)):
        raise Refused(Refusal.NO_TABLE if number is None else Refusal.TABLE_CLOSED)
    for located in found:
        await panels.bring_board(ex.work, located.id, await ex.player_if_named())
    return None


async def hand(_: types.Message, ex: Exchange) -> None:
    if ex.origin.private:
        if not await panels.bring_private_panels(ex.work, await ex.player()):
            raise Refused(Refusal.NO_TABLE)
        await _point_to_other_topic(ex)
        return
    match_id = await ex.table_id()
    if ex.origin.trigger is None:
        await ex.offer(TableButton(match_id, Ask.MY_CARDS), "button-my-cards")
    elif (view := await panels.bring_panel(ex.work, match_id, ex.caller)).in_private:
        await ex.tell(words_in(view.language).plain("panel-in-private"))


async def my_cards(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    """People tap the nearest such button, and the pinned bar shows only the newest table's."""
    match_id = await neighbours.own_instead(ex.work, button.match, ex.account)
    view = await panels.bring_panel(ex.work, match_id, ex.caller)
    words = words_in(view.language)
    if view.in_private and not ex.origin.private:
        ex.answer(f"{answers.hand(words, view)}\n{words.plain('panel-in-private')}", alert=True)
    else:
        ex.answer(answers.hand(words, view), alert=await ex.panel_would_wait())


async def to_private(_: types.CallbackQuery, ex: Exchange) -> None:
    """The hand moves as soon as the bot can write there, which for a newcomer is after the link."""
    await panels.change_preferences(ex.work, await ex.player(), hand_place=HandPlace.PRIVATE)
    ex.answer(url=None if ex.origin.private else ex.link(HAND_LINK))


async def arrive_in_private(_: types.Message, ex: Exchange) -> None:
    await ex.chat()
    player = await panels.change_preferences(ex.work, await ex.player(), hand_place=HandPlace.PRIVATE)
    if not await panels.bring_private_panels(ex.work, player):
        await ex.tell((await ex.words()).plain("answer-hands-here"))
    else:
        await _point_to_other_topic(ex)


async def to_group(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    await panels.change_preferences(ex.work, await ex.player(), hand_place=HandPlace.GROUP)
    ex.answer((await ex.words()).plain("answer-in-group"))


async def _point_to_other_topic(ex: Exchange) -> None:
    """A hand stays in its table's topic, so a command in another would seem to get no answer."""
    thread_id = ex.origin.thread
    if thread_id == threads.MAIN:
        return
    try:
        await tables.live_table_id(ex.work, (await ex.chat()).id, thread_id)
    except Refused:
        await ex.tell((await ex.words()).plain("answer-hand-elsewhere"))


async def _followed_hand_link(_: types.Message, command: CommandObject) -> bool:
    return command.args == HAND_LINK
