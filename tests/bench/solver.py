"""Our solver beside colver, a Rust solver for Belote: `python -m tests.bench.solver`.

Both value every legal lead of the same full deals, under Belote's duties. They take turns deal by deal on one
thread, and only that thread's processor time counts. Ours starts each deal with an empty table.
"""

import argparse
import statistics
import sys
import time

import colver
import numpy as np

from bot.computer.search.bitboard import DECK, DISCARD_UNDER, RAISE_RUFF, RAISE_TRUMP_LEAD, TRUMP_OPPONENT
from bot.computer.search.setup import as_bits, board_card, table_position
from bot.computer.search.solver import new_workspace, solve
from bot.rules import Card, Mode, Options, Rank, Standing, Suit

TARGET = 4
_BELOTE = TRUMP_OPPONENT | RAISE_TRUMP_LEAD | RAISE_RUFF | DISCARD_UNDER
_COLVER_RANKS = (0, 1, 2, 4, 5, 6, 3, 7)
_ALL_POINTS, _WITH_EVERY_TRICK = 162, 252


def _timed(function, *args):
    start = time.thread_time()
    return function(*args), time.thread_time() - start


def _compare(number):
    """Both times, and for each lead both values."""
    trump = Suit(number % 4)
    env = colver.Env.deal(3, number)
    env.set_contract(trump, 80, 0, 0)
    env.set_phase_playing()
    ours = [board_card(Card.of(Rank(_COLVER_RANKS[card % 8]), Suit(card // 8)), trump) for card in range(32)]
    position = table_position(Options(), Standing.opening(Mode.PAIRS), dealer=3)
    position.duties, position.waiting = _BELOTE, 3
    position.hands[:] = [as_bits(ours[card] for card in hand) for hand in env.get_hands()]
    values = np.zeros(32, np.int64)
    theirs, their_time = _timed(env.solve_scores)
    _, our_time = _timed(lambda: solve(new_workspace(), position, DECK, values))
    return our_time, their_time, [(values[ours[card]], score) for card, score in theirs["scores"]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals = parser.parse_args().deals
    _compare(deals)  # compiles
    ours, theirs, leads = zip(*map(_compare, range(deals)), strict=True)
    pairs = [pair for deal in leads for pair in deal]
    bonuses = sum(pair == (_ALL_POINTS, _WITH_EVERY_TRICK) for pair in pairs)
    wrong = sum(mine != other for mine, other in pairs) - bonuses
    for name, times in (("colver", theirs), ("ours", ours)):
        mean, median, worst = (1000 * f(times) for f in (statistics.mean, statistics.median, max))
        print(f"{name:>6}: mean {mean:.2f} ms, median {median:.2f} ms, worst {worst:.1f} ms")
    ratio = sum(theirs) / sum(ours)
    print(f"{ratio:.1f} times as fast on {deals} deals (target {TARGET})")
    print(f"{len(pairs)} values: {wrong} differ, and {bonuses} more only by colver's bonus for every trick")
    if wrong:
        sys.exit("The solvers disagree.")
    if ratio < TARGET:
        sys.exit("The target is missed.")


if __name__ == "__main__":
    main()
