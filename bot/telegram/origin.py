"""Who sent an update, and from where."""

from datetime import datetime, timedelta
from typing import NamedTuple

from aiogram import types

from bot.services import threads
from bot.services.threads import Kind
from bot.telegram.wire import COMMAND_TRIGGER, TAP_TRIGGER
from bot.views.people import Account

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]

_DATE_PRECISION = timedelta(seconds=1)


class Origin(NamedTuple):
    chat: int
    received_at: datetime
    account: Account | None
    """None for an anonymous admin, a channel, a bot, and news of the chat that comes from no person."""
    thread: int = threads.MAIN
    tap_id: str | None = None
    trigger: str | None = None
    """What lets the bot answer in a group with an ephemeral message."""
    personal_message_id: int | None = None
    """The tapped message, if only the sender sees it."""
    written_at: datetime | None = None
    """The latest moment at which a message can have been sent, by its date."""
    sender_chat: int | None = None
    """The chat in whose name it was written."""
    can_command: bool = True
    """False for a forward and for a bot's message, which are chatter whatever they say."""
    has_topics: bool = False
    reply_chain: int | None = None
    """The comments that a reply may belong to, while that is not certain. See `reply_chains`."""

    @property
    def private(self) -> bool:
        return self.chat > 0

    @property
    def sent_at(self) -> datetime:
        return min(self.written_at or self.received_at, self.received_at)

    @property
    def is_anonymous_admin(self) -> bool:
        return self.sender_chat == self.chat

    @property
    def is_channel(self) -> bool:
        return self.sender_chat not in (None, self.chat)

    def is_seen_in(self, thread_id: int) -> bool:
        """Whether those who read that thread see this message. The main chat shows comments too."""
        shown_in = thread_id if self.private else threads.shown_in(thread_id, has_topics=self.has_topics)
        is_comment = threads.id_as(Kind.COMMENTS, self.thread) is not None
        return shown_in == self.thread or (is_comment and shown_in == threads.MAIN)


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
        return origin._replace(has_topics=bool(message and message.chat.is_forum))
    personal_id = message.message_id if origin.private else message.ephemeral_message_id
    return _placed(origin._replace(personal_message_id=personal_id if message.text else None), message)


def _of_message(message: types.Message, received_at: datetime) -> Origin:
    sender_chat, ephemeral_id = message.sender_chat, message.ephemeral_message_id
    account = _account(message.from_user) if sender_chat is None else None
    is_forward = message.forward_origin is not None or bool(message.is_automatic_forward)
    origin = Origin(
        message.chat.id,
        received_at,
        account,
        trigger=None if ephemeral_id is None else f"{COMMAND_TRIGGER}{ephemeral_id}",
        written_at=min(message.date, received_at) + _DATE_PRECISION,
        sender_chat=sender_chat.id if sender_chat else None,
        can_command=not is_forward and (account is not None or sender_chat is not None),
    )
    return _placed(origin, message)


def _placed(origin: Origin, message: types.Message) -> Origin:
    origin = origin._replace(has_topics=bool(message.chat.is_forum))
    root, replied = message.message_thread_id, message.reply_to_message
    if direct := message.direct_messages_topic:
        return origin._replace(thread=threads.pack(Kind.DIRECT, direct.topic_id))
    if root is None:
        return origin
    if message.is_topic_message:
        is_open = origin.private or origin.has_topics
        return origin._replace(thread=threads.pack(Kind.TOPIC, root)) if is_open else origin
    if replied is not None and replied.is_automatic_forward:
        return origin._replace(thread=threads.pack(Kind.COMMENTS, replied.message_id))
    begins_plainly = root == message.message_id or (replied is not None and replied.message_id == root)
    if begins_plainly or origin.private or origin.has_topics:
        return origin
    return origin._replace(reply_chain=threads.pack(Kind.COMMENTS, root))


def _account(user: types.User | None) -> Account | None:
    if user is None or user.is_bot:
        return None
    # Postgres stores neither a NUL nor half a surrogate pair.
    name = user.full_name.replace("\0", "").encode(errors="replace").decode()
    return Account(user.id, name, user.language_code)
