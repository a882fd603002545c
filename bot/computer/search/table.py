"""The solver's transposition table, keyed by a position's shape rather than its cards.

Two positions have one shape when each suit's cards belong to the same seats in the same order. They play
alike, so a bound found for one holds for the other, widened by the difference in the cards' points.
A shape does not depend on the deal either, so the table is never cleared.
"""

import numpy as np

from bot.computer.search.bitboard import DECK, POINTS, above, suit_of
from bot.computer.search.machine import count, lowest, pointer
from bot.computer.search.native import Ints, inlined, inner

# A bucket is one cache line of four entries, newest first. An entry is a key and a word that packs the
# cards (32 bits), then a byte each for the lower bound, the upper bound, the points left and the lead + 1.
_BUCKETS = 1 << 14
_CODES = _BUCKETS * 8
TABLE_WORDS = _CODES + 4 * 256
_MIX = 0x2545F4914F6CDD1D
_SEAT_MIX = 0x1E3779B97F4A7C15


def _surpluses(points: Ints) -> Ints:
    """For two holdings in a suit, matched card by card: the points by which the first one's are higher."""
    rows = np.array([([points[i] for i in range(8) if byte >> i & 1] + [0] * 8)[:8] for byte in range(256)])
    surpluses: Ints = np.maximum(rows[:, None] - rows[None, :], 0).sum(axis=2).ravel()
    return surpluses


_SURPLUS = np.concatenate([_surpluses(POINTS[:8]), _surpluses(POINTS[24:])]).astype(np.uint8)


@inner
def learn_owners(table: Ints, hands: Ints, variant: int) -> None:
    """Hash the shape of every subset of every suit. `variant` keeps different games' entries apart."""
    odd, far = hands[1] | hands[3], hands[2] | hands[3]
    for suit in range(4):
        codes = _CODES + 256 * suit
        table[codes] = (1 + suit + 4 * variant) * _SEAT_MIX
        present = (hands[0] | odd | far) >> 8 * suit & 255
        subset = present & -present
        while subset:
            card = 8 * suit + lowest(subset)
            owner = 1 + (odd >> card & 1) + 2 * (far >> card & 1)
            code = (table[codes + (subset & (subset - 1))] + owner) * _MIX
            table[codes + subset] = code ^ (code >> 29 & 0x7FFFFFFFF)
            subset = (subset - present) & present


@inlined
def shape(table: Ints, alive: int, leader: int) -> int:
    key = leader * _SEAT_MIX
    for suit in range(4):
        key += table[_CODES + 256 * suit + (alive >> 8 * suit & 255)]
    return key


@inlined
def _bucket(key: int) -> int:
    return (key >> 40 & (_BUCKETS - 1)) * 8


@inlined
def _surplus(cards: int, others: int) -> int:
    table = pointer(_SURPLUS)
    points = 0
    for suit in range(4):
        pair = (cards >> 8 * suit & 255) << 8 | others >> 8 * suit & 255
        points += table[pair + (65536 if suit == 3 else 0)]
    return points


@inlined
def _counterpart(card: int, others: int, alive: int) -> int:
    """The card of `alive` that stands in its suit where `card` stands among `others`."""
    suit = alive & suit_of(card)
    for _ in range(count(others & suit_of(card) & ~above(card)) - 1):
        suit &= suit - 1
    return lowest(suit)


@inlined
def probe(table: Ints, key: int, alive: int, left: int, need: int) -> tuple[int, int]:
    """A stored bound that settles whether the leader gets `need` (or -1), and a lead to try (or -1)."""
    lead = -1
    for slot in range(_bucket(key), _bucket(key) + 8, 2):
        if table[slot] != key:
            continue
        word = table[slot + 1]
        others, low, high, best = word & DECK, word >> 32 & 255, word >> 40 & 255, (word >> 56) - 1
        if others != alive:
            surplus = _surplus(alive, others)
            high += surplus
            low -= surplus - left + (word >> 48 & 255)
        if low >= need:
            return low, lead
        if high < need:
            return high, lead
        if best >= 0 and (lead < 0 or others == alive):
            lead = _counterpart(best, others, alive)
    return -1, lead


@inlined
def store(table: Ints, key: int, alive: int, left: int, bound: int, lead: int) -> None:
    """Keep a lower bound with the lead that reached it, or an upper bound when `lead` is -1."""
    first = _bucket(key)
    low, high, best = 0, left, 0
    for slot in range(first, first + 8, 2):
        word = table[slot + 1]
        if table[slot] == key and word & DECK == alive:
            low, high, best = word >> 32 & 255, word >> 40 & 255, word >> 56
            break
    else:
        slot = first
        for i in range(7, 1, -1):
            table[first + i] = table[first + i - 2]
    if lead >= 0:
        low, best = bound, lead + 1
    else:
        high = bound
    table[slot] = key
    table[slot + 1] = alive | low << 32 | high << 40 | left << 48 | best << 56
