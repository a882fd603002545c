"""Deals the hidden cards in proportion to how well they explain what the table has seen.

A Metropolis walk: it trades cards between places that may hold them, and keeps a trade by the odds that
each seat would have bid, declared and played as it did.
"""

import math

from bot.computer.search.bitboard import to_board
from bot.computer.search.instinct import chances, choices
from bot.computer.search.machine import count, highest, local_floats, local_ints, lowest, pointer
from bot.computer.search.native import Floats, Ints, entry, inlined, inner
from bot.computer.search.position import (
    Position,
    after_swap,
    debertz_rank,
    find_runs,
    has_bella,
    random_below,
    random_share,
)

# A card's place is `2 * seat` among the six that were bid on, `2 * seat + 1` in the draw, or one of these.
STOCK, BOTTOM, TURNED = 8, 9, 10
MEMO_SIZE = 1 << 13
_MEMO_UNIT = 1 << 16  # the memo keeps whole numbers

# People are not the instinct. A choice that it thinks this many points worse is e times rarer, and a
# share of choices is taken to be made at random, so that no play rules a hand out.
_CARD_DOUBT, _CARD_SLIPS = 2.5, 0.12
_BID_DOUBT, _BID_SLIPS = 14.0, 0.03
_UNCLAIMED = math.log(0.02)  # a run, a bella or the seven that its holder did not use
_IMPOSSIBLE = -1000.0

_SHUFFLE, _SETTLE, _APART, _PATIENCE = 100, 120, 14, 6000  # in trades


class Clues:
    """The layout of a record: what one seat knows, beyond which places may hold each card."""

    seat: int
    bids: int  # the steps of the deal so far are this many bids, then cards
    steps: int
    declared: Ints  # the points of each seat's declared runs, or -1 until everyone has answered
    run_cards: Ints  # the cards of its runs, if they were shown
    best_run: int  # the rank of the run that won
    unswapped: int  # the trump seven as a bit, if nobody took the chance to swap it
    bella: int


@inner
def _fit_of_step(weights: Floats, step: Position, made: int) -> float:
    options = choices(step)
    if not options & (options - 1):
        return 0.0
    doubt, slips = (_CARD_DOUBT, _CARD_SLIPS) if step.trump >= 0 else (_BID_DOUBT, _BID_SLIPS)
    shares = local_floats(32)
    chances(weights, step, options, doubt, shares)
    return math.log((1 - slips) * shares[made] + slips / count(options))


@inner
def _fit_of_runs(clues: Clues, p: Position, seat: int, hand: int) -> float:
    points, cards, rank = find_runs(p, seat, hand)
    if clues.declared[seat] <= 0:
        return _UNCLAIMED if points and clues.declared[seat] == 0 else 0.0
    if debertz_rank(p, seat, hand):  # It would have ended the deal.
        return _IMPOSSIBLE
    as_shown = cards == clues.run_cards[seat] if clues.run_cards[seat] else rank < clues.best_run
    return 0.0 if as_shown and points == clues.declared[seat] else _IMPOSSIBLE


@inner
def _fit(
    weights: Floats, clues: Clues, steps: list[Position], made: Ints, memo: Ints, p: Position, seat: int
) -> float:
    """The logarithm of the chance that this seat, dealt its cards in `p`, did all that it did."""
    dealt = p.first[seat] | p.drawn[seat]
    hand = after_swap(p, dealt)
    fit = _fit_of_runs(clues, p, seat, hand) + (_UNCLAIMED if dealt & clues.unswapped else 0.0)
    if fit <= _IMPOSSIBLE:
        return fit
    for i in range(clues.bids):
        if steps[i].turn == seat:
            steps[i].first[seat] = p.first[seat]
            fit += _fit_of_step(weights, steps[i], made[i])

    # Late in a deal the same few hands come up again and again, each with a long story to check.
    key = hand << 2 | seat
    slot = 2 * (key * 0x2545F4914F6CDD1D >> 40 & (MEMO_SIZE - 1))
    if memo[slot] != key:
        of_cards = 0.0
        for i in range(clues.bids, clues.steps):
            if steps[i].turn == seat:
                held = steps[i].hands[seat] = to_board(hand, p.trump) & ~steps[i].gone
                of_cards += _fit_of_step(weights, steps[i], made[i])
                if clues.bella != seat and has_bella(held, made[i]):
                    of_cards += _UNCLAIMED
        memo[slot], memo[slot + 1] = key, int(of_cards * _MEMO_UNIT)
    return fit + float(memo[slot + 1]) / _MEMO_UNIT


@inlined
def _flip(p: Position, card: int, place: int) -> None:
    if place == BOTTOM:
        p.bottom = card
    elif place < STOCK and place & 1:
        p.drawn[place >> 1] ^= 1 << card
    elif place < STOCK:
        p.first[place >> 1] ^= 1 << card


@inner
def _trade(p: Position, places: Ints, card: int, other: int) -> None:
    if places[card] == places[other]:
        return
    _flip(p, card, places[card])
    _flip(p, other, places[other])
    places[card], places[other] = places[other], places[card]
    _flip(p, card, places[card])
    _flip(p, other, places[other])


@inner
def _list_movable(allowed: Ints, movable: Ints) -> tuple[int, int]:
    """Lists the cards that may change owners, then those that may only change between a six and its draw."""
    size = roaming = 0
    for tied in range(2):
        roaming = size
        for card in range(32):
            one_owner = lowest(allowed[card]) >> 1 == highest(allowed[card]) >> 1 < STOCK >> 1
            if count(allowed[card]) > 1 and one_owner == tied:
                movable[size] = card
                size += 1
    return roaming, size


@inner
def _propose(p: Position, places: Ints, movable: Ints, roaming: int, size: int) -> tuple[int, int, int]:
    """Trades two cards, or now and then three: shown voids can leave no way between two deals by pairs."""
    if roaming and random_below(p, 3):
        size = roaming
    a, b = movable[random_below(p, size)], movable[random_below(p, size)]
    c = b if random_below(p, 5) else movable[random_below(p, size)]
    _trade(p, places, a, b)
    _trade(p, places, b, c)
    return a, b, c


@inlined
def _undo(p: Position, places: Ints, a: int, b: int, c: int) -> None:
    _trade(p, places, b, c)
    _trade(p, places, a, b)


@inlined
def _permitted(allowed: Ints, places: Ints, a: int, b: int, c: int) -> bool:
    return bool(allowed[a] >> places[a] & allowed[b] >> places[b] & allowed[c] >> places[c] & 1)


@entry
def sample(
    weights: Floats,
    clues: Clues,
    steps: list[Position],
    made: Ints,
    memo: Ints,
    allowed: Ints,
    places: Ints,
    p: Position,
    worlds: list[Position],
) -> bool:
    """Fills `worlds` with copies of `p` from a fresh walk. False if it found no deal to fit the runs.

    `allowed[card]` has a bit for each place that may hold it. `places` and `p` hold one such deal, and
    are left holding another.
    """
    movable = local_ints(32)
    roaming, size = _list_movable(pointer(allowed), movable)
    at, net, notes = pointer(places), pointer(weights), pointer(memo)
    for _ in range(_SHUFFLE):
        a, b, c = _propose(p, at, movable, roaming, size)
        if not _permitted(pointer(allowed), at, a, b, c):
            _undo(p, at, a, b, c)

    fits, tried = local_floats(4), local_floats(4)
    for seat in range(4):
        hidden = seat < p.seats and seat != clues.seat
        fits[seat] = _fit(net, clues, steps, made, notes, p, seat) if hidden else 0.0
    filled, wait = 0, _SETTLE
    for _ in range(_PATIENCE):
        a, b, c = _propose(p, at, movable, roaming, size)
        keep = _permitted(pointer(allowed), at, a, b, c)
        if keep and not at[a] == at[b] == at[c]:
            touched = (1 << (at[a] >> 1) | 1 << (at[b] >> 1) | 1 << (at[c] >> 1)) & ~(1 << clues.seat)
            gain = 0.0
            for seat in range(p.seats):
                tried[seat] = (
                    _fit(net, clues, steps, made, notes, p, seat) if touched >> seat & 1 else fits[seat]
                )
                gain += tried[seat] - fits[seat]
            keep = gain >= 0 or random_share(p) < math.exp(gain)
            if keep:
                for seat in range(p.seats):
                    fits[seat] = tried[seat]
        if not keep:
            _undo(p, at, a, b, c)
        if min(fits[0], fits[1], fits[2], fits[3]) > _IMPOSSIBLE:
            wait -= 1
        if not wait:
            if clues.declared[0] >= 0:
                for seat in range(p.seats):
                    p.hands[seat] = to_board(after_swap(p, p.first[seat] | p.drawn[seat]), p.trump) & ~p.gone
            worlds[filled] = p
            filled, wait = filled + 1, _APART
            if filled == len(worlds):
                return True
    return False
