"""Finds the tap that lets a bot without admin rights send an ephemeral message, and takes no update away."""

from datetime import timedelta

from aiogram import Bot
from aiogram.types import CallbackQuery

from bot.clock import Clock
from bot.doctor.probe import sleep_until
from bot.errors import SetupError
from bot.storage.database import Database

_PATIENCE = timedelta(minutes=2)
_LOOK_EVERY = timedelta(seconds=1)
_UPDATES_IN_SIGHT = 100
_OR_PROMOTE = "make the bot an administrator of the group while you measure"


class TapFinder:
    def __init__(self, bot: Bot, database: Database | None, clock: Clock) -> None:
        self._bot = bot
        self._database = database
        self._clock = clock

    async def check_possible(self) -> None:
        """Refuses where the tap would not come here, or where looking for it would disturb the bot."""
        webhook = await self._bot.get_webhook_info()
        if webhook.url:
            raise SetupError(f"the doctor needs a tap, but taps go to the webhook. Instead, {_OR_PROMOTE}.")
        if self._database is None:
            raise SetupError(f"only the database tells whether the bot is running. Fix it, or {_OR_PROMOTE}.")
        if await self._database.has_other_copies():
            raise SetupError(
                f"the doctor needs a tap, which the running bot would take. Stop it, or {_OR_PROMOTE}."
            )
        if webhook.pending_update_count >= _UPDATES_IN_SIGHT:
            raise SetupError(
                f"waiting updates would hide the tap. Run the bot for a minute, or {_OR_PROMOTE}."
            )

    async def wait_for(self, data: str) -> CallbackQuery:
        deadline = self._clock.now() + _PATIENCE
        while self._clock.now() < deadline:
            # Without an offset nothing is confirmed, so every update still waits for the bot.
            for update in await self._bot.get_updates(limit=_UPDATES_IN_SIGHT):
                if update.callback_query and update.callback_query.data == data:
                    await self._bot.answer_callback_query(update.callback_query.id)
                    return update.callback_query
            await sleep_until(self._clock, self._clock.now() + _LOOK_EVERY)
        raise SetupError(f"no tap came in two minutes. Run the doctor again and tap, or {_OR_PROMOTE}.")
