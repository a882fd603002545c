"""The connections that a running copy keeps. When the server allows fewer, work waits for those it has.

They stay checked out of SQLAlchemy's pool, whose bookkeeping costs more than the statements of a move.
"""

import asyncio
import contextlib
import time
from collections import deque
from dataclasses import dataclass
from typing import Self

import structlog
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.catalog import RawConnection

_AT_ONCE = 2
"""So many are opened as soon as they are wanted. A further one is, only if work has waited for it."""
_LONGEST_WAIT_SECONDS = 30
_SPARE_SECONDS = 60
"""One that nobody has needed for this long is closed, which leaves room for other copies and commands."""
_REST_SECONDS = 5

log = structlog.get_logger()


@dataclass(slots=True, eq=False)
class Link:
    """One connection, as SQLAlchemy and as the driver know it. Neither begins a transaction by itself."""

    connection: AsyncConnection
    driver: RawConnection
    idle_since: float = 0
    is_stale: bool = False

    @classmethod
    async def open(cls, engine: AsyncEngine) -> Self:
        connection = await engine.execution_options(isolation_level="AUTOCOMMIT").connect()
        driver = (await connection.get_raw_connection()).driver_connection
        assert driver is not None
        return cls(connection, driver)

    @property
    def is_sound(self) -> bool:
        return not (self.is_stale or self.driver.is_closed() or self.connection.invalidated)

    async def destroy(self) -> None:
        self.driver.terminate()
        await self.connection.invalidate()
        await self.connection.close()


class Pool:
    def __init__(self, engine: AsyncEngine, most: int, setup: str) -> None:
        """`setup` is run on each new connection."""
        self.engine, self._most, self._setup = engine, most, setup
        self.patience_seconds = 0.02
        self._links: set[Link] = set()
        self._idle: deque[Link] = deque()
        self._waiters: deque[asyncio.Future[Link]] = deque()
        self._growing: asyncio.Task[None] | None = None
        self._closing: set[asyncio.Task[None]] = set()
        self._emptied = asyncio.Event()
        self._rests_until = 0.0
        self._has_told_of_refusal = False

    async def take(self) -> Link:
        while self._idle:
            if (link := self._idle.pop()).is_sound:
                return link
            self._drop(link)
        waiter: asyncio.Future[Link] = asyncio.get_running_loop().create_future()
        self._waiters.append(waiter)
        self._grow()
        try:
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                return await waiter
        except BaseException as error:
            if waiter in self._waiters:
                self._waiters.remove(waiter)
            elif not waiter.cancelled() and waiter.exception() is None:
                self._offer(waiter.result())
            if isinstance(error, TimeoutError):
                raise exc.TimeoutError("no connection to the database came free") from None
            raise

    async def give_back(self, link: Link) -> None:
        self._offer(link)

    def renew(self) -> None:
        """Replaces every connection, each once it is free."""
        for link in self._links:
            link.is_stale = True

    def make_room(self) -> None:
        """Gives up a connection, unless it is the last, for one that the server has just refused."""
        self._rests_until = time.monotonic() + _REST_SECONDS
        sound = [link for link in self._links if link.is_sound]
        if len(sound) > 1 and self._idle:
            self._drop(self._idle.popleft())
        elif len(sound) > 1:
            sound[0].is_stale = True

    async def close(self) -> None:
        if self._growing is not None:
            self._growing.cancel()
            await asyncio.gather(self._growing, return_exceptions=True)
        self.renew()
        while self._idle:
            self._drop(self._idle.pop())
        await asyncio.gather(*self._closing, return_exceptions=True)

    def _offer(self, link: Link) -> None:
        if not link.is_sound:
            self._drop(link)
            self._grow()
            return
        while self._waiters:
            if not (waiter := self._waiters.popleft()).done():
                waiter.set_result(link)
                return
        link.idle_since = time.monotonic()
        self._idle.append(link)
        if len(self._links) > _AT_ONCE and self._idle[0].idle_since < link.idle_since - _SPARE_SECONDS:
            self._drop(self._idle.popleft())

    def _drop(self, link: Link) -> None:
        self._links.discard(link)
        if not self._links:
            self._emptied.set()
        task = asyncio.create_task(link.destroy())
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)

    @property
    def _is_short(self) -> bool:
        return bool(self._waiters) and len(self._links) < self._most

    def _grow(self) -> None:
        if self._is_short and (self._growing is None or self._growing.done()):
            self._growing = asyncio.create_task(self._open_while_short())

    async def _open_while_short(self) -> None:
        while self._is_short:
            await self._hesitate()
            if not self._is_short:
                return
            try:
                link = await self._open()
            except Exception as error:
                self._refused(error)
            else:
                self._links.add(link)
                self._offer(link)

    async def _hesitate(self) -> None:
        patience = self.patience_seconds if len(self._links) >= _AT_ONCE else 0
        if self._links and (seconds := max(patience, self._rests_until - time.monotonic())):
            self._emptied.clear()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), seconds)

    async def _open(self) -> Link:
        link = await Link.open(self.engine)
        try:
            await link.driver.execute(self._setup)
        except BaseException:
            await link.destroy()
            raise
        return link

    def _refused(self, error: Exception) -> None:
        if not self._links:
            while self._waiters:
                if not (waiter := self._waiters.popleft()).done():
                    waiter.set_exception(error)
            return
        self._rests_until = time.monotonic() + _REST_SECONDS
        if not self._has_told_of_refusal:
            self._has_told_of_refusal = True
            log.warning(
                "The database allows no more connections, so work waits for those that are open",
                connections=len(self._links),
                cause=str(error.__cause__ or error),
            )


class Lender:
    """For a command that ends soon: a connection is borrowed from the engine, and left as it was."""

    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine

    async def take(self) -> Link:
        return await Link.open(self.engine)

    async def give_back(self, link: Link) -> None:
        await (link.connection.close() if link.is_sound else link.destroy())

    def renew(self) -> None:
        """The engine sees to that."""
