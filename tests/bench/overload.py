"""How many moves a second one copy holds, and what happens past that: `python -m tests.bench.overload`.

Taps come at random moments at a set rate, however slowly the bot answers, from whichever table has waited
longest. Each table has at most one tap open, as with people, so the number of tables bounds the backlog.
"""

import argparse
import asyncio
import contextlib
import math
import random
import time
from collections import deque
from typing import NamedTuple

from tests.bench.cost_meters import Report, open_rig, percentile, seconds_to_answer
from tests.support.crowd import meanwhile, together
from tests.support.postgres import own_postgres
from tests.support.processes import eventually

_FIRST_RATE, _GROWTH, _MOST_STEPS = 20, 1.5, 8
_REFINEMENTS = 2
_FLOOD = 4


class Step(NamedTuple):
    offered: float
    answered: float
    """Both in taps a second."""
    p99: float
    unanswered: int
    starved: int
    """Moments at which every table was waiting for the bot, so that no tap could be made."""

    @property
    def holds(self):
        return self.p99 <= 1 and not self.starved


class Load:
    def __init__(self, rig, report):
        self._rig, self._report = rig, report
        self._ready = deque()
        self._random = random.Random(0)

    async def turn(self, _table):
        """The pace of every table."""
        self._ready.append(ticket := asyncio.Event())
        await ticket.wait()

    async def offer(self, name, rate, seconds):
        known, starved = set(self._rig.crowd.taps), 0
        start = at = time.monotonic()
        while at < start + seconds:
            at += self._random.expovariate(rate)
            await asyncio.sleep(at - time.monotonic())
            if self._ready:
                self._ready.popleft().set()
            else:
                starved += 1
        await asyncio.sleep(0)
        taps = [tap for tap in self._rig.crowd.taps if tap not in known]
        answered = sum(tap.answer is not None for tap in taps) / (time.monotonic() - start)
        drained = await self.drain()
        # An answer may land just after its panel. Telegram takes none after 10 s.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(10):
                await eventually(lambda: all(tap.answer for tap in taps), 120)
        delays = list(map(seconds_to_answer, taps))
        step = Step(rate, answered, percentile(delays, 0.99), delays.count(math.inf), starved)
        self._report.figure(
            f"{name}: {rate:.0f} a second for {seconds} s",
            f"{answered:.0f} answered a second, p99 {step.p99:.2f} s, all drawn {drained:.1f} s later"
            + (f", {step.unanswered} too late to answer" if step.unanswered else ""),
        )
        return step

    async def drain(self):
        """Returns how long it took for every table to show its next question."""
        start, tables = time.monotonic(), self._rig.crowd.tables
        await eventually(lambda: len(self._ready) == sum(not table.final_sheet for table in tables), 120)
        return time.monotonic() - start


async def measure(postgres, report, tables, seconds):
    async with open_rig(postgres, report, patience=120, log_calls=False) as rig:
        opened, load = await rig.crowd.open(tables, target=1001), Load(rig, report)
        # Bids and cards cost differently, so the tables must not move in step.
        await together(table.play_moves(number % 8) for number, table in enumerate(opened))
        await rig.rest()
        async with meanwhile(table.play(pace=load.turn) for table in opened):
            await load.drain()
            held = await _highest_rate(load, seconds)
            report.figure("Held, with 99% of taps answered within 1 s", f"{held:.0f} moves a second")
            await load.offer("Past that", _FLOOD * max(held, _FIRST_RATE), seconds)
            after = await load.offer("Afterwards", max(held, 2) / 2, seconds)
            report.figure("Back within 1 s afterwards", "yes" if after.holds else "NO")
            if not after.holds:
                report.faults.append("the bot did not recover")


async def _highest_rate(load, seconds):
    held, rate = 0, _FIRST_RATE
    for _ in range(_MOST_STEPS):
        if not (await load.offer("Rising", rate, seconds)).holds:
            break
        held, rate = rate, rate * _GROWTH
    for _ in range(_REFINEMENTS):
        middle = (held + rate) / 2
        held, rate = (
            (middle, rate) if (await load.offer("Narrowing", middle, seconds)).holds else (held, middle)
        )
    return held


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=8, help="for each rate")
    arguments, report = parser.parse_args(), Report()
    report.method(
        f"""One copy, polling, budgets lifted, so that every move redraws the board and four panels.
        {arguments.tables} tables of four tap at random moments. Postgres and the sandbox share the machine. A
        rate holds if 99% of its taps are answered within 1 s and the screens keep up. At the end every tap is
        held against the stored moves."""
    )
    with own_postgres() as postgres:
        asyncio.run(measure(postgres, report, arguments.tables, arguments.seconds))
    report.finish()


if __name__ == "__main__":
    main()
