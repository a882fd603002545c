"""The three levels, and the one way to ask any of them for a move."""

import random
from enum import StrEnum

from bot.computer import easy, normal
from bot.rules import Move, SeatView


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    STRONG = "strong"


def choose(view: SeatView, level: Level, *, seed: int | None = None, seconds: float = 1.0) -> Move:
    """One of `view.legal`, which must not be empty.

    `strong` blocks for up to `seconds`, and the first time also to compile. A seed replaces that deadline
    with a fixed amount of search, so that the same view gives the same move.
    """
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
    if len(view.legal) == 1:
        return view.legal[0]
    match Level(level):
        case Level.EASY:
            return easy.choose(view, random.Random(None if seed is None else f"{seed} {view.hand}"))
        case Level.NORMAL:
            return normal.choose(view)
        case Level.STRONG:
            from bot.computer import strong

            return strong.choose(view, seed=seed, seconds=seconds)


def prepare() -> None:
    """Compiles or loads the search now, rather than during the first strong move."""
    from bot.computer import strong

    strong.prepare()
