"""The two messages that the doctor posts, edits and removes."""

import secrets
from datetime import datetime
from itertools import count

from aiogram import Bot
from aiogram.types import EphemeralMessageParameters, InlineKeyboardButton, InlineKeyboardMarkup

from bot.errors import SetupError

BUTTON = "Tap to begin"
_PUBLIC = "The bot's host is measuring Telegram's limits here. This message will be removed in a few minutes."
_PRIVATE = "Only you can see this. It will be removed in a few minutes."


class Posts:
    def __init__(self, bot: Bot, chat_id: int, started: datetime) -> None:
        self.tap_data = f"doctor:{secrets.token_hex(8)}"
        self.public_id: int | None = None
        self.ephemeral_id: int | None = None
        self.ephemeral_edits = 0
        self._bot = bot
        self._chat_id = chat_id
        self._receiver_id = 0
        self._public_edits = count(1)
        self._text = (
            f'{_PUBLIC}\nStarted <tg-time unix="{int(started.timestamp())}" format="r">just now</tg-time>.'
        )

    async def send_public(self, *, asking: bool) -> None:
        message = await self._bot.send_message(
            self._chat_id,
            self._text,
            parse_mode="HTML",
            reply_markup=self._keyboard(BUTTON if asking else "Green"),
            disable_notification=True,
        )
        self.public_id = message.message_id

    async def edit_public(self) -> None:
        await self._bot.edit_message_text(
            f"{self._text}\nEdit {next(self._public_edits)}.",
            chat_id=self._chat_id,
            message_id=self.public_id,
            parse_mode="HTML",
            reply_markup=self._keyboard("Green"),
        )

    async def delete_public(self) -> None:
        if self.public_id is not None:
            await self._bot.delete_message(self._chat_id, self.public_id)

    async def send_ephemeral(self, receiver_id: int, tap_id: str | None) -> None:
        only_to = EphemeralMessageParameters(receiver_user_id=receiver_id, callback_query_id=tap_id)
        message = await self._bot.send_message(self._chat_id, _PRIVATE, ephemeral_message_parameters=only_to)
        if message.ephemeral_message_id is None:
            await self._bot.delete_message(self._chat_id, message.message_id)
            raise SetupError(
                "this Bot API server showed a one-person message to everybody, and would show hands too. "
                "Upgrade it, or unset TELEGRAM_API_URL."
            )
        self._receiver_id, self.ephemeral_id = receiver_id, message.ephemeral_message_id

    async def edit_ephemeral(self) -> None:
        assert self.ephemeral_id is not None
        await self._bot.edit_ephemeral_message_text(
            chat_id=self._chat_id,
            receiver_user_id=self._receiver_id,
            ephemeral_message_id=self.ephemeral_id,
            text=f"{_PRIVATE}\nEdit {self.ephemeral_edits + 1}.",
        )
        self.ephemeral_edits += 1

    async def delete_ephemeral(self) -> None:
        if self.ephemeral_id is not None:
            await self._bot.delete_ephemeral_message(
                chat_id=self._chat_id,
                receiver_user_id=self._receiver_id,
                ephemeral_message_id=self.ephemeral_id,
            )

    def _keyboard(self, label: str) -> InlineKeyboardMarkup:
        button = InlineKeyboardButton(text=label, callback_data=self.tap_data, style="success")
        return InlineKeyboardMarkup(inline_keyboard=[[button]])
