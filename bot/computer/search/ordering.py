"""Which card the solver tries first. The weights change its speed, never a value.

Each function writes `priority << 5 | card` to `stack` from `at` on, and returns the end.
"""

from bot.computer.search.bitboard import TRUMPS, above, strongest, suit_of, worth
from bot.computer.search.machine import count, highest, lowest
from bot.computer.search.native import Ints, inlined

_TRUMP_TEN, _TRUMP_ACE = 28, 29


@inlined
def _replies(hand: int, led: int) -> int:
    return count(hand & led or hand & TRUMPS or hand)


@inlined
def order_leads(
    stack: Ints, at: int, hand: int, partner: int, after: int, before: int, hint: int, killer: int
) -> int:
    """Prefer leads that win the trick, and that leave the opponents `after` and `before` few replies."""
    while hand:
        led = suit_of(lowest(hand))
        cards = hand & led
        hand ^= cards
        theirs = max(strongest(after, led), strongest(before, led))
        partner_wins = strongest(partner, led) > theirs
        base = 400 - 12 * (_replies(after, led) + _replies(before, led))
        if led == TRUMPS and not (after | before) & TRUMPS:
            base -= 20
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            priority = base + (30 + worth(card) if card > theirs or partner_wins else -worth(card))
            priority += 500 * (card == hint) + 10 * (card == killer)
            stack[at] = priority << 5 | card
            at += 1
    return at


@inlined
def order_follows(stack: Ints, at: int, moves: int, others: int, led: int, ours: int, theirs: int) -> int:
    """Feed a trick that is ours, else win it cheaply, else lose little.

    `ours` and `theirs` are the best cards that each side has played or can still play to it.
    """
    while moves:
        card = lowest(moves)
        moves &= moves - 1
        master = highest(others & suit_of(card)) < card
        exposed = 6 * (_TRUMP_TEN <= card <= _TRUMP_ACE and not master)
        if ours > theirs:
            priority = 120 - card + exposed if card >= 24 else 100 + worth(card) - 8 * master
        elif ((led | TRUMPS) & above(theirs)) >> card & 1:
            priority = 174 - card + exposed if card >= 24 else 150 + worth(card) - 2 * master
        else:
            priority = 100 - 2 * worth(card)
        stack[at] = priority << 5 | card
        at += 1
    return at


@inlined
def pop_best(stack: Ints, at: int, end: int) -> int:
    """Take the most promising card out of `stack[at:end]`, which then ends one sooner."""
    pick = at
    for i in range(at + 1, end):
        if stack[i] > stack[pick]:
            pick = i
    card: int = stack[pick] & 31
    stack[pick] = stack[end - 1]
    return card
