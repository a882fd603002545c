"""Several tables in one group: `python -m tests.bench.evening`. A fault or a missed target exits non-zero.

Scripted people play on the simulated clock. The sandbox enforces Telegram's limits and takes 0.3 s a call.
Each person acts only on what their screen shows, after a thought of 4 s on average, and takes 4 s more to
scroll to a hand that is out of sight. Two lines of chatter come a minute.

The evening: ten people play five matches at two tables, with a queue, a latecomer and a break. The second
table follows its lobby's advice to play in private, or keeps its hands in the group.

The crush: two to four full tables keep all their hands in the group, with the shortest clock. On one turn in
ten, the player does not look until reminded, and then waits for `My cards` to bring a fresh hand.

Pace is the mean length of a table's deals, while all the tables play, over that of a lone table with the same
habits. A table's share is of the sends, edits and pins in the group meanwhile.
"""

import argparse
import asyncio
import statistics
import sys
from typing import NamedTuple

from bot.sandbox import Limits
from tests.bench.pace import CALL_SECONDS, REPORTED_SEEDS_FROM
from tests.support.evening import TEN, Evening, full_tables
from tests.support.evening_audit import Audit
from tests.support.postgres import own_postgres
from tests.support.world import open_world

REMATCHES = 3
LEAST_FAIRNESS = 0.8
"""Where all hands share one budget: the smallest share over the largest."""
CRUSH = {"clock": 30, "absent_minded": 0.1}


class Case(NamedTuple):
    name: str
    slowest: float
    """The target for each table's pace."""
    roles: tuple = TEN
    budget: str = "shared"
    heeds_advice: bool = False

    @property
    def is_a_scramble(self):
        return self.budget == "shared" and not self.heeds_advice


CASES = {
    "evening": [
        Case("second table in private", 1.3, heeds_advice=True),
        Case("all hands in the group", 2),
        Case("the same, separate budgets", 1.3, budget="separate"),
    ],
    "crush": [Case(f"{count} full tables", count, full_tables(count)) for count in (2, 3, 4)],
}


async def audited(postgres, seed, budget, told, **habits):
    """`told` is the bot's setting. At its default, it would risk a 429 to try out a lone table's budget."""
    settings = {"limits": Limits(ephemeral=budget), "latency": CALL_SECONDS, "ephemeral_budget": told}
    async with open_world(postgres.create_database(), **settings) as world:
        return await Audit.of(await Evening(world, seed, **habits).spend())


def report(case, audit, lone_seconds):
    lengths, calls = audit.deal_seconds(), audit.calls_by_table()
    tables = range(1, audit.evening.tables + 1)
    paces = [statistics.mean(lengths[table]) / lone_seconds for table in tables if lengths[table]]
    shares = [calls[table] / calls.total() for table in tables]
    turns = [turn for guest in audit.evening.guests for turn in guest.turns]
    print(
        f"{case.name:27} {'admin' if audit.evening.admin else 'member':7} {len(turns):<6} "
        f"{' '.join(f'{pace:.2f}' for pace in paces) + f' ({case.slowest})':24} "
        f"{' '.join(f'{share:.0%}' for share in shares):16} "
        f"{statistics.quantiles(audit.turn_waits(), n=20)[-1]:<13.1f} "
        f"{statistics.mean(turn.was_in_sight for turn in turns):<9.0%} "
        f"{audit.time_outs():<10} {max(audit.matches_waited().values())}",
        flush=True,
    )
    missed = {
        "a table with no deal to measure": len(paces) < len(tables),
        "slow deals": any(pace > case.slowest for pace in paces),
        "unfair shares": case.is_a_scramble and min(shares) < LEAST_FAIRNESS * max(shares),
    }
    return [*audit.faults(), *(fault for fault, is_so in missed.items() if is_so)]


async def run_part(postgres, part, admin, target, seed):
    habits, lone = {"admin": admin, "target": target, **(CRUSH if part == "crush" else {})}, {}
    for case in CASES[part]:
        if case.budget not in lone:
            alone = await audited(postgres, seed, case.budget, case.budget, roles=full_tables(1), **habits)
            lone[case.budget] = statistics.mean(alone.deal_seconds()[1])
        audit = await audited(
            postgres,
            seed,
            case.budget,
            "auto" if case.budget == "shared" else case.budget,
            roles=case.roles,
            rematches=REMATCHES if part == "evening" else 0,
            heeds_advice=case.heeds_advice,
            **habits,
        )
        for fault in report(case, audit, lone[case.budget]):
            yield f"{case.name}, {'admin' if admin else 'member'}: {fault}"


async def main(parts, bots, target, seed):
    faults = []
    with own_postgres(durable=False) as postgres:
        print(
            f"{'':27} bot     turns  pace by table (target)   shares           "
            "95% of waits  in sight  time-outs  matches waited"
        )
        for part in parts:
            for bot in bots:
                faults += [fault async for fault in run_part(postgres, part, bot == "admin", target, seed)]
    for fault in faults:
        print("Missed:", fault)
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--parts", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--bots", nargs="+", choices=("member", "admin"), default=("member", "admin"))
    parser.add_argument("--target", type=int, default=501, help="the points that a match is played to")
    parser.add_argument("--seed", type=int, default=REPORTED_SEEDS_FROM, help="tune with 0")
    given = parser.parse_args()
    sys.exit(not asyncio.run(main(given.parts, given.bots, given.target, given.seed)))
