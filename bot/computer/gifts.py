"""Cards that no person would play, and that the search therefore passes over."""

from bot.rules import Move, SeatView
from bot.rules.tricks import beats, winning_play

_DEAR, _CHEAP = 10, 4  # points: a ten, and a king


def is_needless_gift(view: SeatView, move: Move) -> bool:
    """A ten or better on a trick that is lost, when a cheap card of its suit would do.

    So odd a card misleads the instinct that plays the other seats out, and the search would count that as a
    gain. Among three or four sides a gift may serve to bring the declarer down.
    """
    card, trump, trick, mode = move.card, view.public.trump, view.public.trick, view.public.options.mode
    if card is None or trump is None or mode.sides != 2 or len(trick) < mode.seats // 2:
        return False
    best = winning_play(trick, trump)
    is_lost = mode.side_of(best.seat) != mode.side_of(view.seat) and not beats(card, best.card, trump)
    others = (other.card for other in view.legal if other.card is not None and other.card.suit == card.suit)
    return is_lost and card.points(trump) >= _DEAR and any(other.points(trump) <= _CHEAP for other in others)
