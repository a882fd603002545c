"""The way in: an update is stored before it is confirmed, and then handled once, in its chat's order."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Set
from datetime import datetime
from typing import Any, NamedTuple

from bot.screens.history.buttons import HISTORY_PREFIX
from bot.services.work import Workshop
from bot.storage import inbox
from bot.worker import Chore, log_failure

MOST_IN_HAND = 200
"""Past this, updates wait in Postgres rather than in memory, where any copy may take them."""

RawUpdate = dict[str, Any]


class Arrival(NamedTuple):
    update_id: int
    body: RawUpdate
    received_at: datetime


def is_update(body: object) -> bool:
    return isinstance(body, dict) and type(body.get("update_id")) is int and 0 <= body["update_id"] < 2**63


class Inbox:
    def __init__(self, workshop: Workshop, handle: Callable[[Arrival], Awaitable[None]]) -> None:
        self._workshop, self._handle = workshop, handle
        self.sweep = Chore("inbox", self._take_waiting, workshop.clock, workshop.timing.sweep)
        self._in_hand: set[int] = set()
        self._queues: dict[object, deque[Arrival]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._overflowing = False
        self._just_started = True
        self._stopping = False

    @property
    def busy(self) -> bool:
        return bool(self._in_hand)

    @property
    def jobs(self) -> Set[asyncio.Task[None]]:
        return self._tasks

    @property
    def keeps_up(self) -> bool:
        return not self._overflowing

    async def accept(self, updates: Iterable[RawUpdate]) -> None:
        """Returns once the updates are safely stored. Raises if they are not."""
        bodies = {body["update_id"]: body for body in updates}
        self._overflowing |= len(self._in_hand) >= MOST_IN_HAND
        leaves_them = self._overflowing or self._stopping or self._just_started
        async with self._workshop.autocommit() as work:
            due_at = work.now if leaves_them else work.now + work.timing.lease
            new = await inbox.store(
                work, {key: json.dumps(body) for key, body in bodies.items()}, work.now, due_at
            )
        if leaves_them:
            self._take_more_if_room()
        else:
            self._take(Arrival(key, body, work.now) for key, body in bodies.items() if key in new)

    async def finish(self) -> None:
        """Handles what is in hand. Whatever is cut short stays in Postgres."""
        self._stopping = True
        await asyncio.gather(*self._tasks)

    def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _take_waiting(self) -> None:
        room = MOST_IN_HAND - len(self._in_hand)
        if room <= 0 or self._stopping:
            return
        async with self._workshop.autocommit() as work:
            until = work.now + work.timing.lease
            # What a killed predecessor held comes before anything new. Taking a live copy's does no harm.
            rows = await inbox.claim(work, until if self._just_started else work.now, until, room)
        self._just_started, self._overflowing = False, len(rows) == room
        self._take(Arrival(update_id, json.loads(payload), at) for update_id, payload, at in rows)

    def _take(self, arrivals: Iterable[Arrival]) -> None:
        for arrival in arrivals:
            if arrival.update_id in self._in_hand:
                continue
            self._in_hand.add(arrival.update_id)
            line = _line_of(arrival)
            if line not in self._queues:
                self._queues[line] = deque()
                task = asyncio.create_task(self._work_through(line))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
            self._queues[line].append(arrival)

    async def _work_through(self, line: object) -> None:
        queue = self._queues[line]
        while queue:
            arrival = queue.popleft()
            try:
                await self._handle(arrival)
            except Exception as error:
                log_failure("inbox", error)
            self._in_hand.discard(arrival.update_id)
            if self._overflowing:
                self._take_more_if_room()
        del self._queues[line]

    def _take_more_if_room(self) -> None:
        if len(self._in_hand) <= MOST_IN_HAND // 2:
            self.sweep.wake()


def _line_of(arrival: Arrival) -> object:
    """The chat, read without parsing, since the update may be anything."""
    for event in arrival.body.values():
        try:
            chat = int(event.get("message", event)["chat"]["id"])
            # A picture or a file takes a while, so someone who browses their history has a line of their own.
            return (
                (chat, int(event["from"]["id"])) if event.get("data", "").startswith(HISTORY_PREFIX) else chat
            )
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            continue
    return None
