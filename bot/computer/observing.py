"""What can be said of a move from the position alone, at once and for certain."""

from bot.computer.reading import Reading
from bot.rules import Action, Card, Move, Rank, SeatView, Suit
from bot.rules.runs import BELLA_POINTS, debertz_runs, find_runs
from bot.rules.tricks import beats, winning_play
from bot.views.coach import Explanation, Why

_CHEAP = 4  # points, which is a king


def observe(view: SeatView, move: Move) -> Explanation | None:
    if len(view.legal) == 1:
        return Explanation(Why.ONLY_MOVE)
    if move.card is not None and view.public.trump is not None:
        return _of_card(view, move.card, view.public.trump)
    if move.suit is not None:
        gets_turned = view.seat == view.public.dealer and not view.public.options.mode.has_stock
        trumps = [
            card for card in (*view.hand, *[view.public.turned] * gets_turned) if card.suit == move.suit
        ]
        top = max(trumps, key=lambda card: card.strength(card.suit), default=None)
        return None if top is None else Explanation(Why.TRUMPS_HELD, top, move.suit, number=len(trumps))
    if move.action is Action.PASS:
        jacks = {Card.of(Rank.JACK, bid.suit) for bid in view.legal if bid.suit is not None}
        return None if jacks & {*view.hand, view.public.turned} else Explanation(Why.NO_JACK)
    return _of_answer(view, move)


def contrast(view: SeatView, advised: Move, passed_over: Move) -> Explanation | None:
    """For the choices that the rules explain by themselves."""
    gives_up_bella = not passed_over.bella and passed_over._replace(bella=True) in view.legal
    if advised.bella and gives_up_bella:
        return Explanation(Why.BELLA, number=BELLA_POINTS)
    return _of_answer(view, advised)


def _of_answer(view: SeatView, move: Move) -> Explanation | None:
    turned = view.public.turned
    if move.action is Action.DECLARE:
        points = sum(run.kind.points for run in view.runs)
        return Explanation(Why.DEBERTZ) if view.holds_debertz else Explanation(Why.RUNS, number=points)
    if move.action not in (Action.SWAP, Action.KEEP):
        return None
    runs = find_runs(view.seat, set(view.hand) ^ {Card.of(Rank.SEVEN, turned.suit), turned})
    if move.action is Action.SWAP:
        wins = debertz_runs(runs, turned.suit, view.seat, view.public.options)
        return Explanation(Why.DEBERTZ) if wins else Explanation(Why.SWAP, turned)
    lost = sum(run.kind.points for run in view.runs) - sum(run.kind.points for run in runs)
    return Explanation(Why.KEEPS_RUN, number=lost) if lost > 0 else None


def _of_card(view: SeatView, card: Card, trump: Suit) -> Explanation | None:
    table, trick = Reading(view, trump), view.public.trick
    best = winning_play(trick, trump) if trick else None
    theirs = {
        other for seat in table.still_to_play if seat in table.opponents for other in table.may_hold[seat]
    }

    def holds(winner: Card) -> bool:
        return not any(beats(other, winner, trump) for other in theirs)

    if best is None or beats(card, best.card, trump):
        if holds(card):
            return Explanation(Why.SURE_TRICK, card)
        if table.is_master(card) and (not trick or card.suit == trick[0].card.suit):
            return Explanation(Why.HIGHEST_LEFT, card, card.suit)
        is_cheap_lead = best is None and card.points(trump) <= _CHEAP
        return Explanation(Why.CHEAP_LEAD, card) if is_cheap_lead else None
    if best.seat == table.partner:
        return Explanation(Why.PARTNERS_TRICK) if holds(best.card) else None
    cards = [move.card for move in view.legal if move.card is not None]
    can_win = any(beats(other, best.card, trump) for other in cards)
    is_cheapest = card.points(trump) == min(other.points(trump) for other in cards)
    return Explanation(Why.CHEAPEST, card) if is_cheapest and not can_win else None
