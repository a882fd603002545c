"""A player's costliest decisions in a match, judged by what that player could know."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.rules import Deal, Move, Record, SeatView, replay, seat_view

_ROUNDS_TO_FIND, _ROUNDS_TO_MEASURE = 24, 40
_SURE = 3  # standard errors
_LEAST_POINTS = 4  # under this, even a steady difference is a matter of style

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
    """The costliest first, and always the same for the same record.

    Raises `RecordError` for a record that does not replay.
    """
    if not 0 <= seat < record.options.mode.seats:
        raise ValueError(f"mode {record.options.mode} has no seat {seat}")
    decisions = list(_decisions(record, seat))
    mistakes = []
    for done, (deal, move, view, played) in enumerate(decisions):
        if progress:
            progress(done, len(decisions))
        if verdict := _judge(view, played):
            mistakes.append(Mistake(deal, move, played, *verdict))
    if progress:
        progress(len(decisions), len(decisions))
    return sorted(mistakes, key=lambda mistake: -mistake.points)[:limit]


def _decisions(record: Record, seat: int) -> Iterator[tuple[int, int, SeatView, Move]]:
    for number, ended in enumerate(replay(record).deals, 1):
        deal = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
        for index, move in enumerate(ended.moves, 1):
            if move.seat == seat and len(deal.legal_moves(seat)) > 1:
                yield number, index, seat_view(deal, seat), move
            deal = deal.apply(move)


def _judge(view: SeatView, played: Move) -> tuple[Move, float, float] | None:
    from bot.computer.search.analysis import Analysis

    analysis = Analysis(view, seed=0)
    better = analysis.best(_ROUNDS_TO_FIND)
    # Measured afresh: the samples that made a move look best would flatter it.
    gains = None if better == played else analysis.compare(better, played, _ROUNDS_TO_MEASURE)
    if gains is None:
        return None
    for_the_match, points = gains
    if (
        points.mean < max(_LEAST_POINTS, _SURE * points.noise)
        or for_the_match.mean <= _SURE * for_the_match.noise
    ):
        return None
    return better, round(points.mean, 1), round(points.noise, 1)
