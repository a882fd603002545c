"""Every way that a call to Telegram can fail, sorted by what is to be done about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import aiohttp
from aiogram import exceptions

from bot.telegram.tunnel import ProxyFailed


class Failure(StrEnum):
    FLOOD = "flood"
    TRANSIENT = "transient"
    UNCHANGED = "unchanged"
    MESSAGE_GONE = "message_gone"
    NO_TRIGGER = "no_trigger"
    NOT_A_MEMBER = "not_a_member"
    NO_MEDIA = "no_media"
    TOPIC_CLOSED = "topic_closed"
    CHAT_CLOSED = "chat_closed"
    UPGRADED = "upgraded"
    UNAUTHORIZED = "unauthorized"
    REJECTED = "rejected"
    """Telegram will not take this content, which is a bug of ours."""


_BY_DESCRIPTION = {
    "message is not modified": Failure.UNCHANGED,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "message can't be edited": Failure.MESSAGE_GONE,
    "message can't be deleted": Failure.MESSAGE_GONE,
    "no text in the message to edit": Failure.MESSAGE_GONE,
    "message_not_found": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "message to be replied not found": Failure.NO_TRIGGER,
    "query is too old": Failure.NO_TRIGGER,
    "bot_not_admin": Failure.NO_TRIGGER,
    "reply_to_invalid": Failure.NO_TRIGGER,
    "receiver_id_invalid": Failure.NO_TRIGGER,
    "user_not_participant": Failure.NOT_A_MEMBER,
    "not enough rights to send photos": Failure.NO_MEDIA,
    "not enough rights to send documents": Failure.NO_MEDIA,
    "chat_send_photos_forbidden": Failure.NO_MEDIA,
    "message thread not found": Failure.TOPIC_CLOSED,
    "topic_closed": Failure.TOPIC_CLOSED,
    "topic_deleted": Failure.TOPIC_CLOSED,
    "not enough rights": Failure.CHAT_CLOSED,
    "have no rights to send": Failure.CHAT_CLOSED,
    "chat not found": Failure.CHAT_CLOSED,
    "chat_restricted": Failure.CHAT_CLOSED,
    "chat_write_forbidden": Failure.CHAT_CLOSED,
    "chat_send_plain_forbidden": Failure.CHAT_CLOSED,
    "channel_private": Failure.CHAT_CLOSED,
    "peer_id_invalid": Failure.CHAT_CLOSED,
}
_THREAD_GONE = ("message thread not found", "topic_deleted", "message to be replied not found")


class CallFailed(Exception):
    def __init__(self, error: Exception) -> None:
        # Only Telegram's own description: an undecodable response may echo what was sent.
        super().__init__(
            error.message if isinstance(error, exceptions.DetailedAiogramError) else type(error).__name__
        )
        self.failure = _classify(error)
        self.may_have_worked = self.failure is Failure.TRANSIENT and _went_unanswered(error)
        self.proxy_fault = proxy_fault(error)
        self.thread_is_gone = any(words in str(self).lower() for words in _THREAD_GONE)
        self.retry_after: int = getattr(error, "retry_after", 0)
        self.new_chat_id: int = getattr(error, "migrate_to_chat_id", 0)


@contextmanager
def about_one_member() -> Iterator[None]:
    """Around an ephemeral call: what would close a private chat must not close the whole group."""
    try:
        yield
    except CallFailed as error:
        if error.failure is Failure.CHAT_CLOSED and " user" in str(error):
            error.failure = Failure.NOT_A_MEMBER if "deactivated" in str(error) else Failure.REJECTED
        raise


def proxy_fault(error: Exception) -> str | None:
    """What the host should know, if it was the proxy that failed."""
    return next((str(cause) for cause in (error, error.__cause__) if isinstance(cause, ProxyFailed)), None)


def _went_unanswered(error: Exception) -> bool:
    """The call left, and Telegram never said how it ended."""
    if isinstance(error, exceptions.TelegramServerError):
        return "timeout" in error.message.lower()
    if isinstance(error, exceptions.ClientDecodeError):
        return "bad gateway" not in str(error.data).lower()
    # aiogram wraps the client's own error.
    return not any(isinstance(cause, aiohttp.ClientConnectorError) for cause in (error, error.__cause__))


def _classify(error: Exception) -> Failure:
    match error:
        case exceptions.TelegramRetryAfter():
            return Failure.FLOOD
        case exceptions.TelegramMigrateToChat():
            return Failure.UPGRADED
        case exceptions.TelegramUnauthorizedError():
            return Failure.UNAUTHORIZED
        case exceptions.TelegramForbiddenError():
            return Failure.CHAT_CLOSED
        case exceptions.TelegramEntityTooLarge():
            return Failure.REJECTED
        case exceptions.TelegramBadRequest(message=description):
            known = (failure for text, failure in _BY_DESCRIPTION.items() if text in description.lower())
            return next(known, Failure.REJECTED)
        case _:
            return Failure.TRANSIENT
