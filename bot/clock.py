"""The one source of time, injected so that tests and benchmarks can move it by hand."""

import asyncio
import contextlib
import time
from datetime import UTC, datetime, timedelta
from typing import Protocol

SLACK = timedelta(seconds=1)
"""Less than this is no step of the clock, and no disagreement between copies."""
_TICK_SECONDS = 0.001
"""uvloop counts in these, and a caller who is woken within the last one would spin until its end."""


class Clock(Protocol):
    def now(self) -> datetime:
        """The current time, in UTC."""

    async def wait(self, event: asyncio.Event, until: datetime) -> None:
        """Returns once the event is set or the time has come."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def setting(self) -> timedelta:
        return timedelta(seconds=time.time() - time.monotonic())

    async def wait(self, event: asyncio.Event, until: datetime) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout((until - self.now()).total_seconds() + _TICK_SECONDS):
                await event.wait()


def setting_of(clock: Clock) -> timedelta:
    """Changes by as much as the clock is stepped, and not as time passes. A clock need not know of it."""
    setting: timedelta = getattr(clock, "setting", timedelta)()
    return setting


class Countdown:
    """A span from now, which a step of the clock neither shortens nor lengthens."""

    def __init__(self, clock: Clock, span: timedelta = timedelta()) -> None:
        self._clock, self._span = clock, span
        self._end, self._setting = clock.now() + span, setting_of(clock)

    @property
    def end(self) -> datetime:
        """By the clock as it is now set."""
        step = setting_of(self._clock) - self._setting
        if abs(step) >= SLACK:
            self._end, self._setting = self._end + step, self._setting + step
        if self._end > (now := self._clock.now()) + self._span + SLACK:
            self._end = now  # The clock has stepped back without knowing it.
        return self._end

    @property
    def is_over(self) -> bool:
        return self.end <= self._clock.now()
