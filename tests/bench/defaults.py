"""What a host gets at the defaults and Telegram's limits: `python -m tests.bench.defaults [PART…]`."""

import argparse
import asyncio
import signal
import time

import asyncpg

from bot.sandbox import Limits
from bot.storage.database import POOL_SIZE
from tests.bench.cost import run_parts
from tests.bench.cost_meters import Meter, Report, load_solver, open_rig, percentile, seconds_to_answer
from tests.support.audit import check_moves
from tests.support.crowd import Crowd, meanwhile, thinking, together
from tests.support.processes import eventually, open_host

FEW, MANY, THOUGHT, CALL_SECONDS = 32, 250, 4, 1
WARM_SECONDS, SECONDS = 20, 40
CHATS = 320
TAKEOVER_SECONDS = 12
_TAPS_IN_A_DEAL = 32
"""As many as the few tables, so that both sizes are spread over a whole deal."""
_WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'relation'"


async def tables(postgres, report):
    report.method(
        f"""One copy, polling, default budgets and pauses, Telegram's limits, {CALL_SECONDS} s a call.
        {FEW} and then {MANY} tables of four, each in its own group, think {THOUGHT} s on average, for
        {SECONDS} s after {WARM_SECONDS} s to warm up. Postgres and the sandbox share the machine."""
    )
    few, many = [await _at_the_defaults(postgres, report, count) for count in (FEW, MANY)]
    report.ratio(f"Time for a move, {MANY} tables against {FEW}", many, few, "s", 1.1)


async def _at_the_defaults(postgres, report, count):
    """A bot of its own for each size: tables that had stood idle would begin with their reminders."""
    async with open_rig(postgres, report, patience=120, log_calls=False) as rig:
        opened, sandbox = await rig.crowd.open(count, target=1001), rig.host.sandbox
        await together(table.play_moves(n % _TAPS_IN_A_DEAL) for n, table in enumerate(opened))
        await rig.restart_at_the_defaults(PORT=0)
        sandbox.behaviour.latency_seconds = CALL_SECONDS
        seconds = await _seconds_a_move(rig, report, opened)
        # The first refusal is how the bot learns that panels share the budget.
        if (refusals := _refusals(sandbox)) > 1:
            report.faults.append(f"{refusals} calls were refused")
        if count == MANY:
            report.figure("Memory", f"{rig.bot.megabytes():.0f} MB")
            sandbox.behaviour.latency_seconds = 0
            await load_solver(rig)
            report.figure("Memory once a strong computer has played", f"{rig.bot.megabytes():.0f} MB")
    return seconds


async def _seconds_a_move(rig, report, playing):
    async with meanwhile(table.play(pace=thinking(THOUGHT)) for table in playing):
        await asyncio.sleep(WARM_SECONDS)
        known, cpu = set(rig.crowd.taps), Meter(rig.bot.cpu_seconds)
        with cpu.running():
            await asyncio.sleep(SECONDS)
        taps = [tap for tap in rig.crowd.taps if tap not in known]
        await asyncio.sleep(3 * CALL_SECONDS)
    wait = percentile(list(map(seconds_to_answer, taps)), 0.99) - CALL_SECONDS
    report.figure(
        f"{len(playing)} tables",
        f"{len(taps) / SECONDS:.0f} moves a second, {cpu.seconds / SECONDS:.0%} of a core, "
        f"99% of taps answered within {wait:.2f} s more than the call",
    )
    return len(playing) * SECONDS / len(taps)


async def burst(postgres, report):
    report.method(f"Two copies, default budgets, Telegram's limits. {CHATS} people send /help at one moment.")
    async with open_host(postgres.create_database(), {}, Limits()) as host:
        await together([host.start(fresh=True), host.start(fresh=True)])
        people = [host.sandbox.person(f"Person {number}", "en") for number in range(CHATS)]
        start = time.monotonic()
        for person in people:
            person.send("/help")
        await eventually(lambda: host.sandbox.counts["sendMessage", 200] >= CHATS, 120)
        report.figure("All are answered after", f"{time.monotonic() - start:.1f} s")
        report.figure("Refusals", refusals := _refusals(host.sandbox))
        report.faults += [f"{refusals} calls were refused"] if refusals else []


async def frozen(postgres, report):
    report.method(
        f"""Two copies, budgets lifted. The one that polls gets SIGSTOP while each of its connections holds a
        table inside a move. {POOL_SIZE + 2} tables wait for their next question."""
    )
    async with open_host(postgres.create_database()) as host:
        first, crowd = await host.start(fresh=True), Crowd(host.sandbox)
        opened = await crowd.open(POOL_SIZE + 2, target=1001)
        await host.start(fresh=True)
        barrier = await asyncpg.connect(host.database_url)
        await barrier.execute("BEGIN; LOCK moves IN SHARE MODE")
        moving = asyncio.ensure_future(together(table.play_moves(2) for table in opened))
        while (await host.sql(_WAITING))[0][0] < POOL_SIZE - 1:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        first.signal(signal.SIGSTOP)
        start = time.monotonic()
        await barrier.close()
        await moving
        report.ratio(
            "Until all go on, against the promise", time.monotonic() - start, TAKEOVER_SECONDS, "s", 1
        )
        first.signal(signal.SIGCONT)
        await together(table.play_moves(4) for table in opened)
        report.faults += await check_moves(host, crowd)


def _refusals(sandbox):
    return sum(count for (_, status), count in sandbox.counts.items() if status == 429)


if __name__ == "__main__":
    PARTS = {"tables": tables, "burst": burst, "frozen": frozen}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    run_parts(parser, PARTS, Report())
