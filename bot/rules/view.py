"""What may be seen of a deal. Hidden cards leave the rules through this file alone."""

from typing import NamedTuple

from bot.rules.cards import Card, Cards, Suit
from bot.rules.deal import PRIVATE_PHASES, Deal, Phase
from bot.rules.moves import Action, Move
from bot.rules.options import Options
from bot.rules.runs import Run, RunKind, debertz_runs, find_runs
from bot.rules.scoring import DealResult, Standing
from bot.rules.tricks import Play, Trick


class PublicView(NamedTuple):
    """What anyone who stands by the table knows."""

    options: Options
    dealer: int
    standing: Standing
    """Before this deal."""
    phase: Phase
    turn: int | None
    """None while a private question is open, and after the deal."""
    forced_bid: bool
    turned: Card
    """As it was turned. After a swap it is in the hand of `swapped_by`, and the seven lies in its place."""
    bottom: Card | None
    """Shown with the draw, when part of the pack stays out of play."""
    bids: tuple[Move, ...]
    declarer: int | None
    trump: Suit | None
    first_leader: int | None
    swapped_by: int | None
    declared: tuple[tuple[RunKind, ...], ...]
    """By seat, once everyone has answered."""
    scoring_runs: tuple[Run, ...]
    bella: int | None
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    result: DealResult | None

    @property
    def bidding_round(self) -> int:
        passes = sum(bid.action is Action.PASS for bid in self.bids)
        return 1 if passes < self.options.mode.seats else 2

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)


class SeatView(NamedTuple):
    """What one seat knows."""

    public: PublicView
    seat: int
    hand: Cards
    played: Cards
    runs: tuple[Run, ...]
    """The runs that the seat held after the draw, declared or not."""
    legal: tuple[Move, ...]

    @property
    def holds_debertz(self) -> bool:
        """Its runs, if declared, win the match, unless another seat declares a better debertz."""
        trump = self.public.trump
        return trump is not None and bool(debertz_runs(self.runs, trump, self.seat, self.public.options))


def public_view(deal: Deal) -> PublicView:
    seats = range(deal.options.mode.seats)
    declared = () if deal.phase is Phase.RUNS else deal.declared
    return PublicView(
        options=deal.options,
        dealer=deal.dealer,
        standing=deal.standing,
        phase=deal.phase,
        turn=deal.waiting[0] if deal.waiting and deal.phase not in PRIVATE_PHASES else None,
        forced_bid=deal.forced_bid,
        turned=deal.layout.turned,
        bottom=None if deal.trump is None else deal.layout.bottom,
        bids=tuple(move for move in deal.moves[: 2 * len(seats)] if move.action in _BIDS),
        declarer=deal.declarer,
        trump=deal.trump,
        first_leader=deal.first_leader,
        swapped_by=deal.swapped_by,
        declared=tuple(tuple(run.kind for run in declared if run.seat == seat) for seat in seats),
        scoring_runs=deal.scoring_runs,
        bella=deal.bella,
        trick=deal.trick,
        tricks=deal.tricks,
        result=deal.result,
    )


def seat_view(deal: Deal, seat: int, public: PublicView | None = None) -> SeatView:
    """Pass the deal's public view to share it among several seats' views."""
    public = public or public_view(deal)
    hand = tuple(sorted(deal.hands[seat]))
    played = tuple(move.card for move in deal.moves if move.seat == seat and move.card is not None)
    runs = () if deal.trump is None else find_runs(seat, hand + played)
    return SeatView(public, seat, hand, played, runs, deal.legal_moves(seat))


_BIDS = (Action.PASS, Action.TRUMP)
