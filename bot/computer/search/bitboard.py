"""Sets of cards as 32 bits, in the order that the search wants.

A suit is a byte with its cards from weakest to strongest, and trumps are the top byte. So of two cards
that can take a trick, the one with the higher index does.
"""

import numpy as np

from bot.computer.search.machine import highest, pointer
from bot.computer.search.native import entry, inlined
from bot.rules.cards import PLAIN_POINTS, PLAIN_STRENGTH, TRUMP_POINTS, TRUMP_STRENGTH

DECK = 0xFFFFFFFF
TRUMPS = 0xFF000000
POINTS = np.array(sorted(PLAIN_POINTS) * 3 + sorted(TRUMP_POINTS))  # a stronger card is never worth less
_BYTE_POINTS = np.array(
    [sum(POINTS[first + i] for i in range(8) if byte >> i & 1) for first in (0, 24) for byte in range(256)],
    dtype=np.uint8,
)

BELLA = 0b1100 << 24
# By the rules' rank, a card's place in a plain suit and in trumps; then the same for whole suits.
_PLACES = (PLAIN_STRENGTH, TRUMP_STRENGTH)
_SORTED = np.array(
    [sum(1 << places[i] for i in range(8) if byte >> i & 1) for places in _PLACES for byte in range(256)]
)

# The duties in a trick, as flags.
TRUMP_OPPONENT = 1  # out of the suit led, trump a trick that an opponent is winning
TRUMP_PARTNER = 2  # and one that the partner is winning
RAISE_TRUMP_LEAD = 4  # beat the best trump when trumps are led
RAISE_RUFF = 8  # and when made to trump another suit
DISCARD_UNDER = 16  # Belote: whoever cannot beat a ruff need not trump


@entry
def to_board(cards: int, trump: int) -> int:
    """From a set of the rules' card numbers."""
    board = 0
    for suit in range(4):
        byte = pointer(_SORTED)[(cards >> 8 * suit & 255) + 256 * (suit == trump)]
        board |= byte << 8 * ((suit - trump - 1) & 3)
    return board


@inlined
def suit_of(card: int) -> int:
    """All the cards of this card's suit."""
    return 0xFF << (card & 24)


@inlined
def above(card: int) -> int:
    """Every index over this one, which may be -1."""
    return -1 << ((card + 1) & 63)


@inlined
def worth(card: int) -> int:
    points: int = pointer(POINTS)[card]
    return points


@inlined
def total(cards: int) -> int:
    table = pointer(_BYTE_POINTS)
    plain = table[cards & 255] + table[cards >> 8 & 255] + table[cards >> 16 & 255]
    return np.int64(plain + table[256 + (cards >> 24)])  # type: ignore[return-value]


@inlined
def strongest(hand: int, led: int) -> int:
    """The best card that a hand can put on a trick in the suit `led`, or -1 if it can only discard."""
    follow = hand & led
    return highest(follow if follow else hand & TRUMPS)


@inlined
def playable(hand: int, led: int, best: int, partner_wins: bool, duties: int) -> int:
    """The cards that may follow a lead in the suit `led`, when `best` is taking the trick."""
    follow = hand & led
    if follow:
        higher = follow & above(best)
        return higher if led == TRUMPS and duties & RAISE_TRUMP_LEAD and higher else follow
    trumps = hand & TRUMPS
    if not trumps or not duties & (TRUMP_PARTNER if partner_wins else TRUMP_OPPONENT):
        return hand
    higher = trumps & above(best)
    if higher:
        return higher if duties & RAISE_RUFF else trumps
    return hand if duties & DISCARD_UNDER else trumps
