"""Notices that the clock has been stepped, and gets everything going again."""

from collections.abc import Callable
from datetime import timedelta

import structlog

from bot.clock import SLACK, Countdown, setting_of
from bot.services.upkeep import pulse_life
from bot.services.work import Duty, Work, Workshop
from bot.storage import pulse, step_back

BEHIND = "This machine's clock is behind that of another copy, so no turn runs out. Set both by NTP."
_SWEEPS_TO_AGREE = 3

log = structlog.get_logger()


class ClockSteps:
    """A copy feels a step of its own clock. One that it missed shows as a pulse from the future."""

    def __init__(self, workshop: Workshop, on_step_back: Callable[[], None]) -> None:
        self._workshop, self._clock, self._on_step_back = workshop, workshop.clock, on_step_back
        self.problem: str | None = None
        self._setting = setting_of(self._clock)
        self._lately_behind = Countdown(self._clock)
        self._second_pass: Countdown | None = None

    @property
    def is_pending(self) -> bool:
        """Whether there is a step that has not been followed yet."""
        return bool(self._own_step())

    async def follow(self) -> None:
        step, behind = self._own_step(), await self._behind_the_pulse()
        if behind or step < timedelta():
            await self._go_back(max(behind, -step))
        elif step:
            # A long step shows as missed beats too, but a short one would be taken from the players.
            async with self._workshop.autocommit() as work:
                await pulse.restart_waits(work, work.now)
        self._setting += step
        self._report(step, behind)
        if self._second_pass is not None and self._second_pass.is_over:
            await self._clear_up()

    def _own_step(self) -> timedelta:
        step = setting_of(self._clock) - self._setting
        return step if abs(step) >= SLACK else timedelta()

    async def _behind_the_pulse(self) -> timedelta:
        async with self._workshop.autocommit() as work:
            beaten_at = await pulse.last_beat(work, pulse_life(work.timing))
        behind = beaten_at - self._clock.now() if beaten_at else timedelta()
        return behind if behind > 2 * SLACK else timedelta()

    async def _go_back(self, step: timedelta) -> None:
        async with self._workshop.begin() as work:
            await pulse.move_back(work, work.now, step, pulse_life(work.timing))
            await pulse.restart_waits(work, work.now)
            await step_back.move_waiting_work(work, work.now, step)
            await _make_all_due(work)
            await work.commit()
        self._second_pass = self._second_pass or Countdown(self._clock, work.timing.lease)
        if self.problem is None:
            self._on_step_back()

    async def _clear_up(self) -> None:
        """For work that was under way at the step. By now a live copy has renewed or given back its lease."""
        async with self._workshop.begin() as work:
            await step_back.end_leases(work, work.now, work.now + work.timing.lease + SLACK)
            await _make_all_due(work)
            await work.commit()
        self._second_pass = None

    def _report(self, step: timedelta, behind: timedelta) -> None:
        is_again = not self._lately_behind.is_over
        if behind:
            self._lately_behind = Countdown(self._clock, _SWEEPS_TO_AGREE * self._workshop.timing.sweep)
        if step or (behind and not is_again):
            log.warning("The clock has been stepped", seconds=round((step or -behind).total_seconds()))
        elif behind and self.problem is None:
            self.problem = BEHIND
            log.error(BEHIND, seconds=round(behind.total_seconds()))
        elif self.problem is not None and not is_again:
            self.problem = None
            log.info("The copies' clocks agree again")


async def _make_all_due(work: Work) -> None:
    await step_back.make_all_due(work, work.now)
    for duty in Duty:
        work.expect(duty, work.now)
