"""Who sent an update, and from where."""

from datetime import datetime
from typing import NamedTuple

from aiogram import types

from bot.telegram.wire import COMMAND_TRIGGER, TAP_TRIGGER
from bot.views.people import Account

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]


class Origin(NamedTuple):
    chat: int
    received_at: datetime
    account: Account | None
    """None for an anonymous admin, and for news of the chat that comes from no person."""
    thread: int = 0
    tap_id: str | None = None
    trigger: str | None = None
    """What lets the bot answer in a group with an ephemeral message."""
    personal_message_id: int | None = None
    """The tapped message, if only the sender sees it."""

    @property
    def private(self) -> bool:
        return self.chat > 0


def origin_of(update: types.Update, received_at: datetime) -> Origin | None:
    """None for an update that the bot has no business with."""
    if tap := update.callback_query:
        return _of_tap(tap, received_at)
    if message := update.message:
        return _of_message(message, received_at)
    if (change := update.my_chat_member or update.chat_member) and change.chat.type != "channel":
        return Origin(change.chat.id, received_at, _account(change.from_user))
    return None


def _of_tap(tap: types.CallbackQuery, received_at: datetime) -> Origin:
    message, account = tap.message, _account(tap.from_user)
    origin = Origin(message.chat.id if message else tap.from_user.id, received_at, account, tap_id=tap.id)
    if not origin.private:
        origin = origin._replace(trigger=TAP_TRIGGER + tap.id)
    if not isinstance(message, types.Message):
        return origin
    personal_id = message.message_id if origin.private else message.ephemeral_message_id
    return origin._replace(thread=_thread(message), personal_message_id=personal_id if message.text else None)


def _of_message(message: types.Message, received_at: datetime) -> Origin | None:
    account = _account(message.from_user) if message.sender_chat is None else None
    is_anonymous_admin = message.sender_chat is not None and message.sender_chat.id == message.chat.id
    if message.text and (message.forward_origin or not (account or is_anonymous_admin)):
        return None
    trigger = (
        None if message.ephemeral_message_id is None else f"{COMMAND_TRIGGER}{message.ephemeral_message_id}"
    )
    return Origin(message.chat.id, received_at, account, _thread(message), trigger=trigger)


def _thread(message: types.Message) -> int:
    return (message.message_thread_id or 0) if message.is_topic_message and message.chat.id < 0 else 0


def _account(user: types.User | None) -> Account | None:
    if user is None or user.is_bot:
        return None
    # Postgres stores neither a NUL nor half a surrogate pair.
    name = user.full_name.replace("\0", "").encode(errors="replace").decode()
    return Account(user.id, name, user.language_code)
