"""What a round knew of its chat, kept for the next one, which in a busy chat is a second or two away.

The lease is given back in between, so any copy may take the chat, and a crash strands nothing. Whatever
changes what a chat shows writes to its row, so a row that nobody has written proves that nothing has changed.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.clock import Clock
from bot.storage.queues import ChatLease, Released
from bot.storage.table_reading import ChatTables
from bot.telegram.memory import Memory

_KEPT_FOR = timedelta(seconds=5)
"""The pulse is read with a table too, and this is how long it takes to lapse."""


class Leftover(NamedTuple):
    memory: Memory
    found: ChatTables
    read_at: datetime


class Leftovers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_chat: dict[int, tuple[int, Leftover]] = {}

    def keep(self, chat_id: int, left: Leftover, released: Released) -> None:
        is_due_in_time = released.due_at is not None and released.due_at <= left.read_at + _KEPT_FOR
        # An app renews its hold on a seat without writing to the chat.
        has_app = any(
            sitter.is_in_app(left.read_at) for table in left.found.tables for sitter in table.sitters
        )
        if is_due_in_time and not has_app:
            self._by_chat[chat_id] = released.stamp, left

    def take(self, lease: ChatLease) -> Leftover | None:
        stamp, left = self._by_chat.pop(lease.chat_id, (None, None))
        return left if left and stamp == lease.stamp and self._is_fresh(left) else None

    def forget_old(self) -> None:
        """Another copy has had their next round."""
        self._by_chat = {chat: kept for chat, kept in self._by_chat.items() if self._is_fresh(kept[1])}

    def _is_fresh(self, left: Leftover) -> bool:
        return left.read_at <= self._clock.now() <= left.read_at + _KEPT_FOR
