"""Tables play on the clock through kills and outages: `python -m tests.bench.soak`.

The bot is `debertz run`, forked from a parent that has only imported it, so that a life can be short.
People answer at once and never tap a move twice, so a time-out that nobody meant is the bot's doing.
"""

import argparse
import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.sandbox import Limits
from tests.bench.cost_meters import Report
from tests.bench.soak_copies import Copies, open_proxy
from tests.bench.soak_havoc import OUTAGE_SECONDS, STUCK_SECONDS, SUSPECT_SECONDS, Havoc, Stage
from tests.bench.soak_outages import KINDS, REPEAT_RATE, Outages
from tests.bench.soak_people import TURN_SECONDS, SoakCrowd, SoakTable
from tests.bench.soak_trace import trace
from tests.support.audit import audit, is_confirmed, lost_seats, time_outs
from tests.support.crowd import together
from tests.support.postgres import own_postgres
from tests.support.processes import budgets_times, open_host

_PEOPLE = (4, 4, 2, 1)
_EITHER_WAY = ("copies-down", "copies-frozen", "postgres-down", "intake-refused", "intake-hangs")
_STAGES = (
    *(Stage("polling", kind) for kind in (*_EITHER_WAY, "sends-refused", "responses-lost")),
    *(Stage("webhook", kind) for kind in (*_EITHER_WAY, "sends-flooded", "sends-hang", "cut-off")),
)


@dataclass(frozen=True)
class Plan:
    tables: int = 20
    copies: int = 2
    kills: int = 100
    restarts: int = 10
    mean_life: float = 3.0
    thought: float = 0.2
    speed: int = 20
    """Budgets, limits and pauses are this many times as quick as Telegram's. Turn clocks are not."""
    seed: int = 0
    stages: tuple = _STAGES


@dataclass
class Outcome:
    counts: Counter = field(default_factory=Counter)
    longest_wait: float = 0
    faults: list = field(default_factory=list)
    traces: list = field(default_factory=list)


async def soak(postgres, plan):
    over = asyncio.Event()
    settings = budgets_times(plan.speed) | {"DEBERTZ_PAUSE_SECONDS": 1 / plan.speed}
    database_url = await asyncio.to_thread(postgres.create_database)
    async with open_proxy() as proxy, open_host(database_url, settings, Limits().scaled(plan.speed)) as host:
        sandbox, copies = host.sandbox, Copies(host, proxy, plan.copies)
        copies.by_webhook = plan.stages[0].intake == "webhook"
        await copies.start()
        is_long = any(stage.outage for stage in plan.stages)
        crowd = SoakCrowd(sandbox, plan.seed, STUCK_SECONDS, thought=plan.thought, rests_long=is_long)
        outages = Outages(sandbox, copies, postgres, plan.seed)
        havoc = Havoc(plan, crowd, copies, outages, postgres)
        playing = crowd.keep_playing(
            plan.tables,
            over.is_set,
            SoakTable.before_move,
            lambda place: _PEOPLE[place % len(_PEOPLE)],
            options=(f"{TURN_SECONDS} s",),
        )

        async def wreak_havoc():
            await havoc.wreak()
            sandbox.clear_faults()
            over.set()

        try:
            await together([playing, wreak_havoc()])
        except ExceptionGroup as failure:
            failure.add_note(f"So far: {dict(havoc.counts)}")
            failure.add_note(await _state_of_longest_waiting(host, crowd))
            raise
        return await _judge(host, crowd, havoc, outages)


async def _judge(host, crowd, havoc, outages):
    ran_out = await time_outs(host, crowd)
    faults = [*await audit(host, crowd, havoc.explains), *havoc.check_dawdlers(ran_out.deliberate)]
    counts = Counter(havoc.counts)
    for fault in outages.passing:
        counts[f"Injected: {fault.kind}"] += fault.hits
    counts.update(dict(sorted(crowd.counts.items())))
    counts["Matches finished"] = len(crowd.tables)
    counts["Moves tapped"] = len(crowd.taps)
    counts["Moves confirmed"] = sum(map(is_confirmed, crowd.taps))
    counts["Taps left unanswered"] = sum(tap.answer is None for tap in crowd.taps)
    counts["Calls checked for cards"] = len(host.sandbox.calls)
    counts["Turns left to run out on purpose"] = sum(len(table.missed_on_purpose) for table in crowd.tables)
    counts["Time-outs, deliberate"] = len(ran_out.deliberate)
    counts["Time-outs, other"] = len(ran_out.other)
    counts["Private questions that ran out"] = len(ran_out.private)
    counts["Seats lost"] = len(await lost_seats(host))
    traces = [trace(host.sandbox, crowd, havoc.disturbances, *found) for found in ran_out.other.items()]
    return Outcome(counts, max(table.longest_wait for table in crowd.tables), faults + crowd.faults, traces)


async def _state_of_longest_waiting(host, crowd):
    chat = max(crowd.tables, key=lambda table: table.waited).group.id
    rows = await host.sql("SELECT * FROM chats c JOIN matches ON chat_id = c.id WHERE telegram_id = $1", chat)
    calls = [call for call in host.sandbox.calls if call.chat_id == chat]
    return "\n".join(map(str, [datetime.now(UTC), *rows, *calls[-6:], *host.processes[-1].log[-10:]]))


def _read_plan():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in vars(Plan()).items():
        if name != "stages":
            parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    parser.add_argument(
        "--stages",
        nargs="+",
        type=Stage.parse,
        default=_STAGES,
        metavar="INTAKE[:OUTAGE]",
        help=f"polling or webhook, and one of {', '.join(KINDS)}",
    )
    plan = Plan(**vars(parser.parse_args()))
    if plan.kills < max(len(plan.stages), plan.restarts):
        parser.error("each stage and each restart needs a kill")
    return plan


def main():
    plan, report, start = _read_plan(), Report(), time.monotonic()
    report.method(
        f"""{plan.tables} tables at a time, of four, two or one person and computers, play matches to 101 with
        {TURN_SECONDS} s turns, take breaks and put matches away. Budgets and limits are {plan.speed} times
        Telegram's, and {REPEAT_RATE:.0%} of updates come twice. There are {plan.copies} copies. In each of
        {len(plan.stages)} stages, one copy or all are killed every {plan.mean_life} s on average. Then comes
        the stage's outage, of {OUTAGE_SECONDS} s, across which one person lets their turn run out. Afterwards
        every tap is held against the stored moves, every time-out against those turns, every record is
        replayed and every call is searched for cards. Kills stop while a table has waited
        {SUSPECT_SECONDS} s, and at {STUCK_SECONDS} s, outages aside, it is stuck. Seed {plan.seed}."""
    )
    with own_postgres() as postgres:
        outcome = asyncio.run(soak(postgres, plan))
    for name, count in outcome.counts.items():
        report.figure(name, count)
    report.figure("A table's longest wait, outages aside", f"{outcome.longest_wait:.0f} s")
    report.figure("The run took", f"{time.monotonic() - start:.0f} s")
    for told in outcome.traces:
        print("", told, sep="\n")
    report.faults += outcome.faults
    report.finish()


if __name__ == "__main__":
    main()
