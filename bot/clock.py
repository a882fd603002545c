"""The one source of time, injected so that tests and benchmarks can move it by hand."""

import asyncio
import contextlib
from datetime import UTC, datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """The current time, in UTC."""

    async def wait(self, event: asyncio.Event, until: datetime) -> None:
        """Returns once the event is set or the time has come."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    async def wait(self, event: asyncio.Event, until: datetime) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout((until - self.now()).total_seconds()):
                await event.wait()
