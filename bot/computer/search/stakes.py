"""What an outcome is worth to a side: in points, and toward winning the match."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.computer.search.native import Floats
from bot.computer.search.outcomes import TIED
from bot.rules import PublicView

Values: TypeAlias = NDArray[np.float64]

_PACE = 110  # what the leading side writes in a deal, roughly
_SWING = 70  # the lead that is worth odds of e to 1 with one deal to go
_PRIDE = 0.15  # points always count a little, so that a match that looks decided is still played well


def lead(outcomes: Floats, public: PublicView, side: int) -> Values:
    """The side's written points, less the average of the other sides'."""
    written = outcomes[..., : public.options.mode.sides].astype(np.float64)
    points: Values = written[..., side] - np.delete(written, side, axis=-1).mean(axis=-1)
    return points


def worth(outcomes: Floats, public: PublicView, side: int) -> Values:
    """The chance of winning the match, scaled so that far from its end this is close to `lead`."""
    sides, target = public.options.mode.sides, public.options.target
    before = np.array(public.standing.totals, np.float64)
    totals = before + outcomes[..., :sides]
    top = totals.max(axis=-1, keepdims=True)
    odds = np.exp((totals - top) / _spread(top, target))
    leaders = totals == top
    # A match does not end on level totals, or on a deal that hung.
    over = (top[..., 0] >= target) & (leaders.sum(axis=-1) == 1) & (outcomes[..., TIED] == 0)
    chance = np.where(over, leaders[..., side], odds[..., side] / odds.sum(axis=-1))
    in_points = _spread(before.max() + _PACE, target) * sides**2 / (sides - 1)
    value: Values = (1 - _PRIDE) * in_points * chance + _PRIDE * lead(outcomes, public, side)
    return value


def _spread(top: Values, target: int) -> Values:
    deals_to_go = 0.6 + np.maximum(target - top, 0) / _PACE
    return _SWING * np.sqrt(deals_to_go)
