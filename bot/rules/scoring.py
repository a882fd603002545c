"""From the points that the sides took in a deal to what they write, and who has won."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import Suit
from bot.rules.options import Mode, Options

PENALTY = 100
BAITS_PER_PENALTY = 3

BySide = tuple[int, ...]


class Outcome(StrEnum):
    MADE = "made"
    BAIT = "bait"
    HANGING = "hanging"
    REDEAL = "redeal"


class Standing(NamedTuple):
    """All that one deal passes on to the next."""

    totals: BySide
    baits: BySide
    hanging: int = 0
    hanging_side: int | None = None

    @staticmethod
    def opening(mode: Mode) -> "Standing":
        return Standing((0,) * mode.sides, (0,) * mode.sides)

    def winner(self, target: int) -> int | None:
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


def score_deal(
    takings: Sequence[Takings], declarer: int, trump: Suit, dealer: int, before: Standing, options: Options
) -> DealResult:
    mode = options.mode
    sides = range(mode.sides)
    if options.melds_need_trick:
        takings = [taken if taken.tricks else Takings() for taken in takings]
    points = [taken.points for taken in takings]
    declaring = mode.side_of(declarer)
    margin = points[declaring] - _best_other(points, declaring)
    outcome = Outcome.MADE if margin > 0 else Outcome.BAIT if margin < 0 else Outcome.HANGING

    baited = [outcome is Outcome.BAIT and side == declaring for side in sides]
    baits = tuple(before.baits[side] + baited[side] for side in sides)
    from_bait = _to_best_others(points[declaring] if any(baited) else 0, points, declaring, dealer, mode)
    from_hanging = _settle_hanging(before, points, dealer, mode)
    bait_penalties = tuple(
        PENALTY * (options.bait_penalty and baited[side] and baits[side] % BAITS_PER_PENALTY == 0)
        for side in sides
    )
    no_trick_penalties = tuple(PENALTY * (options.no_trick_penalty and not taken.tricks) for taken in takings)
    written = tuple(
        (points[side] if side != declaring or outcome is Outcome.MADE else 0)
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
