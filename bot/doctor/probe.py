"""Makes the doctor's calls to one chat, at a pace that only a minute's budget can refuse."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median_low
from typing import TypeVar

from aiogram.exceptions import TelegramRetryAfter

from bot.clock import Clock

T = TypeVar("T")

_GAP = timedelta(seconds=1.05)
_WINDOW = timedelta(seconds=61)
_ATTEMPTS = 3
_HELD_BACK = timedelta(seconds=0.9)
"""Telegram sleeps out a short flood wait, of a second or more, in place of refusing the call."""


@dataclass(frozen=True)
class Burst:
    accepted: int
    refused: bool
    """Whether a 429 ended it, or a call that was held back, rather than its own limit."""
    held_back: bool = False


class Probe:
    def __init__(self, clock: Clock, say: Callable[[str], None]) -> None:
        self._clock = clock
        self._say = say
        self._last_call = self._last_answer = self._blocked_until = clock.now() - _WINDOW
        self._durations: list[timedelta] = []

    async def burst(
        self, call: Callable[[], Awaitable[object]], most: int, until: datetime | None = None
    ) -> Burst:
        """Repeats a call until the first sign of the limit. Going on would earn the chat a longer pause."""
        for accepted in range(most):
            try:
                await self._paced(call)
            except TelegramRetryAfter:
                return Burst(accepted, refused=True)
            if self._durations[-1] >= median_low(self._durations) + _HELD_BACK:
                return Burst(accepted, refused=True, held_back=True)
            if until is not None and self._last_answer >= until:
                return Burst(accepted, refused=False)
        return Burst(most, refused=False)

    async def patiently(self, call: Callable[[], Awaitable[T]]) -> T:
        """Makes a call that has to get through, waiting as long as Telegram asks."""
        attempts = 0
        while True:
            await self._wait_aloud(self._blocked_until)
            try:
                return await self._paced(call)
            except TelegramRetryAfter:
                if (attempts := attempts + 1) == _ATTEMPTS:
                    raise

    async def rest(self) -> None:
        """Returns once the chat's budget is whole again."""
        await self._wait_aloud(
            max(self._last_call + _WINDOW, self._last_answer + _WINDOW, self._blocked_until)
        )

    async def _paced(self, call: Callable[[], Awaitable[T]]) -> T:
        await sleep_until(self._clock, self._last_call + _GAP)
        began = self._last_call = self._clock.now()
        try:
            result = await call()
        except TelegramRetryAfter as refusal:
            asked = self._clock.now() + timedelta(seconds=refusal.retry_after)
            self._blocked_until = max(self._blocked_until, asked)
            raise
        self._last_answer = self._clock.now()
        self._durations.append(self._last_answer - began)
        return result

    async def _wait_aloud(self, until: datetime) -> None:
        if (seconds := (until - self._clock.now()).total_seconds()) > 0:
            self._say(f"Waiting {seconds:.0f} s for the chat's budget.")
            await sleep_until(self._clock, until)


async def sleep_until(clock: Clock, until: datetime) -> None:
    if until > clock.now():
        await clock.wait(asyncio.Event(), until)
