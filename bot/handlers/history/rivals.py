"""Head to head: picking a person, the record with them, and showing it to the group."""

from aiogram import Router, types

from bot.handlers.filters import Tapped
from bot.screens.history import head_to_head as screens
from bot.screens.history.buttons import HeadToHead, PickPerson, ShowHeadToHead
from bot.services.history import head_to_head
from bot.telegram.exchange import Exchange
from bot.views.head_to_head import Place, Showing


def router() -> Router:
    routes = Router(name="head to head")
    routes.callback_query.register(pick_person, Tapped(PickPerson))
    routes.callback_query.register(open_record, Tapped(HeadToHead))
    routes.callback_query.register(show_to_group, Tapped(ShowHeadToHead))
    return routes


async def pick_person(_: types.CallbackQuery, ex: Exchange, button: PickPerson) -> None:
    people = await head_to_head.acquaintances(ex.work, await ex.player())
    await ex.show(screens.people_page(await ex.words(), people, button.page, ex.command("play")))


async def open_record(_: types.CallbackQuery, ex: Exchange, button: HeadToHead) -> None:
    player, chat, words = await ex.player(), await ex.chat(), await ex.words()
    view = await head_to_head.look(ex.work, player, button.other, chat.id, Place(button.page, button.anchor))
    if view is None:
        return ex.answer(words.plain("rivals-never-met"))
    return await ex.show(screens.own_page(words, view, in_group=not chat.private))


async def show_to_group(_: types.CallbackQuery, ex: Exchange, button: ShowHeadToHead) -> None:
    """A private chat has no match of two people, so nothing is ever posted in one."""
    player, chat = await ex.player(), await ex.chat()
    view = await head_to_head.look(ex.work, player, button.other, chat.id, Place(), only_here=True)
    outcome = await head_to_head.claim_showing(ex.work, chat.id, view) if view else Showing.NO_MATCHES
    if view and outcome is Showing.SHOWN:
        await ex.post(screens.public_page(await ex.chat_words(), view, ex.work.now))
    ex.answer((await ex.words()).plain(f"rivals-answer-{outcome}"), alert=outcome is not Showing.SHOWN)
