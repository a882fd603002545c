"""The order of the soak's kills, restarts and outages, and what the bot may be forgiven around them."""

import asyncio
import contextlib
import math
import random
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.match.timing import LEAST_WARNING
from tests.bench.soak_outages import KINDS
from tests.support.crowd import Stuck, together
from tests.support.processes import eventually

OUTAGE_SECONDS = 45
SUSPECT_SECONDS, STUCK_SECONDS = 35, 70
"""A table can be in hand at several kills in a row, and wait out a lease each time. So the next kill is held
for a suspect, which also keeps a restart from mending what a running bot would not."""
_CLOCKS_BACK_SECONDS = 200
"""After a webhook's fault the clocks may stand for Telegram's longest retry, and then a whole turn runs."""
_ALL_AT_ONCE = 0.3
_ERRORS_OF_PASSING_FAULTS = ("Telegram answered getUpdates with 500", "Cannot ask Telegram whether updates")
_ERRORS_OF_OUTAGES = ("Cannot reach Telegram (", "Telegram cannot deliver updates", "Updates are waiting at")
_LOGGED_WITHIN = timedelta(seconds=15)


class Stage(NamedTuple):
    intake: str
    outage: str = ""

    def __str__(self):
        return f"{self.intake}:{self.outage}".rstrip(":")

    @staticmethod
    def parse(text):
        stage = Stage(*text.split(":", 1))
        if stage.intake not in ("polling", "webhook") or stage.outage not in ("", *KINDS):
            raise ValueError(text)
        return stage


class Havoc:
    def __init__(self, plan, crowd, copies, outages, postgres):
        self._plan, self._crowd, self._copies = plan, crowd, copies
        self._outages, self._postgres = outages, postgres
        self._chance = random.Random(plan.seed)
        self._with_restart = sorted(self._chance.sample(range(plan.kills), plan.restarts))
        self.disturbances = []
        """What was done to the bot, from when and until when."""
        self._outage_ends = {}
        """By the turn that was left to run out across it."""
        self.counts = Counter()

    async def wreak(self):
        """The stages share the kills out. One with an outage then ends calmly, so that clocks can run out."""
        stages, kills = self._plan.stages, self._plan.kills
        for number, stage in enumerate(stages):
            first, end = (kills * n // len(stages) for n in (number, number + 1))
            await self._kill_with_a_match_put_away(first, stage)
            for life in range(first + 1, end):
                await self._end_life(life, all_at_once=self._chance.random() < _ALL_AT_ONCE)
            if stage.outage:
                await self._dawdle_through_outage(stage)

    def explains(self, error):
        """Whether a logged error only tells the host of what was being done to the bot."""
        if error["event"].startswith(_ERRORS_OF_PASSING_FAULTS):
            return True
        if not error["event"].startswith(_ERRORS_OF_OUTAGES):
            return False
        at = datetime.fromisoformat(error["timestamp"])
        return any(start <= at <= end + _LOGGED_WITHIN for _, start, end in self.disturbances)

    def check_dawdlers(self, ran_out):
        """Their reminder fell due in the outage, so not even they may lose the turn before a warning."""
        return [
            f"an outage used up a dawdler's time: {turn} ran out at {ran_out[turn]:%X}"
            for turn, ended_at in self._outage_ends.items()
            if turn in ran_out and ran_out[turn] < ended_at + LEAST_WARNING
        ]

    async def _kill_with_a_match_put_away(self, life, stage):
        order = await _within(2 * STUCK_SECONDS, self._crowd.have_one_put_away(), "no match was put away")
        self._copies.by_webhook = stage.intake == "webhook"
        await self._end_life(life, all_at_once=True)
        order.over.set()
        self.counts["Put-aways held across a kill of every copy"] += 1

    async def _end_life(self, life, *, all_at_once):
        chance, copies = self._chance, self._copies
        seconds = chance.uniform(0, 2 * self._plan.mean_life)
        victims = copies.numbers if all_at_once else [chance.choice(copies.numbers)]
        if life in self._with_restart:
            crash = self._with_restart.index(life) % 2 == 0
            # A longer life, so that some of these copies come through the restart and some die in it.
            await together(
                [self._kill(victims, 2 * seconds), self._restart_postgres(chance.uniform(0, seconds), crash)]
            )
        else:
            await self._kill(victims, seconds)
        self.counts["kill -9 of every copy at once, among those"] += all_at_once
        with self._disturbing("starting"):
            if chance.random() < 0.1:
                await copies.kill_one_that_starts(chance.uniform(0, 0.5))
                self.counts["kill -9 while starting, besides"] += 1
            await copies.start()

    async def _kill(self, victims, after):
        await asyncio.sleep(after)
        if suspects := [table for table in self._crowd.tables if table.waited > SUSPECT_SECONDS]:
            self.counts["Kills held for a table that had long waited"] += 1
            await eventually(lambda: all(table.waited < SUSPECT_SECONDS for table in suspects), None)
        with self._disturbing(f"killing {list(victims)}"):
            await self._copies.kill(victims)
        self.counts["kill -9 while serving"] += 1

    async def _restart_postgres(self, after, crash):
        await asyncio.sleep(after)
        with self._disturbing("restarting Postgres"):
            await asyncio.to_thread(self._postgres.restart, crash=crash)
        self.counts["Postgres crashes" if crash else "Postgres restarts"] += 1

    async def _dawdle_through_outage(self, stage):
        crowd = self._crowd
        # The outage must not excuse a table that the kills have left stuck.
        waiting = [table for table in crowd.tables if table.waited]
        since = time.monotonic()
        await eventually(lambda: all(table.waited < time.monotonic() - since for table in waiting), None)

        order = await _within(2 * STUCK_SECONDS, crowd.have_one_dawdle(), "nobody was asked for a move")
        turn, crowd.excused_until = order.table.missed_on_purpose[-1], math.inf
        with self._disturbing(str(stage)):
            async with KINDS[stage.outage](self._outages):
                await asyncio.sleep(OUTAGE_SECONDS)
                self._outage_ends[turn] = datetime.now(UTC)
        crowd.excused_until = time.monotonic()
        self.counts[f"Outages: {stage}"] += 1
        await _within(_CLOCKS_BACK_SECONDS, order.over.wait(), f"after {stage}, no clock ran for {turn}")

    @contextlib.contextmanager
    def _disturbing(self, what):
        start = datetime.now(UTC)
        yield
        self.disturbances.append((what, start, datetime.now(UTC)))


async def _within(seconds, awaitable, complaint):
    try:
        return await asyncio.wait_for(awaitable, seconds)
    except TimeoutError:
        raise Stuck(f"{complaint} in {seconds} s") from None
