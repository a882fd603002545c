"""Tables play on while the bot is killed again and again: `python -m tests.bench.soak`.

The bot is `debertz run`, forked from a parent that has only imported it, so that a life can be short.
The tables have no turn clock and nobody taps twice, so only the bot itself can get a table going again.
"""

import argparse
import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.sandbox import Fault, Limits
from tests.bench.cost_meters import Report
from tests.support.audit import audit, is_confirmed
from tests.support.crowd import Crowd, thinking, together
from tests.support.postgres import own_postgres
from tests.support.processes import budgets_times, eventually, open_host

SPEED = 20
"""Budgets, limits and pauses are this many times as quick as Telegram's."""
SUSPECT_SECONDS, STUCK_SECONDS = 35, 70
"""A table can be in hand at several kills in a row, and wait out a lease each time. So the next kill is held
for a suspect, which also keeps a restart from mending what a running bot would not."""
_PEOPLE = (4, 4, 2, 1)
_FAULT_RATES = {"flood": 0.005, "server_error": 0.005, "bad_gateway": 0.005, "lost_response": 0.005}
_REPEAT_RATE = 0.1
_EXPECTED_ERROR = "Telegram answered getUpdates with 500"


@dataclass(frozen=True)
class Plan:
    tables: int = 20
    kills: int = 100
    restarts: int = 10
    mean_life: float = 3.0
    seed: int = 0


@dataclass
class Outcome:
    counts: Counter = field(default_factory=Counter)
    longest_wait: float = 0
    faults: list = field(default_factory=list)


async def soak(postgres, plan):
    outcome, over = Outcome(), asyncio.Event()
    settings = budgets_times(SPEED) | {"DEBERTZ_PAUSE_SECONDS": 1 / SPEED}
    database_url = await asyncio.to_thread(postgres.create_database)
    async with open_host(database_url, settings, Limits().scaled(SPEED)) as host:
        sandbox, bot = host.sandbox, await host.start()
        crowd = Crowd(sandbox, plan.seed, STUCK_SECONDS)
        injected = _inject(sandbox, plan.seed)
        playing = crowd.keep_playing(
            plan.tables, over.is_set, thinking(0.2), lambda place: _PEOPLE[place % len(_PEOPLE)]
        )

        async def wreak_havoc():
            await sandbox.until(lambda: crowd.taps, STUCK_SECONDS)
            await _kill_and_restart(host, bot, postgres, crowd, plan, outcome.counts)
            sandbox.clear_faults()
            over.set()

        try:
            await together([playing, wreak_havoc()])
        except ExceptionGroup as failure:
            failure.add_note(await _state_of_longest_waiting(host, crowd))
            raise
        outcome.faults = [fault for fault in await audit(host, crowd) if _EXPECTED_ERROR not in fault]
        outcome.longest_wait = max(table.longest_wait for table in crowd.tables)
        for fault in injected:
            outcome.counts[f"Injected: {fault.kind}"] += fault.hits
        outcome.counts["Matches finished"] = len(crowd.tables)
        outcome.counts["Moves tapped"] = len(crowd.taps)
        outcome.counts["Moves confirmed"] = sum(map(is_confirmed, crowd.taps))
        outcome.counts["Taps left unanswered"] = sum(tap.answer is None for tap in crowd.taps)
        outcome.counts["Calls checked for cards"] = len(sandbox.calls)
    return outcome


async def _state_of_longest_waiting(host, crowd):
    chat = max(crowd.tables, key=lambda table: table.waited).group.id
    rows = await host.sql("SELECT * FROM chats c JOIN matches ON chat_id = c.id WHERE telegram_id = $1", chat)
    calls = [call for call in host.sandbox.calls if call.chat_id == chat]
    return "\n".join(map(str, [datetime.now(UTC), *rows, *calls[-6:], *host.processes[-1].log[-10:]]))


def _inject(sandbox, seed):
    sandbox.repeat_updates(_REPEAT_RATE, seed)
    faults = [
        Fault(kind, rate=rate, seed=seed + number, retry_after=1)
        for number, (kind, rate) in enumerate(_FAULT_RATES.items())
    ]
    return [sandbox.inject(fault) for fault in (*faults, Fault("server_error", "getUpdates", rate=0.002))]


async def _kill_and_restart(host, bot, postgres, crowd, plan, counts):
    chance = random.Random(plan.seed)
    with_restart = sorted(chance.sample(range(plan.kills), plan.restarts))

    async def end_life(seconds):
        await asyncio.sleep(seconds)
        if suspects := [table for table in crowd.tables if table.waited > SUSPECT_SECONDS]:
            counts["Kills held for a table that had long waited"] += 1
            await eventually(lambda: all(table.waited < SUSPECT_SECONDS for table in suspects), None)
        assert bot.exit_code is None, f"the bot ended by itself: {bot.stderr}"
        await bot.kill()
        counts["kill -9 while serving"] += 1

    async def restart_postgres(after, crash):
        await asyncio.sleep(after)
        await asyncio.to_thread(postgres.restart, crash=crash)
        counts["Postgres crashes" if crash else "Postgres restarts"] += 1

    for life in range(plan.kills):
        seconds = chance.uniform(0, 2 * plan.mean_life)
        if life in with_restart:
            restart = restart_postgres(chance.uniform(0, seconds), crash=with_restart.index(life) % 2 == 0)
            # A longer life, so that some of these bots come through the restart and some die in it.
            await together([end_life(2 * seconds), restart])
        else:
            await end_life(seconds)
        if chance.random() < 0.1:
            starting = await host.launch("run")
            await asyncio.sleep(chance.uniform(0, 0.5))
            await starting.kill()
            counts["kill -9 while starting, besides"] += 1
        bot = await host.start()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in vars(Plan()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    plan, report, start = Plan(**vars(parser.parse_args())), Report(), time.monotonic()
    report.method(
        f"""{plan.tables} tables at a time, of four, two or one person and computers, play matches to 101 with
        budgets and limits {SPEED} times Telegram's. The bot lives {plan.mean_life} s on average, and
        {_REPEAT_RATE:.0%} of updates come twice. Afterwards every tap is held against the stored moves, every
        record is replayed and every call is searched for cards. Kills stop while a table has waited
        {SUSPECT_SECONDS} s, and at {STUCK_SECONDS} s it is stuck. Seed {plan.seed}."""
    )
    with own_postgres() as postgres:
        outcome = asyncio.run(soak(postgres, plan))
    for name, count in outcome.counts.items():
        report.figure(name, count)
    report.figure("A table's longest wait", f"{outcome.longest_wait:.0f} s")
    report.figure("The run took", f"{time.monotonic() - start:.0f} s")
    report.faults += outcome.faults
    report.finish()


if __name__ == "__main__":
    main()
