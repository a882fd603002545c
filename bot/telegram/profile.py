"""The bot's command menus and descriptions, written to Telegram only where they differ from what it has."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import structlog
from aiogram import methods, types

from bot.screens.app_links import AppLinks
from bot.screens.words import words_in
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.menu import commands_in
from bot.telegram.wire import Wire
from bot.views.people import LANGUAGES

_FOR_OTHER_LANGUAGES = "en"

log = structlog.get_logger()


class _Entry(NamedTuple):
    read: methods.TelegramMethod[Any]
    is_current: Callable[[Any], bool]
    write: methods.TelegramMethod[bool]


async def publish(wire: Wire, app_links: AppLinks | None = None) -> None:
    """What Telegram refuses now is left for the next time. The bot plays as well without it."""
    if app_links is not None:
        await _follow_main_app(wire, app_links)
    # One call at a time, since Telegram is quick to limit these.
    for entry in _profile():
        method = entry.read
        try:
            if not entry.is_current(await wire.insist(method)):
                method = entry.write
                await wire.insist(method)
        except CallFailed as error:
            _warn(method, error)
            if error.failure is not Failure.REJECTED:
                return


async def _follow_main_app(wire: Wire, links: AppLinks) -> None:
    """Telegram sends no news of the switch at @BotFather."""
    try:
        links.has_main_app = bool((await wire.insist(methods.GetMe())).has_main_web_app)
    except CallFailed as error:
        log.warning("Telegram did not say whether the bot has a Main Mini App", reason=str(error))


@cache
def _profile() -> tuple[_Entry, ...]:
    return tuple(entry for code in (None, *LANGUAGES) for entry in _entries(code))


def _entries(code: str | None) -> Iterator[_Entry]:
    words = words_in(code or _FOR_OTHER_LANGUAGES)
    yield _menu(code, private=True)
    yield _menu(code, private=False)
    long, short = words.plain("profile-description"), words.plain("profile-short-description")
    yield _Entry(
        methods.GetMyDescription(language_code=code),
        lambda found: found.description == long,
        methods.SetMyDescription(description=long, language_code=code),
    )
    yield _Entry(
        methods.GetMyShortDescription(language_code=code),
        lambda found: found.short_description == short,
        methods.SetMyShortDescription(short_description=short, language_code=code),
    )


def _menu(code: str | None, *, private: bool) -> _Entry:
    scope = types.BotCommandScopeAllPrivateChats() if private else types.BotCommandScopeAllGroupChats()
    commands = commands_in(code or _FOR_OTHER_LANGUAGES, private=private)
    return _Entry(
        methods.GetMyCommands(scope=scope, language_code=code),
        lambda found: _essence(found) == _essence(commands),
        methods.SetMyCommands(commands=commands, scope=scope, language_code=code),
    )


def _essence(commands: list[types.BotCommand]) -> list[tuple[str, str, bool]]:
    """Telegram gives a false flag back as no flag."""
    return [(command.command, command.description, bool(command.is_ephemeral)) for command in commands]


def _warn(method: methods.TelegramMethod[Any], error: CallFailed) -> None:
    log.warning(
        "The bot's profile was not brought up to date", method=method.__api_method__, reason=str(error)
    )
