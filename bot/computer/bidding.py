"""Bidding by rule: count the hand's strength in a suit, and compare it with what the mode asks for."""

from collections.abc import Iterable

from bot.rules import Action, Card, Mode, Move, Rank, SeatView, Suit
from bot.rules.runs import bella_cards, debertz_runs, find_runs

# By rank:         7   8   9  10   J   Q   K   A
_TRUMP_STRENGTH = (12, 12, 28, 17, 46, 13, 14, 20)
_ACE, _TEN_UNDER_ACE, _GUARDED_TEN, _BELLA = 16, 11, 5, 14

# The strength that takes in the first round and in the second: where taking broke even in self-play.
_NEEDED = {Mode.PAIRS: (72, 76), Mode.TWO: (66, 76), Mode.THREE: (68, 74), Mode.FOUR: (66, 70)}


def strength(view: SeatView, trump: Suit) -> int:
    public, mode = view.public, view.public.options.mode
    hand, turned = set(view.hand), public.turned
    points = 0
    if not mode.has_stock:
        if view.seat == public.dealer:
            hand.add(turned)
            points -= 8  # one card fewer is still to come
        elif turned.suit == trump:
            gift = _TRUMP_STRENGTH[turned.rank]
            points += gift * 2 // 3 if mode.side_of(public.dealer) == mode.side_of(view.seat) else -gift // 4
    elif public.options.seven_swap and turned.suit == trump and Card.of(Rank.SEVEN, trump) in hand:
        hand ^= {Card.of(Rank.SEVEN, trump), turned}

    for card in hand:
        if card.suit == trump:
            points += _TRUMP_STRENGTH[card.rank]
        elif card.rank is Rank.ACE:
            points += _ACE
        elif card.rank is Rank.TEN and Card.of(Rank.ACE, card.suit) in hand:
            points += _TEN_UNDER_ACE
        elif card.rank is Rank.TEN and sum(other.suit == card.suit for other in hand) > 1:
            points += _GUARDED_TEN
    points += _BELLA * hand.issuperset(bella_cards(trump))
    return points + sum(run.kind.points for run in find_runs(view.seat, hand)) * 3 // 5


def bid(view: SeatView, caution: int = 0) -> Move:
    """Names the strongest suit on offer if it is strong enough, with `caution` to spare, or if forced to."""
    offers = {move: strength(view, move.suit) for move in view.legal if move.suit is not None}
    best = max(offers, key=offers.__getitem__)
    needed = _NEEDED[view.public.options.mode][view.public.bidding_round - 1] + caution
    passing = Move(view.seat, Action.PASS)
    return passing if offers[best] < needed and passing in view.legal else best


def answer(view: SeatView) -> Move:
    """Declares every run, and swaps the seven unless that breaks a run worth more than the card it gets."""
    swap = Move(view.seat, Action.SWAP)
    if swap not in view.legal:
        return Move(view.seat, Action.DECLARE)
    turned = view.public.turned
    swapped = set(view.hand) ^ {Card.of(Rank.SEVEN, turned.suit), turned}
    kept, got = (_worth_of_runs(view, hand) for hand in (view.hand, swapped))
    return swap if got + 2 * turned.points(turned.suit) >= kept else Move(view.seat, Action.KEEP)


def _worth_of_runs(view: SeatView, hand: Iterable[Card]) -> int:
    runs, options = find_runs(view.seat, hand), view.public.options
    wins_the_match = bool(debertz_runs(runs, view.public.turned.suit, view.seat, options))
    return sum(run.kind.points for run in runs) + options.target * wins_the_match
