"""Notices that the clock has been stepped, and gets everything going again."""

from collections.abc import Callable
from datetime import datetime, timedelta

import structlog

from bot.clock import SLACK, Countdown, setting_of
from bot.services.upkeep import pulse_life
from bot.services.work import Duty, Work, Workshop
from bot.storage import pulse, step_back

_DISAGREE = "This copy's clock disagrees with another copy's, so turns may not run out. Set both by NTP."
_SWEEPS_TO_AGREE = 3

log = structlog.get_logger()


class ClockSteps:
    """A copy feels a step of its own clock. One that it missed shows as a pulse from the future."""

    def __init__(self, workshop: Workshop, on_step_back: Callable[[], None]) -> None:
        self._workshop, self._clock, self._on_step_back = workshop, workshop.clock, on_step_back
        self.problem: str | None = None
        self._setting = setting_of(self._clock)
        self._lately_off = Countdown(self._clock)
        self._looked_at = self._clock.now()
        self._beaten_at: datetime | None = None
        self._second_pass: Countdown | None = None

    @property
    def is_pending(self) -> bool:
        """Whether there is a step that has not been followed yet."""
        return bool(self._own_step())

    async def follow(self) -> None:
        lead = await self._lead_over_the_pulse()
        step = self._own_step()
        if (back := -min(step, lead)) > timedelta():
            await self._go_back(back)
        elif step:
            # A long step shows as missed beats too, but a short one would be taken from the players.
            async with self._workshop.autocommit() as work:
                await pulse.restart_waits(work, work.now)
        self._setting += step
        self._report(step, lead)
        if self._second_pass is not None and self._second_pass.is_over:
            await self._clear_up()

    def _own_step(self) -> timedelta:
        step = setting_of(self._clock) - self._setting
        return step if abs(step) >= SLACK else timedelta()

    async def _lead_over_the_pulse(self) -> timedelta:
        """Negative when this clock is behind, and zero unless the two clearly differ."""
        life, began = pulse_life(self._workshop.timing), self._clock.now()
        async with self._workshop.autocommit() as work:
            beaten_at = await pulse.last_beat(work, life)
        is_new = self._beaten_at not in (None, beaten_at)
        last_look, self._looked_at, self._beaten_at = self._looked_at, began, beaten_at
        if beaten_at is None:
            return timedelta()
        lead = self._clock.now() - beaten_at
        # A beat that was not there at the last look cannot be much older than that look.
        return lead if lead < -2 * SLACK or (is_new and beaten_at < last_look - life) else timedelta()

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

    def _report(self, step: timedelta, lead: timedelta) -> None:
        is_again = not self._lately_off.is_over
        if lead:
            self._lately_off = Countdown(self._clock, _SWEEPS_TO_AGREE * self._workshop.timing.sweep)
        if step or (lead and not is_again):
            log.warning("The clock has been stepped", seconds=round((step or lead).total_seconds()))
        elif lead and self.problem is None:
            self.problem = _DISAGREE
            log.error(_DISAGREE, seconds_ahead=round(lead.total_seconds()))
        elif self.problem is not None and not is_again:
            self.problem = None
            log.info("The copies' clocks agree again")


async def _make_all_due(work: Work) -> None:
    await step_back.make_all_due(work, work.now)
    for duty in Duty:
        work.expect(duty, work.now)
