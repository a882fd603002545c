"""Regular chores: recording that the bot is up, and clearing away what is spent."""

from collections.abc import Callable
from datetime import datetime, timedelta

import structlog

from bot.match.timing import QUEUE_LIFE, Timing
from bot.services.work import Workshop
from bot.storage import attempts, inbox, notices, pulse, stalls, waiters

CLEAN_UP_EVERY = timedelta(minutes=10)
REMEMBER_UPDATES = timedelta(hours=25)
"""Telegram may repeat an update for a day."""
_SWEEPS_TO_MISS = 2.5

log = structlog.get_logger()


def pulse_life(timing: Timing) -> timedelta:
    return _SWEEPS_TO_MISS * timing.sweep


class Pulse:
    """Beats only while taps get through to the tables, so that any other time counts as downtime."""

    def __init__(self, workshop: Workshop, hears_players: Callable[[], bool]) -> None:
        self._workshop, self._hears_players = workshop, hears_players
        self._until: datetime | None = None

    async def restart(self) -> None:
        """A restart is downtime, even one too quick to miss a beat."""
        await self._record(resumed=True)

    def forget(self) -> None:
        """After a step back, when this copy's last beat lies in the future."""
        self._until = None

    async def beat(self) -> None:
        if self._hears_players():
            await self._record(resumed=False)

    async def _record(self, *, resumed: bool) -> None:
        async with self._workshop.autocommit() as work:
            until = work.now + pulse_life(work.timing)
            await pulse.beat(work, work.now, until, resumed=resumed, own_until=self._until)
        self._until = until


async def end_stalls(workshop: Workshop) -> None:
    async with workshop.autocommit() as work:
        if ended := await stalls.end_silent(work):
            log.warning("A copy has frozen in a transaction, which is rolled back", transactions=ended)


async def clean_up(workshop: Workshop) -> None:
    async with workshop.autocommit() as work:
        await inbox.remove_handled(work, work.now - REMEMBER_UPDATES)
        await notices.remove_expired(work, work.now)
        await waiters.remove_old(work, work.now - QUEUE_LIFE)
        await attempts.remove_old_marks(work, work.now)
