"""How long a tap waits while strong computers think: `python -m tests.bench.thinking`."""

import argparse
import asyncio

from tests.bench.cost_meters import Report, load_solver, open_rig, percentile, seconds_to_answer
from tests.support.crowd import NO_CLOCK, meanwhile, thinking, together
from tests.support.postgres import own_postgres
from tests.support.processes import LIFTED

THINKING_TABLES, TIMED_TABLES, THOUGHT = 10, 6, 0.5
MOST = 2


async def measure(postgres, report, rounds, seconds):
    async with open_rig(postgres, report, LIFTED | {"DEBERTZ_PAUSE_SECONDS": None}, log_calls=False) as rig:
        await load_solver(rig)
        timed = await rig.crowd.open(TIMED_TABLES, target=1001)
        strong = await rig.crowd.open(THINKING_TABLES, people=1, target=1001, options=(NO_CLOCK, "Strong"))
        await together(table.play_moves(2 * number) for number, table in enumerate(timed))

        async def time_taps():
            known = {tap for table in timed for tap in table.taps}
            async with meanwhile(table.play(pace=thinking(THOUGHT)) for table in timed):
                await asyncio.sleep(seconds)
            return [tap for table in timed for tap in table.taps if tap not in known]

        idle, busy, searches, searching = [], [], 0, 0
        for _ in range(rounds):
            idle += await time_taps()
            count, total = await _searched(rig.bot)
            async with meanwhile(table.play() for table in strong):
                busy += await time_taps()
            new_count, new_total = await _searched(rig.bot)
            searches, searching = searches + new_count - count, searching + new_total - total
            # The computers move on until it is their person's turn.
            await together(table.play(until=lambda: True) for table in strong)
            await rig.rest()

    at_rest, in_thought = ([1000 * seconds_to_answer(tap) for tap in taps] for taps in (idle, busy))
    p95, p50 = ([percentile(times, share) for times in (in_thought, at_rest)] for share in (0.95, 0.5))
    report.ratio("p95 time to answer a tap, thinking against idle", *p95, "ms", MOST)
    report.figure("The median, thinking and idle", "{:.1f} and {:.1f} ms".format(*p50))
    report.figure("Taps timed, thinking and idle", f"{len(busy)} and {len(idle)}")
    report.figure(
        "Searches; their seconds for each second", f"{searches:.0f}; {searching / rounds / seconds:.2f}"
    )
    if not searches:
        report.faults.append("no computer searched")


async def _searched(bot):
    return [await bot.metric(f"debertz_search_seconds_{part}") for part in ("count", "sum")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=10, help="for each half of a round")
    arguments, report = parser.parse_args(), Report()
    report.method(
        f"""Budgets lifted, the usual pauses. {TIMED_TABLES} tables of four tap every {THOUGHT} s on average,
        timed from the tap to its answer at the sandbox. In every other {arguments.seconds} s, of
        {2 * arguments.rounds}, {THINKING_TABLES} more tables play, each with three strong computers and one
        person who answers at once. Drawing those tables' screens is part of the load."""
    )
    with own_postgres() as postgres:
        asyncio.run(measure(postgres, report, arguments.rounds, arguments.seconds))
    report.finish()


if __name__ == "__main__":
    main()
