"""The buttons for queueing and for making pairs."""

from aiogram import Router, types

from bot.handlers.filters import Asked, Tapped
from bot.screens.evening import queued
from bot.screens.table_buttons import Ask, MakePairs, SwapSeats, TableButton
from bot.services import evening
from bot.telegram.exchange import Exchange


def router() -> Router:
    routes = Router(name="evening")
    routes.callback_query.register(join_queue, Asked(Ask.QUEUE))
    routes.callback_query.register(make_pairs, Tapped(MakePairs))
    routes.callback_query.register(swap, Tapped(SwapSeats))
    return routes


async def join_queue(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    table = await evening.join_queue(ex.work, button.match, ex.caller)
    ex.answer(queued(await ex.words(), table, ex.account.telegram_id), alert=True)


async def make_pairs(_: types.CallbackQuery, ex: Exchange, button: MakePairs) -> None:
    await evening.make_pairs(ex.work, button.match, ex.caller, button.arrangement, button.pairing)
    ex.answer((await ex.words()).plain(f"pairing-{button.pairing}"))


async def swap(_: types.CallbackQuery, ex: Exchange, button: SwapSeats) -> None:
    await evening.swap(ex.work, button.match, ex.caller, button.arrangement, (button.first, button.second))
    ex.answer((await ex.words()).plain("answer-saved"))
