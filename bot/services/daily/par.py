"""The strong computer's play of a day's deals, for a person who has nobody else to be compared with."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.computer import Level
from bot.computer.thinker import Thinker
from bot.match.daily import Daily
from bot.services.daily import days
from bot.services.work import Duty, Work, Workshop
from bot.storage import attempts, dailies, queues
from bot.storage.models.daily import DailyRow
from bot.views.day import DAILY_DEALS, DAILY_SEAT, score_of

_HEAD_START = timedelta(minutes=3)
"""By then company may have come, and otherwise it is ready before the person has finished."""
_LEASE = timedelta(minutes=5)
"""Not renewed: a second copy would only find the same moves."""
_GIVEN_UP_AFTER = timedelta(days=1)


async def foresee(work: Work, daily: Daily) -> None:
    """When an attempt begins."""
    if await _is_one_alone(work, daily):
        await dailies.want_par(work, daily.day.id, work.now + _HEAD_START)


async def call_if_alone(work: Work, daily: Daily) -> None:
    """When an attempt ends."""
    if await _is_one_alone(work, daily):
        await dailies.want_par(work, daily.day.id, work.now)
        work.expect(Duty.PARS, work.now)


class Pars:
    def __init__(self, workshop: Workshop, thinker: Thinker) -> None:
        self._workshop, self._thinker = workshop, thinker

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        async with self._workshop.autocommit() as work:
            return await queues.due_times(work, DailyRow.par_due_at, until)

    async def claim(self, most: int) -> Sequence[int]:
        async with self._workshop.autocommit() as work:
            return await dailies.claim_pars(work, work.now, work.now + _LEASE, most)

    async def run(self, job: int) -> None:
        if (daily := await self._still_wanted(job)) is None:
            return
        deals = [daily.dealt(number) for number in range(1, DAILY_DEALS + 1)]
        moves = await self._thinker.play_through(deals, DAILY_SEAT, Level(daily.level), daily.computer_seed)
        results = (deal.apply_all(made).result for deal, made in zip(deals, moves, strict=True))
        async with self._workshop.begin() as work:
            await dailies.save_par(
                work, job, moves, [score_of(result.written) for result in results if result]
            )
            await days.redraw(work, daily)
            for attempt in await attempts.begun(work, [job]):
                if attempt.has_ended and attempt.match_id is not None:
                    work.announce(attempt.match_id)
            await work.commit()

    async def _still_wanted(self, daily_id: int) -> Daily | None:
        async with self._workshop.begin() as work:
            daily = (await dailies.by_id(work, [daily_id]))[daily_id]
            if await _is_one_alone(work, daily) and work.now < daily.day.ends_at + _GIVEN_UP_AFTER:
                return daily
            await dailies.save_par(work, daily_id, (), ())
            await work.commit()
            return None


async def _is_one_alone(work: Work, daily: Daily) -> bool:
    """Someone who ended with no deal finished is no company."""
    await dailies.lock(work, daily.day.id)
    return sum(attempt.scores != [] for attempt in await attempts.begun(work, [daily.day.id])) == 1
