"""A command menu for one chat, in the language that was chosen there. Other chats get the app's."""

import zlib
from collections.abc import Iterator
from functools import cache, partial

from aiogram import methods, types

from bot.screens.guide.commands import menu
from bot.screens.words import words_in
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.surfaces.surface import trying_once
from bot.telegram.visit import Visit
from bot.views.people import LANGUAGES


def commands_in(language: str, *, private: bool) -> list[types.BotCommand]:
    return [
        types.BotCommand(
            command=command.name, description=description, is_ephemeral=command.personal and not private
        )
        for command, description in menu(words_in(language), private=private)
    ]


def wants(visit: Visit) -> Iterator[Want]:
    """The menu is written again when the language, the chat's id or this version's commands differ."""
    language = visit.lease.menu_language if visit.lease.menu_language in LANGUAGES else None
    wanted = language and f"{visit.lease.telegram_id} {_digest(language, visit.private)}"
    if wanted != visit.memory.menu:
        yield Want(Rank.CLOSING, 0, partial(_write, visit, language, wanted), cost=Cost.NOTHING)


@cache
def _digest(language: str, private: bool) -> int:
    listed = (one.model_dump_json() for one in commands_in(language, private=private))
    return zlib.crc32("".join(listed).encode())


async def _write(visit: Visit, language: str | None, wanted: str | None) -> bool:
    scope = types.BotCommandScopeChat(chat_id=visit.place(0).chat)
    with trying_once():
        if language is None:
            await visit.wire.call(methods.DeleteMyCommands(scope=scope))
        else:
            commands = commands_in(language, private=visit.private)
            await visit.wire.call(methods.SetMyCommands(commands=commands, scope=scope))
    visit.memory.menu = wanted
    return True
