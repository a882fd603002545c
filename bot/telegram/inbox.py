"""The way in: an update is stored before it is confirmed, and then handled once, in its chat's order."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Set
from functools import partial

from bot.services.work import Workshop
from bot.storage import inbox
from bot.telegram.lines import Arrival, Line, RawUpdate, line_of
from bot.worker import Chore

__all__ = ["MOST_IN_HAND", "Arrival", "Inbox", "RawUpdate", "is_update"]

MOST_IN_HAND = 200
"""Past this, updates wait in Postgres rather than in memory, where any copy may take them."""
_SHARE_OF_A_LEASE = 0.8
"""A dead copy's update is found only by a sweep, and its table must go on as soon as its chats do."""


def is_update(body: object) -> bool:
    return isinstance(body, dict) and type(body.get("update_id")) is int and 0 <= body["update_id"] < 2**63


class Inbox:
    def __init__(self, workshop: Workshop, handle: Callable[[Arrival], Awaitable[None]]) -> None:
        self._workshop, self._handle = workshop, handle
        self.troubles = workshop.troubles
        self.sweep = Chore("inbox", self._take_waiting, workshop.clock, workshop.timing.sweep)
        self._in_hand: set[int] = set()
        self._lines: dict[object, Line] = {}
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
        late = self._workshop.clock.now() - self._workshop.timing.sweep
        taps = (line.first_tap_at for line in self._lines.values())
        return not self._overflowing and not any(at is not None and at < late for at in taps)

    async def accept(self, updates: Iterable[RawUpdate]) -> None:
        """Returns once the updates are safely stored. Raises if they are not."""
        bodies = {body["update_id"]: body for body in updates}
        self._overflowing |= len(self._in_hand) >= MOST_IN_HAND
        leaves_them = self._overflowing or self._stopping or self._just_started
        async with self._workshop.autocommit() as work:
            due_at = work.now if leaves_them else work.now + _SHARE_OF_A_LEASE * work.timing.lease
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
        while self._lines:
            await asyncio.gather(*self._tasks)

    def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _take_waiting(self) -> None:
        room = MOST_IN_HAND - len(self._in_hand)
        if room <= 0 or self._stopping:
            return
        async with self._workshop.autocommit() as work:
            until = work.now + _SHARE_OF_A_LEASE * work.timing.lease
            # What a killed predecessor held comes before anything new. Taking a live copy's does no harm.
            rows = await inbox.claim(work, until if self._just_started else work.now, until, room)
        self._just_started, self._overflowing = False, len(rows) == room
        self._take(Arrival(update_id, _body_of(payload), at) for update_id, payload, at in rows)

    def _take(self, arrivals: Iterable[Arrival]) -> None:
        for arrival in arrivals:
            if arrival.update_id in self._in_hand:
                continue
            self._in_hand.add(arrival.update_id)
            key = line_of(arrival)
            self._lines.setdefault(key, Line()).add(arrival)
            self._advance(key)

    def _advance(self, key: object) -> None:
        line = self._lines[key]
        if (arrival := line.take_next()) is not None:
            step_aside = partial(self._step_aside, key, arrival.update_id)
            task = asyncio.create_task(self._see_to(key, arrival._replace(step_aside=step_aside)))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        elif line.is_empty:
            del self._lines[key]

    def _step_aside(self, key: object, update_id: int) -> None:
        self._lines[key].step_aside(update_id)
        self._advance(key)

    async def _see_to(self, key: object, arrival: Arrival) -> None:
        try:
            await self._handle(arrival)
        except Exception as error:
            self.troubles.failed("inbox", error)
        self._in_hand.discard(arrival.update_id)
        self._lines[key].done(arrival.update_id)
        self._advance(key)
        if self._overflowing:
            self._take_more_if_room()

    def _take_more_if_room(self) -> None:
        if len(self._in_hand) <= MOST_IN_HAND // 2:
            self.sweep.wake()


def _body_of(payload: str | None) -> RawUpdate:
    """One that is damaged becomes an empty one, which is skipped like any that cannot be parsed."""
    try:
        body = json.loads(payload or "")
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
