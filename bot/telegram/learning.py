"""Finding out what Telegram does not document: which calls spend a group's budget.

One group at a time tries out separate budgets in the middle of a match, with calls that it wants anyway. If a
minute takes clearly more than a shared budget would, they are separate. A refusal or a slow answer says not.
"""

from dataclasses import replace
from datetime import timedelta

import structlog

from bot.storage import findings
from bot.storage.findings import Known, Question
from bot.telegram.budget import USUAL_CALLS, Allowance, Budget, Cost, Want
from bot.telegram.memory import Memory, to_millis
from bot.telegram.visit import Visit

AFTER_A_REFUSAL = timedelta(days=14)
AFTER_A_SLOW_ANSWER = timedelta(days=2)
_AFTER_NO_ANSWER = timedelta(minutes=2)
_TRIAL = 180_000
_CALLS_TO_BEGIN, _CALLS_TO_PROVE = 12, 26
_SPREAD_TO_BEGIN = 55_000
"""A refusal lasts until the oldest call is a minute old, so a trial waits until that would be soon."""
_SLOW = 900
"""Milliseconds over the quickest call. The server sleeps out a flood wait in whole seconds."""
_SLOW_ANSWERS_TO_UNLEARN = 3
_DRIFT = 10
_ALONE_FOR = 30 * 60_000
"""A refusal would stop every table, so a trial waits until its group has had just one for this long."""

log = structlog.get_logger()


def allowance_in_force(configured: Allowance, known: Known, memory: Memory, now: int) -> Allowance:
    is_separate = configured.separate_ephemerals or (
        configured.learns and (known.ephemerals_separate or now < memory.trial_until)
    )
    return replace(configured, separate_ephemerals=is_separate, separate_deletes=not known.deletes_share)


class Learning:
    def __init__(self, visit: Visit, configured: Allowance) -> None:
        self._visit, self._memory, self._configured = visit, visit.memory, configured
        self._known = visit.lease.known
        self._limit = max(configured.group_calls, USUAL_CALLS)

    async def prepare(self) -> None:
        """Begins or ends this group's trial, if it is time."""
        now, memory = self._now, self._memory
        may_go_on = self._budget.carries_panels and not self._budget.shares.are_contested
        if memory.trial_until and (memory.trial_until <= now or not may_go_on):
            # Long after its end, the finding may be another group's.
            is_recent, memory.trial_until = now < memory.trial_until + _TRIAL, 0
            if is_recent and not self._known.ephemerals_separate:
                await self._conclude(None, _AFTER_NO_ANSWER)
        elif self._is_a_good_moment():
            async with self._visit.workshop.autocommit() as work:
                if await findings.claim_look(work, Question.EPHEMERALS, work.now, work.now + AFTER_A_REFUSAL):
                    memory.trial_until = now + _TRIAL
        self._apply()

    async def answered(self, want: Want, took: int) -> None:
        memory, budget, now = self._memory, self._budget, self._now
        # What someone asked for may be a picture, which is slow by itself.
        is_telling = want.cost is Cost.MESSAGE and want.asker is None and not self._visit.private
        if not (self._configured.learns and is_telling):
            return
        memory.quickest = min(took, memory.quickest + _DRIFT) if memory.quickest else took
        if not (budget.is_separate(now) and budget.carries_panels):
            return
        calls, on_trial = len(budget.last_minute(now)), now < memory.trial_until
        is_held_up = took >= memory.quickest + _SLOW and (on_trial or calls >= self._limit)
        memory.slow_answers = memory.slow_answers + 1 if is_held_up else 0
        if memory.slow_answers >= (1 if on_trial else _SLOW_ANSWERS_TO_UNLEARN):
            await self._conclude(False, AFTER_A_SLOW_ANSWER)
        elif on_trial and want.receiver is None and calls * USUAL_CALLS >= _CALLS_TO_PROVE * self._limit:
            await self._conclude(True, timedelta())
        self._apply()

    async def refused(self, want: Want) -> None:
        """Call it before the budget hears of the 429."""
        budget, now = self._budget, self._now
        if want.cost is Cost.DELETE and budget.deletes_are_free(now):
            log.info("Deletes spend a chat's budget")
            self._memory.trial_until = 0
            async with self._visit.workshop.autocommit() as work:
                await findings.record(work, Question.DELETES, False, work.now + AFTER_A_REFUSAL)
        elif self._configured.learns and budget.is_separate(now) and budget.carries_panels:
            await self._conclude(False, AFTER_A_REFUSAL)

    @property
    def _budget(self) -> Budget:
        return self._visit.budget

    @property
    def _now(self) -> int:
        return to_millis(self._visit.now)

    def _is_a_good_moment(self) -> bool:
        now, memory = self._now, self._memory
        if not (self._configured.learns and self._known.may_look and self._budget.carries_panels):
            return False
        calm_from = max(memory.blocked_until, memory.shares_until, memory.contested_at + _ALONE_FOR)
        if now < calm_from or memory.failures:
            return False
        calls = self._budget.last_minute(now)
        is_busy = len(calls) * USUAL_CALLS >= _CALLS_TO_BEGIN * self._limit
        is_playing = any(table.deal and table.deal.tricks for table in self._visit.tables.values())
        return is_busy and is_playing and calls[0] <= now - _SPREAD_TO_BEGIN

    async def _conclude(self, separate: bool | None, next_look: timedelta) -> None:
        if separate is not None:
            log.info("Found out how panels are counted", budget="separate" if separate else "shared")
        self._memory.trial_until = self._memory.slow_answers = 0
        self._known = self._known._replace(ephemerals_separate=bool(separate), may_look=False)
        async with self._visit.workshop.autocommit() as work:
            await findings.record(work, Question.EPHEMERALS, separate, work.now + next_look)

    def _apply(self) -> None:
        self._budget.allowance = allowance_in_force(self._configured, self._known, self._memory, self._now)
