"""A unit of work: one transaction, one moment, and the workers to wake afterwards."""

from collections.abc import Callable, Collection
from datetime import datetime
from enum import StrEnum
from functools import partial

import structlog
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.clock import Clock
from bot.match.table import Table
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.services.changes import Changes, Herald
from bot.storage import changes, queues, unreadable
from bot.storage.pool import Pool
from bot.storage.transaction import Transaction
from bot.storage.unreadable import UnreadableTable
from bot.troubles import Troubles

log = structlog.get_logger()


class Duty(StrEnum):
    """The kinds of work that fall due."""

    DELIVERY = "delivery"
    TIMERS = "timers"
    REVIEWS = "reviews"
    PARS = "pars"


class Workshop:
    """Hands out units of work."""

    def __init__(self, engine: AsyncEngine | Pool, clock: Clock, timing: Timing, metrics: Metrics) -> None:
        self.clock, self.timing, self.metrics = clock, timing, metrics
        self.troubles = Troubles(clock)
        self.wakers: dict[Duty, Callable[[datetime], None]] = {}
        self.herald: Herald | None = None
        """Only when there is an app to tell."""
        self._engine = engine

    def begin(self) -> "Work":
        """Nothing is kept unless the work is committed."""
        return Work(self._engine, self)

    def autocommit(self) -> "Work":
        """Each statement stands alone, which saves two round trips where that is enough."""
        return Work(self._engine, self, autocommit=True)


class Work(Transaction):
    def __init__(self, engine: AsyncEngine | Pool, workshop: Workshop, *, autocommit: bool = False) -> None:
        super().__init__(engine, autocommit=autocommit)
        self.now = workshop.clock.now()
        self.timing, self.metrics = workshop.timing, workshop.metrics
        self._workshop = workshop
        self._wakers, self._herald = workshop.wakers, workshop.herald
        self._changes = Changes({}, set())
        self._due: set[tuple[Duty, datetime]] = set()
        self._after_commit: list[Callable[[], None]] = []

    async def __aexit__(self, *raised: object) -> None:
        """Whatever work meets a table that cannot be read sets it aside, so that a second try can succeed."""
        await self.rollback()
        if isinstance(error := raised[1], UnreadableTable):
            async with self._workshop.begin() as work:
                if chat_ids := await unreadable.set_aside(work, error.match_id, work.now):
                    await work.wake_chats(chat_ids)
                    work.announce(error.match_id)
                    await work.commit()
                    cause = repr(error.__cause__)
                    log.error("A table cannot be read, and is set aside", match=error.match_id, cause=cause)

    def expect(self, duty: Duty, at: datetime) -> None:
        """Tells this copy's worker of a due time once the locks are released, to spare it a sweep's wait."""
        self._due.add((duty, at))

    def after_commit(self, action: Callable[[], None]) -> None:
        self._after_commit.append(action)

    def announce(self, match_id: int, table: Table | None = None) -> None:
        """Open apps are told after the commit. Pass the table only if it is all that has changed."""
        self._changes.tables[match_id] = None if match_id in self._changes.tables else table

    def announce_forgotten(self, player_id: int) -> None:
        self._changes.forgotten.add(player_id)

    async def wake_chats(self, chat_ids: Collection[int]) -> None:
        await queues.wake_chats(self, chat_ids, self.now)
        self.expect(Duty.DELIVERY, self.now)

    async def commit(self) -> None:
        actions, self._after_commit = self._after_commit, []
        if self._herald is not None and any(self._changes):
            await changes.notify(self, self._herald.words_for(self._changes))
            actions.append(partial(self._herald.tell, self._changes))
        await super().commit()
        for action in actions:
            action()

    async def rollback(self) -> None:
        await super().rollback()
        self._after_commit.clear()
        self._changes = Changes({}, set())
        while self._due:
            duty, at = self._due.pop()
            if waker := self._wakers.get(duty):
                waker(at)
