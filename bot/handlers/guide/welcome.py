"""`/start`, `/help` and `/debertz`, and an answer for someone who writes what the bot does not know."""

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import command, in_private
from bot.handlers.guide.filters import TappedOn
from bot.screens.guide import welcome
from bot.screens.guide.buttons import GuidePage, Page
from bot.screens.guide.commands import COMMANDS
from bot.screens.history.buttons import StatsPage
from bot.services import guide
from bot.telegram.exchange import Exchange

_KNOWN = frozenset(f"/{known.name}" for known in COMMANDS)


def router() -> Router:
    """It follows the routers that answer a `/start` link of their own."""
    routes = Router(name="welcome")
    routes.message.register(start, command("start"), in_private)
    routes.message.register(start_in_group, command("start"))
    routes.message.register(show_help, command("help", "debertz"))
    routes.message.register(not_understood, in_private, _is_no_command)
    routes.callback_query.register(start, TappedOn(GuidePage(Page.START)), in_private)
    routes.callback_query.register(show_help, TappedOn(GuidePage(Page.HELP)))
    return routes


async def start(_: types.TelegramObject, ex: Exchange) -> None:
    await ex.show(welcome.start(await ex.words(), ex.username))


async def start_in_group(_: types.Message, ex: Exchange, command: CommandObject) -> None:
    if command.args == welcome.GROUP_LINK:
        await greet(ex)
    else:
        await ex.post(welcome.greeting(await ex.chat_words()))


async def greet(ex: Exchange) -> None:
    """For a group that has just added the bot."""
    if await guide.claim_greeting(ex.work, (await ex.chat()).id, ex.origin.received_at):
        await ex.post(welcome.greeting(await ex.chat_words()))


async def show_help(_: types.TelegramObject, ex: Exchange) -> None:
    words = await ex.words()
    screen = welcome.help_page(words, ex.command, private=ex.origin.private, has_app=ex.app_links is not None)
    if not ex.origin.private:
        # Through `/debertz` this page is the unseen way to the rules, the settings and the statistics.
        statistics = StatsPage().button(words.plain("history-button-stats"))
        screen = screen._replace(keyboard=[*screen.keyboard, [statistics]])
    await ex.show(screen, reopen=GuidePage(Page.HELP))


async def not_understood(_: types.Message, ex: Exchange) -> None:
    await ex.show(welcome.not_understood(await ex.words()))


async def _is_no_command(message: types.Message) -> bool:
    names = (word.partition("@")[0].lower() for word in (message.text or "").split()[:1])
    return any(name not in _KNOWN for name in names)
