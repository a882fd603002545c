"""What one person did in a match, read from its record."""

from collections.abc import Iterator, Sequence
from typing import cast

from bot.rules import Action, Deal, DealRecord, Move, Outcome, Record, RunKind
from bot.views.history import Counts
from bot.views.table import Author


def own_moves(recorded: DealRecord, place: int) -> set[int]:
    """The numbers, from 1, of the moves that the record's player in this place made in person."""
    authors, movers = (cast(list[object], recorded.extras[key]) for key in ("authors", "movers"))
    made = enumerate(zip(authors, movers, strict=True), 1)
    return {number for number, who in made if who == (Author.PERSON, place)}


def count(record: Record, deals: Sequence[Deal], place: int, seat: int) -> dict[str, int | None]:
    """The columns of a result that describe play. A deal that a computer played for them is not theirs."""
    own = {
        number: counts
        for number, (recorded, deal) in enumerate(zip(record.deals, deals, strict=True), 1)
        for counts in _counts(deal, seat, _moves_while_seated(recorded, place))
        if own_moves(recorded, place)
    }
    best = max(
        (number for number in own if own[number].deals), key=lambda number: own[number].points, default=None
    )
    sums = Counts(*map(sum, zip(*own.values(), strict=True)))
    return {**sums._asdict(), "best_deal": best, "best_points": own[best].points if best else None}


def _moves_while_seated(recorded: DealRecord, place: int) -> list[Move]:
    movers = cast(list[object], recorded.extras["movers"])
    return [move for move, mover in zip(recorded.moves, movers, strict=True) if mover == place]


def _counts(deal: Deal, seat: int, moves: Sequence[Move]) -> Iterator[Counts]:
    """Nothing for a redeal or an unfinished deal. What another holder of the seat declared is theirs."""
    result = deal.result
    if result is None or result.outcome is Outcome.REDEAL:
        return
    actions = {move.action for move in moves}
    declared = Action.TRUMP in actions
    runs = [run.kind for run in deal.declared if run.seat == seat and Action.DECLARE in actions]
    melds = Counts(terzes=runs.count(RunKind.TERZ), fifties=runs.count(RunKind.FIFTY))
    if result.outcome is Outcome.DEBERTZ:
        # No card was played, so the deal bears on no average and on no share of bids made.
        yield melds
        return
    yield melds._replace(
        deals=1,
        points=result.written[deal.options.mode.side_of(seat)],
        declared=declared,
        made=declared and result.outcome is Outcome.MADE,
        baits=declared and result.outcome is Outcome.BAIT,
        bellas=any(move.bella for move in moves),
    )
