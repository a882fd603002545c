"""`/rules`: the rules of the table that stands here, or else of the next one."""

from aiogram import Router, types

from bot.handlers.filters import Tapped, command
from bot.screens.guide import rulebook
from bot.screens.guide.buttons import RulesPage
from bot.services import guide
from bot.telegram.exchange import Exchange
from bot.views.refusals import Refused


def router() -> Router:
    routes = Router(name="rulebook")
    routes.message.register(rules, command("rules"))
    routes.callback_query.register(turn_page, Tapped(RulesPage))
    return routes


async def rules(message: types.Message, ex: Exchange) -> None:
    await turn_page(message, ex, RulesPage())


async def turn_page(_: types.TelegramObject, ex: Exchange, button: RulesPage) -> None:
    try:
        setup = await guide.table_setup(ex.work, await ex.table_id())
    except Refused:
        setup = (await ex.chat()).setup
    screen = rulebook.rules_page(await ex.words(), setup, button.topic, private=ex.origin.private)
    await ex.show(screen, reopen=button)
