"""A group's link to the app, for a bot with no Main Mini App: it arrives in private as `/start KEY`."""

import re

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import command, in_private
from bot.screens import app_links
from bot.services import links
from bot.telegram.exchange import Exchange
from bot.views.links import TableLink

# Looser than a key, so that a link which was cut short is answered too.
_MEANT_AS_A_KEY = re.compile(r"t[0-9]+_")


def router() -> Router:
    routes = Router(name="links to the app")
    routes.message.register(offer_the_app, command("start"), in_private, _followed_table_link)
    return routes


async def offer_the_app(_: types.Message, ex: Exchange, command: CommandObject) -> None:
    assert ex.app_links is not None
    words, link = await ex.words(), TableLink.parse(command.args or "")
    if link is not None and await links.table_of(ex.work, link):
        await ex.show(app_links.offer(words, ex.app_links, link))
    else:
        await ex.tell(words.plain("answer-wrong-link"), fleeting=False)


async def _followed_table_link(_: types.Message, ex: Exchange, command: CommandObject) -> bool:
    return ex.app_links is not None and _MEANT_AS_A_KEY.match(command.args or "") is not None
