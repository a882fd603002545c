from aiogram import types
from aiogram.filters import Filter

from bot.screens.button_data import ButtonData


class TappedOn(Filter):
    """A tap on exactly this button."""

    def __init__(self, button: ButtonData) -> None:
        self.data = button.pack()

    async def __call__(self, tap: types.CallbackQuery) -> bool:
        return tap.data == self.data
