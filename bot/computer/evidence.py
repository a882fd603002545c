"""What the sampled deals show of one move, in plain numbers that need no NumPy."""

from typing import NamedTuple

from bot.views.coach import Written


class Evidence(NamedTuple):
    """All but `written` are shares of the sampled deals, from 0 to 1."""

    written: Written
    own_bait: float
    their_bait: float
    last_trick: float
    cards: tuple[float, ...]
    """By card: it ends among the tricks of the mover's side. Empty before the play."""
