"""The loops that run in the background: claiming due work from Postgres, and regular chores."""

import asyncio
import heapq
from collections.abc import Awaitable, Callable, Sequence, Set
from datetime import datetime, timedelta
from typing import Generic, Protocol, TypeVar

import structlog

from bot.clock import Clock, Countdown
from bot.storage.database import is_outage

Job = TypeVar("Job")

_OVERDUE = timedelta(seconds=30)

log = structlog.get_logger()


class Queue(Protocol[Job]):
    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        """The due times up to then, whichever copy set them."""

    async def claim(self, most: int) -> Sequence[Job]:
        """Takes due jobs for a lease. One that is not finished in time falls due again."""

    async def run(self, job: Job) -> None: ...


class Worker(Generic[Job]):
    """Asks the database for due times once a sweep, and is told of nearer ones by its own copy.

    So an idle bot makes the same few queries however many tables it has, and what a dead copy left is
    found by the next sweep of any other.
    """

    def __init__(self, name: str, queue: Queue[Job], clock: Clock, sweep: timedelta, slots: int) -> None:
        self.name = name
        self.on_failure: Callable[[str, Exception], None] = log_failure
        self._queue, self._clock, self._sweep, self._slots = queue, clock, sweep, slots
        self._due: list[datetime] = []
        self.gathering = timedelta()
        """For this long after a claim, work that was planned ahead waits for the next, to share its cost."""
        self._gathered: Countdown | None = None
        self._next_sweep = Countdown(clock)
        self._nudge = asyncio.Event()
        self._running: set[asyncio.Task[None]] = set()
        self._querying = False
        self._stopping = False

    @property
    def busy(self) -> bool:
        return bool(self._running) or self.looking

    @property
    def looking(self) -> bool:
        """Whether it is asking for work, or is about to."""
        return self._querying or self._next_look() <= self._clock.now()

    @property
    def jobs(self) -> Set[asyncio.Task[None]]:
        return self._running

    @property
    def healthy(self) -> bool:
        return self._clock.now() < self._next_sweep.end + _OVERDUE

    def wake(self, at: datetime) -> None:
        if at <= self._clock.now():
            self._gathered = None
            self._nudge.set()
        elif at > self._next_sweep.end:
            return
        elif not self._due or at < self._due[0]:
            self._nudge.set()
        heapq.heappush(self._due, at)

    def stop(self) -> None:
        """`run` returns once the jobs in hand are finished."""
        self._stopping = True
        self._nudge.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as jobs:
            while not self._stopping:
                self._nudge.clear()
                if self._next_look() > self._clock.now():
                    await self._clock.wait(self._nudge, self._next_look())
                    continue
                for job in await self._look():
                    task = jobs.create_task(self._run(job))
                    self._running.add(task)
                    task.add_done_callback(self._finished)

    def _next_look(self) -> datetime:
        has_room, sweep_at = len(self._running) < self._slots, self._next_sweep.end
        if not (self._due and has_room):
            return sweep_at
        return min(max(self._due[0], self._gathered.end) if self._gathered else self._due[0], sweep_at)

    async def _look(self) -> Sequence[Job]:
        now = self._clock.now()
        self._querying = True
        try:
            if self._next_sweep.is_over:
                self._next_sweep = Countdown(self._clock, self._sweep)
                for at in set(await self._queue.upcoming(self._next_sweep.end)):
                    self.wake(at)
                return ()
            while self._due and self._due[0] <= now:
                heapq.heappop(self._due)
            self._gathered = Countdown(self._clock, self.gathering) if self.gathering else None
            room = self._slots - len(self._running)
            claimed = await self._queue.claim(room)
            if len(claimed) == room:
                self.wake(now)
            return claimed
        except Exception as error:
            self.on_failure(self.name, error)
            return ()
        finally:
            self._querying = False

    async def _run(self, job: Job) -> None:
        try:
            await self._queue.run(job)
        except Exception as error:
            self.on_failure(self.name, error)

    def _finished(self, task: asyncio.Task[None]) -> None:
        if len(self._running) == self._slots:
            self._nudge.set()
        self._running.discard(task)


class Chore:
    """Runs at the start, and then once in each interval."""

    def __init__(
        self, name: str, do: Callable[[], Awaitable[None]], clock: Clock, interval: timedelta
    ) -> None:
        self.name = name
        self.on_failure: Callable[[str, Exception], None] = log_failure
        self._do, self._clock, self._interval = do, clock, interval
        self._next = Countdown(clock)
        self._nudge = asyncio.Event()
        self._doing: asyncio.Task[None] | None = None
        self._stopping = False

    @property
    def busy(self) -> bool:
        return self._doing is not None or self.looking

    @property
    def looking(self) -> bool:
        return self._doing is None and self._next.is_over

    @property
    def jobs(self) -> Set[asyncio.Task[None]]:
        return set() if self._doing is None else {self._doing}

    @property
    def healthy(self) -> bool:
        return self._clock.now() < self._next.end + _OVERDUE

    def wake(self) -> None:
        self._next = Countdown(self._clock)
        self._nudge.set()

    def stop(self) -> None:
        self._stopping = True
        self._nudge.set()

    async def run(self) -> None:
        while not self._stopping:
            self._nudge.clear()
            if not self._next.is_over:
                await self._clock.wait(self._nudge, self._next.end)
                continue
            self._next, self._doing = Countdown(self._clock, self._interval), asyncio.current_task()
            try:
                await self._do()
            except Exception as error:
                self.on_failure(self.name, error)
            self._doing = None


def log_failure(part: str, error: Exception) -> None:
    if is_outage(error):
        log.warning("The database is unavailable; this will be tried again", part=part)
    else:
        log.error("Unexpected error", part=part, exc_info=error)
