"""The queue of updates that the bot has not confirmed yet, and long polling on it."""

import asyncio
import contextlib
import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice

from bot.sandbox.errors import ApiError, conflict
from bot.sandbox.wire import Json

_TAP_LIFE = timedelta(seconds=150)
_MESSAGE_LIFE = timedelta(hours=24)
_ONLY_ON_REQUEST = ("chat_member", "message_reaction", "message_reaction_count")
_OTHER_POLLER = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False, slots=True)
class Pending:
    update: Json
    expires: datetime
    # Updates in one lane reach a webhook in order; lanes run side by side.
    lane: str
    # False while an old id waits to be fetched, so that the bot's offset does not swallow it.
    confirmable: bool = True


class UpdateQueue:
    def __init__(self, now: Callable[[], datetime], first_id: int) -> None:
        self.next_id = first_id
        self.allowed: list[str] = []
        self.newest: Json = {}
        self.repeat_rate = 0.0
        self.random = random.Random(0)
        self.on_queued: Callable[[Pending], None] | None = None
        self._now = now
        self._highest_id = first_id - 1
        self._pending: dict[Pending, None] = {}
        self._poller: asyncio.Future[ApiError | None] | None = None

    def push(self, body: Json, lane: str = "") -> Json:
        """Number an update, and queue it unless the bot has opted out of its kind."""
        self.newest = update = {"update_id": self.next_id, **body}
        self.next_id += 1
        kind = next(iter(body), "")
        if kind in self.allowed if self.allowed else kind not in _ONLY_ON_REQUEST:
            self.enqueue(update, lane)
        return update

    def enqueue(self, update: Json, lane: str = "") -> None:
        life = _TAP_LIFE if "callback_query" in update else _MESSAGE_LIFE
        number = update["update_id"]
        entry = Pending(update, self._now() + life, lane or str(number), number > self._highest_id)
        self._highest_id = max(self._highest_id, number)
        self._pending[entry] = None
        self.end_poll()
        if self.on_queued:
            self.on_queued(entry)

    def waiting(self) -> list[Pending]:
        return [entry for entry in list(self._pending) if self.holds(entry)]

    def holds(self, entry: Pending) -> bool:
        """Whether the update still waits. One that has waited too long is dropped."""
        if entry.expires < self._now():
            self._pending.pop(entry, None)
        return entry in self._pending

    def confirm(self, entry: Pending) -> None:
        self._pending.pop(entry, None)
        if self.repeat_rate and self.random.random() < self.repeat_rate:
            self.enqueue(entry.update)

    def clear(self) -> None:
        self._pending.clear()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poller and not self._poller.done():
            self._poller.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.end_poll(conflict(_OTHER_POLLER))
        if offset < 0:
            passed = list(self._pending)[:offset]
        else:
            passed = [e for e in self._pending if e.confirmable and e.update["update_id"] < offset]
        for entry in passed:
            self.confirm(entry)
        if seconds > 0 and not self._fetch(1):
            self._poller = poller = asyncio.get_running_loop().create_future()
            with contextlib.suppress(TimeoutError):
                if error := await asyncio.wait_for(poller, seconds):
                    raise error
        batch = self._fetch(limit)
        for entry in batch:
            entry.confirmable = True
        return sorted((entry.update for entry in batch), key=lambda update: update["update_id"])

    def _fetch(self, limit: int) -> list[Pending]:
        return list(islice(filter(self.holds, list(self._pending)), limit))
