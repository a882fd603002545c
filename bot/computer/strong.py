"""The searching player. Importing this module loads Numba."""

import secrets
import time
from functools import cache

from bot.computer.search.analysis import Analysis
from bot.computer.search.instinct import load_weights
from bot.rules import PACK, Deal, Layout, Mode, Move, Options, SeatView, seat_view

SEEDED_ROUNDS = 48
_MOST_ROUNDS = 400  # more would hardly change a move


def choose(view: SeatView, *, seed: int | None, seconds: float) -> Move:
    if seed is not None:
        return Analysis(view, seed).best(SEEDED_ROUNDS)
    prepare()
    deadline = time.monotonic() + seconds
    return Analysis(view, secrets.randbits(62)).best(_MOST_ROUNDS, lambda: time.monotonic() >= deadline)


@cache
def prepare() -> None:
    """Compiles the search or loads it from the cache, by thinking briefly about every step of a deal."""
    for mode in Mode:
        load_weights(mode)
    # An unshuffled pack gives runs to everybody.
    deal = Deal.start(Options(), 0, Layout.from_pack(PACK, Mode.PAIRS, 0))
    while not deal.tricks:
        deal = deal.apply(Analysis(seat_view(deal, deal.waiting[0]), 0).best(1))
