"""From the points that the sides took in a deal to what they write, and who has won."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import Suit
from bot.rules.options import BaitPenaltyWhen, Mode, NextDealer, Options, Tie

PENALTY = 100
BAITS_PER_PENALTY = 3

BySide = tuple[int, ...]


class Outcome(StrEnum):
    MADE = "made"
    BAIT = "bait"
    HANGING = "hanging"
    REDEAL = "redeal"
    TIED = "tied"
    """Level, at a table where everyone then writes their own."""
    DEBERTZ = "debertz"


_OUTCOME_OF_A_TIE = {Tie.HANGS: Outcome.HANGING, Tie.BAIT: Outcome.BAIT, Tie.KEEP: Outcome.TIED}


class Standing(NamedTuple):
    """All that one deal passes on to the next."""

    totals: BySide
    baits: BySide
    hanging: int = 0
    hanging_side: int | None = None
    debertz_side: int | None = None
    """It has won the match with seven in a row."""

    @staticmethod
    def opening(mode: Mode) -> "Standing":
        return Standing((0,) * mode.sides, (0,) * mode.sides)

    def winner(self, target: int) -> int | None:
        if self.debertz_side is not None:
            return self.debertz_side
        best = max(self.totals)
        if self.hanging_side is not None or best < target or self.totals.count(best) > 1:
            return None
        return self.totals.index(best)


class Takings(NamedTuple):
    """What one side took in a deal. All but `tricks` are points."""

    tricks: int = 0
    cards: int = 0
    last_trick: int = 0
    runs: int = 0
    bella: int = 0

    @property
    def points(self) -> int:
        return self.cards + self.last_trick + self.runs + self.bella


class DealResult(NamedTuple):
    dealer: int
    declarer: int | None
    trump: Suit | None
    outcome: Outcome
    takings: tuple[Takings, ...]
    from_bait: BySide
    from_hanging: BySide
    bait_penalties: BySide
    no_trick_penalties: BySide
    written: BySide
    standing: Standing
    """After this deal."""

    @property
    def points(self) -> BySide:
        return tuple(taken.points for taken in self.takings)


def score_redeal(dealer: int, before: Standing) -> DealResult:
    zeros = (0,) * len(before.totals)
    nothing = (Takings(),) * len(zeros)
    return DealResult(dealer, None, None, Outcome.REDEAL, nothing, zeros, zeros, zeros, zeros, zeros, before)


def score_debertz(
    side: int, declarer: int | None, trump: Suit | None, dealer: int, before: Standing
) -> DealResult:
    """Nothing is written, and hanging points lapse."""
    after = Standing(before.totals, before.baits, debertz_side=side)
    return score_redeal(dealer, after)._replace(declarer=declarer, trump=trump, outcome=Outcome.DEBERTZ)


def score_deal(
    takings: Sequence[Takings],
    declarer: int,
    trump: Suit | None,
    dealer: int,
    before: Standing,
    options: Options,
) -> DealResult:
    mode = options.mode
    sides = range(mode.sides)
    if options.melds_need_trick:
        takings = [taken if taken.tricks else Takings() for taken in takings]
    points = [taken.points for taken in takings]
    declaring = mode.side_of(declarer)
    margin = points[declaring] - _best_other(points, declaring)
    outcome = Outcome.MADE if margin > 0 else Outcome.BAIT if margin < 0 else _OUTCOME_OF_A_TIE[options.tie]

    baited = [outcome is Outcome.BAIT and side == declaring for side in sides]
    baits = tuple(before.baits[side] + baited[side] for side in sides)
    from_bait = _to_best_others(points[declaring] if any(baited) else 0, points, declaring, dealer, mode)
    from_hanging = _settle_hanging(before, points, dealer, mode)
    bait_penalties = tuple(bait_penalty(options, baits[side]) * baited[side] for side in sides)
    no_trick_penalties = tuple(0 if taken.tricks else no_trick_penalty(options) for taken in takings)
    written = tuple(
        (points[side] if side != declaring or outcome in (Outcome.MADE, Outcome.TIED) else 0)
        + from_bait[side]
        + from_hanging[side]
        - bait_penalties[side]
        - no_trick_penalties[side]
        for side in sides
    )

    after = Standing(tuple(before.totals[side] + written[side] for side in sides), baits)
    if outcome is Outcome.HANGING:
        after = after._replace(hanging=points[declaring], hanging_side=declaring)
    transfers = (from_bait, from_hanging, bait_penalties, no_trick_penalties)
    return DealResult(dealer, declarer, trump, outcome, tuple(takings), *transfers, written, after)


def bait_penalty(options: Options, number: int) -> int:
    """What a side's bait of this number, counted from 1, costs it."""
    is_due = {
        BaitPenaltyWhen.EVERY_THIRD: number % BAITS_PER_PENALTY == 0,
        BaitPenaltyWhen.FROM_THIRD: number >= 3,
        BaitPenaltyWhen.FROM_SECOND: number >= 2,
    }[options.bait_penalty_when]
    return PENALTY if options.bait_penalty and is_due else 0


def no_trick_penalty(options: Options) -> int:
    return options.no_trick_cost if options.no_trick_penalty else 0


def next_dealer(options: Options, result: DealResult) -> int:
    mode, points = options.mode, result.points
    from_left = [mode.left_of(result.dealer, step) for step in range(1, mode.seats + 1)]
    if options.next_dealer is NextDealer.LEFT or points.count(max(points)) > 1:
        return from_left[0]
    return next(seat for seat in from_left if points[mode.side_of(seat)] == max(points))


def _best_other(points: Sequence[int], side: int) -> int:
    return max(value for other, value in enumerate(points) if other != side)


def _settle_hanging(before: Standing, points: Sequence[int], dealer: int, mode: Mode) -> BySide:
    owner = before.hanging_side
    if owner is not None and points[owner] <= _best_other(points, owner):
        return _to_best_others(before.hanging, points, owner, dealer, mode)
    return tuple(before.hanging if side == owner else 0 for side in range(mode.sides))


def _to_best_others(amount: int, points: Sequence[int], loser: int, dealer: int, mode: Mode) -> BySide:
    """Splits an amount evenly. Odd points go to the sides nearest the dealer's left."""
    best = _best_other(points, loser)
    from_left = (mode.side_of(mode.left_of(dealer, step)) for step in range(1, mode.sides + 1))
    takers = [side for side in from_left if side != loser and points[side] == best]
    share, odd = divmod(amount, len(takers))
    return tuple(share + (side in takers[:odd]) if side in takers else 0 for side in range(mode.sides))
