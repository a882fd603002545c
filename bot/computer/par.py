"""How `strong` does in one seat of a deal, as a yardstick for a person who had the same cards."""

from bot.computer.levels import Level, choose
from bot.rules import PRIVATE_PHASES, Deal, Move, seat_view


def play_through(deal: Deal, seat: int, others: Level, seed: int) -> tuple[Move, ...]:
    """The other seats answer as they do at a table with that level and seed."""
    while deal.result is None:
        mover = deal.waiting[0]
        level = Level.STRONG if mover == seat else others
        if level is Level.STRONG and deal.phase in PRIVATE_PHASES:
            level = Level.NORMAL
        deal = deal.apply(choose(seat_view(deal, mover), level, seed=seed))
    return deal.moves
