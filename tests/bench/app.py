"""The Mini App's pace and cost: `python -m tests.bench.app [PART…]`. A missed target exits non-zero."""

import argparse
from functools import partial

from tests.bench import app_cost, app_pace
from tests.bench.cost import run_parts
from tests.bench.cost_meters import Report

PARTS = {
    "pace": app_pace.pace,
    "latency": app_cost.latency,
    "cpu": app_cost.cpu,
    "memory": app_cost.memory,
    "load": app_cost.first_load,
}


class StrictReport(Report):
    def ratio(self, name, ours, base, unit, most):
        super().ratio(name, ours, base, unit, most)
        if ours > most * base:
            self.faults.append(f"missed: {name}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    parser.add_argument(
        "--first-seed", type=int, default=app_pace.REPORTED_SEEDS_FROM, help="tune the pace with 0"
    )
    pace = partial(app_pace.pace, first_seed=parser.parse_args().first_seed)
    run_parts(parser, PARTS | {"pace": pace}, StrictReport())


if __name__ == "__main__":
    main()
