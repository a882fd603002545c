"""A thread of a chat as one number, which is what `thread_id` holds: its kind, and Telegram's id for it."""

from enum import IntEnum

MAIN = 0
"""No thread at all, or a forum's General topic."""

_ID_BITS = 56
"""Telegram's ids have at most 52."""


class Kind(IntEnum):
    """These values are stored."""

    TOPIC = 0
    """Of a forum, or of a private chat with the bot."""
    COMMENTS = 1
    """Under a channel's post. The id is that of the post's copy in the discussion group."""
    DIRECT = 2
    """One reader's topic in a channel's direct messages."""


def pack(kind: Kind, telegram_id: int) -> int:
    return kind << _ID_BITS | telegram_id


def id_as(kind: Kind, thread_id: int) -> int | None:
    """Telegram's id for the thread, if it is of that kind."""
    return thread_id % 2**_ID_BITS if thread_id != MAIN and thread_id >> _ID_BITS == kind else None


def shown_in(thread_id: int, *, has_topics: bool) -> int:
    """Where a group shows a thread's messages: with topics switched off, a topic's are in the main chat."""
    return MAIN if not has_topics and id_as(Kind.TOPIC, thread_id) else thread_id
