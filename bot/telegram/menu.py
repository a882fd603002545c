"""A command menu for one chat, in the language that was chosen there. Other chats get the app's."""

import zlib
from collections.abc import Iterator
from functools import cache, partial

from aiogram import methods, types

from bot.screens.guide.commands import menu
from bot.screens.words import words_in
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import to_millis
from bot.telegram.visit import Visit
from bot.views.people import LANGUAGES

_RETRY_AFTER = 10 * 60 * 1000
"""Milliseconds. The next try waits for a round that the chat has anyway."""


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
    if wanted != visit.memory.menu and to_millis(visit.now) >= visit.memory.menu_retry_at:
        yield Want(Rank.CLOSING, 0, partial(_write, visit, language, wanted), cost=Cost.NOTHING)


@cache
def _digest(language: str, private: bool) -> int:
    listed = (one.model_dump_json() for one in commands_in(language, private=private))
    return zlib.crc32("".join(listed).encode())


async def _write(visit: Visit, language: str | None, wanted: str | None) -> bool:
    scope = types.BotCommandScopeChat(chat_id=visit.place(0).chat)
    try:
        if language is None:
            await visit.wire.call(methods.DeleteMyCommands(scope=scope))
        else:
            commands = commands_in(language, private=visit.private)
            await visit.wire.call(methods.SetMyCommands(commands=commands, scope=scope))
    except CallFailed as error:
        # Telegram limits these calls apart and for long, which must not hold up the chat.
        if error.failure in (Failure.FLOOD, Failure.TRANSIENT):
            visit.memory.menu_retry_at = to_millis(visit.now) + _RETRY_AFTER
            return True
    visit.memory.menu, visit.memory.menu_retry_at = wanted, 0
    return True
