"""A player's decisions in a match, judged by what that player could know."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from bot.computer import normal
from bot.computer.explaining import explain
from bot.rules import Deal, Move, Record, SeatView, replay, seat_view
from bot.views.coach import Comment, Comparison, Review, Summary, Written

_ROUNDS_TO_FIND, _ROUNDS_TO_MEASURE = 24, 40
_SURE = 3  # standard errors
_LEAST_POINTS = 4  # under this, even a steady difference is a matter of style
_TRIES_AT_PRAISE = 2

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

    @staticmethod
    def of(comment: Comment) -> "Mistake":
        advised, played, points, noise, *_ = comment.comparison
        return Mistake(comment.deal, comment.move, played, advised, points, noise)


class Decision(NamedTuple):
    deal: int
    move: int
    view: SeatView
    played: Move


def review_seat(
    record: Record, seat: int, *, limit: int | None = 5, progress: Progress | None = None
) -> list[Mistake]:
    """The costliest mistakes of `coach_seat`, as bare figures."""
    return [Mistake.of(comment) for comment in coach_seat(record, seat, progress=progress).mistakes[:limit]]


def coach_seat(
    record: Record,
    seat: int,
    *,
    only: Collection[tuple[int, int]] | None = None,
    progress: Progress | None = None,
) -> Review:
    """Always the same for the same record. `only` names the moves to judge, each by its deal and number.

    Raises `RecordError` for a record that does not replay.
    """
    if not 0 <= seat < record.options.mode.seats:
        raise ValueError(f"mode {record.options.mode} has no seat {seat}")
    own = [one for one in decisions_of(record, seat) if only is None or (one.deal, one.move) in only]
    mistakes, promising = [], []
    for done, decision in enumerate(own):
        if progress:
            progress(done, len(own))
        mistake, gain_over_normal = _judge(decision)
        if mistake is not None:
            mistakes.append(Comment(decision.deal, decision.move, mistake))
        elif gain_over_normal >= _LEAST_POINTS:
            promising.append((gain_over_normal, decision))
    best = _best_move([decision for _, decision in sorted(promising, key=lambda one: -one[0])])
    if progress:
        progress(len(own), len(own))
    mistakes.sort(key=lambda comment: -comment.comparison.points)
    return Review(
        Summary(len(own), len(mistakes), _cost_of(mistakes, replay(record).deals, seat)),
        tuple(mistakes),
        best,
    )


def decisions_of(record: Record, seat: int) -> Iterator[Decision]:
    """The seat's moves that had an alternative."""
    for number, ended in enumerate(replay(record).deals, 1):
        deal = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
        for index, move in enumerate(ended.moves, 1):
            if move.seat == seat and len(deal.legal_moves(seat)) > 1:
                yield Decision(number, index, seat_view(deal, seat), move)
            deal = deal.apply(move)


def _judge(decision: Decision) -> tuple[Comparison | None, float]:
    """The mistake, if it was one, and a rough figure for what the move gained over `normal`'s."""
    from bot.computer.search.analysis import Analysis

    view, played = decision.view, decision.played
    race = Analysis(view, seed=0).race(_ROUNDS_TO_FIND)
    mistake = None if played in race.level else _measured(view, race.leader, played)
    return mistake, race.gain(played, normal.choose(view))


def _best_move(promising: list[Decision]) -> Comment | None:
    for deal, move, view, played in promising[:_TRIES_AT_PRAISE]:
        if comparison := _measured(view, played, normal.choose(view)):
            return Comment(deal, move, comparison)
    return None


def _measured(view: SeatView, advised: Move, passed_over: Move) -> Comparison | None:
    """On fresh samples, since those that made a move look best would flatter it. None if it is no better."""
    from bot.computer.search.analysis import Analysis

    study = Analysis(view, seed=1).study([advised, passed_over], _ROUNDS_TO_MEASURE)
    if study is None:
        return None
    for_the_match, points = study.gains(advised, passed_over)
    if (
        points.mean < max(_LEAST_POINTS, _SURE * points.noise)
        or for_the_match.mean <= _SURE * for_the_match.noise
    ):
        return None
    good, bad = study.evidence[advised], study.evidence[passed_over]
    explanations = explain(view, advised, passed_over, good, bad)
    figures = round(points.mean, 1), round(points.noise, 1), (good.written, bad.written)
    return Comparison(advised, passed_over, *figures, explanations)


def _cost_of(mistakes: list[Comment], deals: Sequence[Deal], seat: int) -> Written:
    """Each cost is an average, so a deal's could add up to more than was really to be had in it."""
    ours = theirs = 0.0
    for number, deal in enumerate(deals, 1):
        figures = [one.comparison.on_the_sheet for one in mistakes if one.deal == number]
        lost = sum(good.ours - bad.ours for good, bad in filter(None, figures))
        given = sum(bad.theirs - good.theirs for good, bad in filter(None, figures))
        if deal.result is not None:
            others = list(deal.result.written)
            own = others.pop(deal.options.mode.side_of(seat))
            lost = min(lost, max(0, sum(deal.result.points) + deal.standing.hanging - own))
            given = min(given, max(0, sum(others) / len(others)))
        ours, theirs = ours + lost, theirs + given
    return Written(round(ours, 1), round(theirs, 1))
