"""Opponents that think differently from `normal`, to show that `strong` is not tuned to one."""

import random
from collections import Counter

from bot.computer import normal
from bot.computer.bidding import bid
from bot.rules import Phase

_SAMPLES = 20
_BOLDNESS = 14


def at_random(view, seed):
    return random.Random(seed).choice(view.legal)


def sampler(view, seed):
    """Bids boldly. Then solves 20 deals that fit the cards seen, and plays for the most card points.

    It reads nothing into bids or plays. For two sides only.
    """
    if view.public.phase is Phase.BIDDING:
        return bid(view, caution=-_BOLDNESS)
    if view.public.phase is not Phase.PLAY:
        return normal.choose(view)

    import numpy as np

    from bot.computer.search.setup import as_bits, board_card
    from bot.computer.search.solver import new_workspace, solve
    from bot.computer.search.worlds import Worlds

    worlds = Worlds(view, seed)
    worlds.weights = np.zeros_like(worlds.weights)  # an instinct to which every choice is as likely
    cards = {move.card: board_card(move.card, view.public.trump) for move in view.legal}
    workspace, values, points = new_workspace(), np.zeros(32, np.int64), Counter(dict.fromkeys(cards, 0))
    drawn = worlds.draw(4 * _SAMPLES)
    for world in () if drawn is None else drawn[::4]:
        solve(workspace, world, as_bits(cards.values()), values)
        points.update({card: values[index] for card, index in cards.items()})
    return normal.with_bella(
        view, max(cards, key=lambda card: (points[card], -card.points(view.public.trump)))
    )


STYLES = {"random": at_random, "sampler": sampler}
