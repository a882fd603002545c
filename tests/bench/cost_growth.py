"""How the cost grows with the number of tables and with a match's length, and what the solver adds."""

import asyncio
import contextlib

from bot.match.timing import REMINDER_WITH_NO_CLOCK
from tests.bench.cost_meters import Meter, counting_statements, load_solver, open_rig
from tests.bench.floor import open_floor
from tests.support.crowd import NO_CLOCK, together

FEW, MANY = 100, 1000
AT_ONCE, ROUNDS = 4, 4
IDLE_SECONDS = 20
LATE_DEAL, LATE_AT_ONCE = 20, 2
_PLAYED_EVERY = 4
"""Twenty scored deals would pass the highest target, so the others are passed out."""


async def tables(postgres, report):
    report.method(
        f"""Budgets lifted. Two bots, with {MANY} and {FEW} live tables of four with no turn clock, each
        opened by taps. Once every table has had its one reminder they take turns, {ROUNDS} rounds after one
        to warm up, in which {AT_ONCE} more of their tables play a whole deal. Memory is resident, read after
        that. Then both sit idle for {IDLE_SECONDS} s, after the reminders of the tables that played."""
    )
    async with contextlib.AsyncExitStack() as stack:
        many, few = await together(
            stack.enter_async_context(open_rig(postgres, report, log_calls=log)) for log in (False, True)
        )
        await together([many.crowd.open(MANY, target=1001), few.crowd.open(FEW, target=1001)])
        # Hundreds of reminders would otherwise fall due in the rounds, and count as the cost of their moves.
        await _let_reminders_pass()
        calls = few.host.sandbox.calls
        start = len(calls)
        for rig in (many, few):
            taps = await rig.play_deals(rig.crowd.tables[:AT_ONCE])
        async with open_floor(postgres, calls[start:]) as floor:
            await floor.seat(few.crowd.tables)
            await floor.repeat(taps, calls[start:])
            floor_memory = floor.process.megabytes()
        at_many, at_few = await _take_turns(
            [(rig, rig.crowd.tables[AT_ONCE:]) for rig in (many, few)], AT_ONCE
        )
        report.ratio(
            f"Memory with {MANY} tables against the floor", many.bot.megabytes(), floor_memory, "MB", 1.3
        )
        report.ratio(f"CPU for a move, {MANY} tables against {FEW}", at_many, at_few, "ms", 1.2)
        await _let_reminders_pass()
        async with counting_statements(postgres) as statements:
            await asyncio.sleep(IDLE_SECONDS)
        rates = [statements[rig.database].total() / IDLE_SECONDS for rig in (many, few)]
        report.ratio(f"Queries while idle, {MANY} tables against {FEW}", *rates, "a second", 1.2)
        await load_solver(many)
        report.figure("Memory with the solver loaded, its processes too", f"{many.bot.megabytes():.0f} MB")


async def deals(postgres, report):
    count = LATE_AT_ONCE * ROUNDS
    report.method(
        f"""Budgets lifted. In one bot, {count} tables reach deal {LATE_DEAL}: every {_PLAYED_EVERY}th deal is
        played and the rest are passed out. They take turns with {count} new tables, {LATE_AT_ONCE} at a time,
        each playing one whole deal."""
    )

    async def grow_old(table):
        while table.deal < LATE_DEAL:
            table.passes_out = table.deal % _PLAYED_EVERY != 0
            await table.play_deal()
        table.passes_out = False

    async with open_rig(postgres, report, log_calls=False) as rig:
        opened = await rig.crowd.open(2 * count, target=1001, options=(NO_CLOCK, "Forced bid"))
        await together(map(grow_old, opened[:count]))
        await rig.rest()
        late, first = await _take_turns([(rig, opened[:count]), (rig, opened[count:])], LATE_AT_ONCE)
        report.ratio(f"CPU for a move, deal {LATE_DEAL} against deal 1", late, first, "ms", 1.2)


async def _let_reminders_pass():
    await asyncio.sleep(REMINDER_WITH_NO_CLOCK.total_seconds() + 5)


async def _take_turns(arms, at_once):
    """Milliseconds a move for each arm. They go A B B A, so that a drift in the machine's speed cancels."""
    meters = [Meter(rig.bot.cpu_seconds) for rig, _ in arms]
    for number in range(ROUNDS):
        for meter, (rig, waiting) in list(zip(meters, arms, strict=True))[:: -1 if number % 2 else 1]:
            with meter.running():
                meter.taps += len(await rig.play_deals(waiting[number * at_once :][:at_once]))
    return [meter.milliseconds for meter in meters]
