"""What the bot costs to run, beside a bare aiogram bot: `python -m tests.bench.cost [PART…]`.

CPU is the user and system time of the bot's own processes. Postgres and the sandbox are not in it.

The floor is what the libraries' manuals lead to, and not the least possible. It uses SQLAlchemy's ORM,
aiogram's models for its calls, the standard event loop and the standard garbage collection.
The bot bypasses or replaces all four, so a ratio of 1.5 does not mean that the game adds only half.
"""

import argparse
import asyncio
import time

from tests.bench import cost_cpu, cost_growth
from tests.bench.cost_meters import Report
from tests.support.postgres import own_postgres

PARTS = {
    "cpu": cost_cpu.lifted,
    "paced": cost_cpu.paced,
    "tables": cost_growth.tables,
    "deals": cost_growth.deals,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    run_parts(parser, PARTS, Report())


def run_parts(parser, parts, report):
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - parts.keys():
        parser.error(f"there is no part {', '.join(unknown)}")
    with own_postgres() as postgres:
        for name in names:
            start = time.monotonic()
            asyncio.run(parts[name](postgres, report))
            report.figure(f"The part `{name}` took", f"{time.monotonic() - start:.0f} s")
    report.finish()


if __name__ == "__main__":
    main()
