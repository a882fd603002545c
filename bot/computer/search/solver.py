"""The exact value of a position with all cards open, for two sides that sit alternately.

Null-window alpha-beta over bitboards. Hands never change: a position is the set of cards still alive.
"""

import numpy as np

from bot.computer.search.bitboard import (
    TRUMPS,
    above,
    playable,
    strongest,
    suit_of,
    total,
    worth,
)
from bot.computer.search.machine import count, highest, lowest, pointer
from bot.computer.search.native import Ints, aligned, entry, inlined, inner
from bot.computer.search.ordering import order_follows, order_leads, pop_best
from bot.computer.search.position import Position, legal_cards
from bot.computer.search.table import TABLE_WORDS, learn_owners, probe, shape, store
from bot.rules.tricks import LAST_TRICK_POINTS

# The workspace is the table, followed by these.
_HANDS = TABLE_WORDS
_LAST_SEAT = _HANDS + 4
_DUTIES = _LAST_SEAT + 1
_KILLERS = _DUTIES + 1  # the lead that last succeeded, by seat and by the number of cards alive
_STACK = _KILLERS + 4 * 33  # the cards still to try, by the number of cards alive
_WORDS = _STACK + 10 * 33


def new_workspace() -> Ints:
    """Memory for one thread's solving. Reusing it saves time."""
    return aligned(np.zeros(_WORDS, np.int64))


@inlined
def _hand(work: Ints, seat: int, alive: int) -> int:
    hand: int = work[_HANDS + (seat & work[_LAST_SEAT])] & alive
    return hand


@inlined
def _glance(work: Ints, alive: int, leader: int, left: int) -> tuple[int, int]:
    """Bounds on the leader's points without a search: unbeatable trumps, and all of a last trick."""
    theirs = _hand(work, leader + 1, alive) | _hand(work, leader - 1, alive)
    ours = alive ^ theirs
    hand = _hand(work, leader, alive)
    if not hand:
        return left, left
    if not hand & (hand - 1):
        points = left * (ours >> highest(alive & (suit_of(lowest(hand)) | TRUMPS)) & 1)
        return points, points
    low = total(ours & TRUMPS & above(highest(theirs & TRUMPS)))
    return low, left - total(theirs & TRUMPS & above(highest(ours & TRUMPS)))


@inlined
def _drop_twins(moves: int, card: int, blockers: int, fate: int, value: int, need: int) -> tuple[int, int]:
    """After `card` fell short with `value`: the moves still worth trying, and a bound on those dropped.

    Cards with no blocker between them win and lose the same tricks, so their values differ by no more
    than their points. When the trick is surely ours (`fate` 1) the richer is no worse, and when it is
    surely theirs (-1) the poorer.
    """
    over = blockers & above(card)
    twins = moves & suit_of(card) & above(highest(blockers & ~above(card))) & ((over & -over) - 1)
    dropped = value
    while twins:
        twin = lowest(twins)
        twins &= twins - 1
        gap = worth(twin) - worth(card)
        bound = value + (max(gap * fate, 0) if fate else abs(gap))
        if bound < need:
            moves ^= 1 << twin
            dropped = max(dropped, bound)
    return moves, dropped


@inner
def _search(
    work: Ints,
    alive: int,
    seat: int,
    need: int,
    left: int,
    led: int,
    best: int,
    winner: int,
    pot: int,
    waiting: int,
    only: int,
) -> int:
    """Can `seat`'s side take `need` of the `left` points, the `pot` on the table among them?

    Returns a lower bound that is at least `need`, or an upper bound under it. `led` is 0 before a lead,
    `waiting` seats play after this one, and `only`, unless 0, is the one card to try.
    """
    hand = _hand(work, seat, alive)
    at = _STACK + 10 * count(alive)
    killer = _KILLERS + 4 * count(alive) + seat
    ahead = (winner ^ seat) & 1 == 0
    key, threat, help_ = 0, -1, -1
    if led:
        moves = only or playable(hand, led, best, ahead, work[_DUTIES])
        if waiting:
            threat = strongest(_hand(work, seat + 1, alive), led)
        if waiting == 2:
            help_ = strongest(_hand(work, seat + 2, alive), led)
    else:
        moves = only or hand

    if not led and not only:
        key = shape(work, alive, seat)
        known, hint = probe(work, key, alive, left, need)
        if known >= 0:
            return known
        after, before = _hand(work, seat + 1, alive), _hand(work, seat - 1, alive)
        end = order_leads(work, at, hand, alive ^ hand ^ (after | before), after, before, hint, work[killer])
    elif moves & (moves - 1):
        ours, theirs = (max(best, help_), threat) if ahead else (help_, max(best, threat))
        end = order_follows(work, at, moves, alive ^ hand, led, ours, theirs)
    else:
        work[at] = lowest(moves)
        end = at + 1

    # A literal in a recursive call would be compiled as a type of its own, which breaks Numba's cache.
    zero = seat - seat
    result = card = 0
    while moves:
        card = pop_best(work, at, end)
        end -= 1
        if not moves >> card & 1:
            continue
        moves ^= 1 << card
        rest, stake = alive ^ 1 << card, pot + worth(card)
        takes = not led or ((led | TRUMPS) & above(best)) >> card & 1
        top, taker = (card, seat) if takes else (best, winner)
        won = (taker ^ seat) & 1 == 0
        if waiting:
            turn, suit = (seat + 1) & work[_LAST_SEAT], led or suit_of(card)
            value = left - _search(
                work, rest, turn, left - need + 1, left, suit, top, taker, stake, waiting - 1, zero
            )
        else:
            later = left - stake
            want = need - stake if won else later - need + 1
            value, high = _glance(work, rest, taker, later)
            if high < want:
                value = high
            elif value < want:
                value = _search(
                    work, rest, taker, want, later, zero, zero, taker, zero, work[_LAST_SEAT], zero
                )
            value = value + stake if won else later - value
        if value >= need:
            result = value
            break
        if moves & suit_of(card):
            fate = (int(top > threat) if won else -int(top > help_)) if led else 0
            moves, value = _drop_twins(
                moves, card, alive ^ hand | (1 << best if led else 0), fate, value, need
            )
        result = max(result, value)

    if not led and not only:
        store(work, key, alive, left, result, card if result >= need else -1)
        if result >= need:
            work[killer] = card
    return result


@inner
def points_left(position: Position) -> int:
    hands = position.hands
    return total(hands[0] | hands[1] | hands[2] | hands[3]) + position.pot + LAST_TRICK_POINTS


@entry
def solve(workspace: Ints, position: Position, cards: int, values: Ints) -> int:
    """Set `values[card]` for each legal card among `cards`, and return the best of those values.

    A value is what the mover's side takes from here on, with the trick on the table and the last trick,
    when everybody plays perfectly. With `cards` 0, just return the position's value, which is quicker.
    """
    work, p = pointer(workspace), position
    alive = 0
    for seat in range(4):
        work[_HANDS + seat] = p.hands[seat]
        alive |= p.hands[seat]
    work[_LAST_SEAT], work[_DUTIES] = p.seats - 1, p.duties
    learn_owners(work, pointer(p.hands), p.duties * 8 + p.seats)
    left = points_left(p)
    cards &= legal_cards(p)
    guess, stride, best = left // 2, 14, 0
    while True:
        only = cards & -cards
        low, high = 0, left
        while low < high:
            # Stride away from the guess until the value is bracketed, then halve.
            need = (low + high + 1) // 2 if low > 0 and high < left else min(max(guess, low + 1), high)
            bound = _search(work, alive, p.turn, need, left, p.led, p.best, p.winner, p.pot, p.waiting, only)
            if bound >= need:
                low, guess = bound, bound + 1 + stride
            else:
                high, guess = bound, bound - stride
            stride += 1
        if only:
            values[lowest(only)] = low
        guess, stride, best = low, 2, max(best, low)
        cards ^= only
        if not cards:
            return best
