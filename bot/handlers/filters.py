"""Filters are coroutines here, because aiogram runs any other kind in a thread."""

from typing import Any

from aiogram import types
from aiogram.filters import Command, CommandObject, Filter

from bot.screens.button_data import ButtonData
from bot.screens.table_buttons import Ask, TableButton
from bot.telegram.exchange import Exchange


class Tapped(Filter):
    """Hands the handler the button's data as `button`."""

    def __init__(self, kind: type[ButtonData]) -> None:
        self.kind = kind

    async def __call__(self, tap: types.CallbackQuery) -> bool | dict[str, Any]:
        button = self.kind.unpack(tap.data or "")
        return False if button is None else {"button": button}


class Asked(Filter):
    def __init__(self, *asks: Ask) -> None:
        self.asks = asks

    async def __call__(self, tap: types.CallbackQuery) -> bool | dict[str, Any]:
        button = TableButton.unpack(tap.data or "")
        return {"button": button} if button is not None and button.ask in self.asks else False


class Has(Filter):
    """A message with any of these fields."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields

    async def __call__(self, message: types.Message) -> bool:
        return any(getattr(message, field) is not None for field in self.fields)


async def in_private(_: types.TelegramObject, ex: Exchange) -> bool:
    return ex.origin.private


def command(*names: str) -> Command:
    """A phone may capitalize the first letter. A command for another bot does not match."""
    return Command(*names, ignore_case=True)


def table_number(given: CommandObject | None) -> int | None:
    """As in `/stop 2`. Any other words after a command are passed over."""
    words = given.args.split() if given and given.args else []
    return int(words[0]) if words and words[0].isdecimal() else None
