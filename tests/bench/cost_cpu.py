"""Our CPU for a move beside the floor's, and the SQL statements for a move."""

import asyncio
import contextlib

from tests.bench.cost_meters import Meter, counting_statements, open_rig
from tests.bench.floor import open_floor, screen_calls
from tests.support.audit import budget_overruns
from tests.support.crowd import meanwhile, thinking, together
from tests.support.processes import family_cpu_seconds

MOST = 1.5
TABLES, ROUNDS = 4, 3
PACED_TABLES, THOUGHT, WARM_SECONDS, SLICES, SLICE_SECONDS = 60, 4, 12, 4, 10
_TAPS_IN_A_DEAL = 32


async def lifted(postgres, report):
    report.method(
        f"""Budgets lifted, no pauses, polling. {TABLES} tables of four play a whole deal at full speed.
        Then the floor gets the same taps at the same moments, and makes as many edits with our screens.
        {ROUNDS} such rounds after one to warm up. A move is a tap, and carries the cost of the moves that
        play themselves."""
    )
    async with open_rig(postgres, report) as rig:
        calls = rig.host.sandbox.calls
        tables = await rig.crowd.open(TABLES * (ROUNDS + 1), target=1001)
        start = len(calls)
        taps = await rig.play_deals(tables[:TABLES])
        async with open_floor(postgres, calls[start:]) as floor:
            await floor.seat(tables)
            await floor.repeat(taps, calls[start:])
            ours, theirs = Meter(rig.bot.cpu_seconds), Meter(floor.process.cpu_seconds)
            database = Meter(lambda: family_cpu_seconds(postgres.cluster.postmaster()))
            first = len(calls)
            for number in range(1, ROUNDS + 1):
                start = len(calls)
                with ours.running(), database.running():
                    taps = await rig.play_deals(tables[number * TABLES :][:TABLES])
                with theirs.running():
                    await floor.repeat(taps, calls[start:])
                ours.taps = theirs.taps = database.taps = ours.taps + len(taps)
        _compare(report, "budgets lifted", ours, theirs, calls[first:])
        report.figure("Postgres's own CPU for a move of ours", f"{database.milliseconds:.1f} ms")
        async with counting_statements(postgres) as statements:
            taps = await rig.play_deals(tables[:TABLES])
        _tell_statements(report, statements[rig.database], len(taps))


async def paced(postgres, report):
    report.method(
        f"""Default budgets and pauses, Telegram's limits enforced. {PACED_TABLES} tables of four, spread over
        a deal, think {THOUGHT} s on average. A pause would refill the budgets, so the floor runs at the same
        time, repeating the last {SLICE_SECONDS} s.
        {SLICES * SLICE_SECONDS} s after {WARM_SECONDS} s to warm up."""
    )
    async with open_rig(postgres, report) as rig, contextlib.AsyncExitStack() as stack:
        sandbox, calls = rig.host.sandbox, rig.host.sandbox.calls
        tables = await rig.crowd.open(PACED_TABLES, target=1001)
        start = len(calls)
        await together(table.play_moves(n % _TAPS_IN_A_DEAL) for n, table in enumerate(tables))
        await rig.rest()
        _, floor = await together(
            [rig.restart_at_the_defaults(), stack.enter_async_context(open_floor(postgres, calls[start:]))]
        )
        await floor.seat(tables)
        ours, theirs = Meter(rig.bot.cpu_seconds), Meter(floor.process.cpu_seconds)

        async def watch(seconds):
            known, start = set(rig.crowd.taps), len(calls)
            await asyncio.sleep(seconds)
            return [tap for tap in rig.crowd.taps if tap not in known], calls[start:]

        async def measure_ours():
            with ours.running():
                for _ in range(SLICES):
                    slices.put_nowait(seen := await watch(SLICE_SECONDS))
                    ours.taps += len(seen[0])
                    measured.extend(seen[1])

        async def measure_theirs(warm_up):
            await floor.repeat(*warm_up)
            with theirs.running():
                for _ in range(SLICES):
                    await floor.repeat(*await slices.get())

        slices, measured = asyncio.Queue(), []
        async with meanwhile(table.play(pace=thinking(THOUGHT)) for table in tables):
            warm_up = await watch(WARM_SECONDS)
            await together([measure_ours(), measure_theirs(warm_up)])
            async with counting_statements(postgres) as statements:
                counted, _ = await watch(5)
        theirs.taps = ours.taps
        await asyncio.sleep(1)
        _compare(report, "default budgets", ours, theirs, measured)
        _tell_statements(report, statements[rig.database], len(counted))
        # The first refusal is how the bot learns that panels share the budget.
        report.faults += [f"a budget was passed: {call}" for call in budget_overruns(sandbox)[1:]]


def _compare(report, how, ours, theirs, calls):
    report.ratio(
        f"CPU for a move against the floor, {how}", ours.milliseconds, theirs.milliseconds, "ms", MOST
    )
    report.figure(
        "Moves measured; edits for each", f"{ours.taps}; {len(screen_calls(calls)) / ours.taps:.2f}"
    )


def _tell_statements(report, words, taps):
    framing = sum(words[word] for word in ("BEGIN", "COMMIT", "ROLLBACK"))
    report.figure(
        "SQL statements for a move, from the server's log",
        f"{words.total() / taps:.1f}, of which {framing / taps:.1f} are BEGIN, COMMIT or ROLLBACK",
    )
