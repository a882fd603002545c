"""Calls that take time: their sleep, and their going on after the caller has hung up."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

Wait = Callable[[asyncio.Event, datetime], Awaitable[None]]
"""Returns once the event is set or the injected clock has reached the time."""


class Delays:
    def __init__(self, now: Callable[[], datetime], wait: Wait | None) -> None:
        self._now, self._wait = now, wait
        self._open: set[asyncio.Task[object]] = set()
        self._awaited: set[asyncio.Task[object]] = set()
        self._asleep: set[asyncio.Task[object] | None] = set()

    @property
    def sleeping_calls(self) -> int:
        return len(self._asleep & self._awaited)

    async def see_through(self, serving: Coroutine[Any, Any, object]) -> object:
        """Telegram does not notice that a caller has gone."""
        task = asyncio.create_task(serving)
        self._open.add(task)
        task.add_done_callback(self._open.discard)
        self._awaited.add(task)
        try:
            return await asyncio.shield(task)
        finally:
            self._awaited.discard(task)

    async def sleep(self, seconds: float, *, real_time: bool = False) -> None:
        if real_time or self._wait is None:
            await asyncio.sleep(seconds)
            return
        task = asyncio.current_task()
        self._asleep.add(task)
        try:
            await self._wait(asyncio.Event(), self._now() + timedelta(seconds=seconds))
        finally:
            self._asleep.discard(task)

    async def close(self) -> None:
        for task in self._open:
            task.cancel()
        await asyncio.gather(*self._open, return_exceptions=True)
