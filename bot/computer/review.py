"""A player's costliest decisions in a match, judged by what that player could know."""

from collections.abc import Callable
from typing import NamedTuple

from bot.rules import Move, Record

Progress = Callable[[int, int], None]
"""Told how many decisions have been judged, and how many there are."""


class Mistake(NamedTuple):
    deal: int
    """From 1."""
    move: int
    """From 1, among all the deal's moves: the position is the one after `moves[: move - 1]`."""
    played: Move
    better: Move
    points: float
    """What it cost, on average, in the seat's written lead over its opponents."""
    noise: float
    """The standard error of `points`."""


def review_seat(
    record: Record, seat: int, *, limit: int | None = 5, progress: Progress | None = None
) -> list[Mistake]:
    """The costliest first. Raises `RecordError` for a record that does not replay."""
    raise NotImplementedError
