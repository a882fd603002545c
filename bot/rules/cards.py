"""The 32 cards, their notation, their order and their points."""

from collections.abc import Iterable
from enum import IntEnum

from bot.rules.errors import Malformed, quoted

RANK_LETTERS = "789TJQKA"
SUIT_LETTERS = "SHDC"


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def sign(self) -> str:
        return "♠♥♦♣"[self]

    @staticmethod
    def parse(text: str) -> "Suit":
        if len(text) != 1 or text.upper() not in SUIT_LETTERS:
            raise Malformed(f"{quoted(text)} is not a suit: use S, H, D or C")
        return Suit(SUIT_LETTERS.index(text.upper()))


class Rank(IntEnum):
    """In the order of runs, which is not the order of tricks."""

    SEVEN = 0
    EIGHT = 1
    NINE = 2
    TEN = 3
    JACK = 4
    QUEEN = 5
    KING = 6
    ACE = 7


SUITS = tuple(Suit)
RANKS = tuple(Rank)

# By rank:      7  8   9  10   J  Q  K   A
PLAIN_POINTS = (0, 0, 0, 10, 2, 3, 4, 11)
TRUMP_POINTS = (0, 0, 14, 10, 20, 3, 4, 11)
PLAIN_STRENGTH = (0, 1, 2, 6, 3, 4, 5, 7)
TRUMP_STRENGTH = (0, 1, 6, 4, 7, 2, 3, 5)


class Card(int):
    """A card is the number `suit * 8 + rank`, and prints as `TH`."""

    __slots__ = ()

    @staticmethod
    def of(rank: Rank, suit: Suit) -> "Card":
        return PACK[suit * 8 + rank]

    @staticmethod
    def parse(text: str) -> "Card":
        card = _BY_NAME.get(text.upper())
        if card is None:
            raise Malformed(f"{quoted(text)} is not a card: use a rank of 789TJQKA and a suit of SHDC")
        return card

    @property
    def suit(self) -> Suit:
        return SUITS[self >> 3]

    @property
    def rank(self) -> Rank:
        return RANKS[self & 7]

    def points(self, trump: Suit) -> int:
        return (TRUMP_POINTS if self >> 3 == trump else PLAIN_POINTS)[self & 7]

    def strength(self, trump: Suit | None) -> int:
        """The card's place within its own suit, from 0 to 7."""
        return (TRUMP_STRENGTH if self >> 3 == trump else PLAIN_STRENGTH)[self & 7]

    def __repr__(self) -> str:
        return RANK_LETTERS[self & 7] + SUIT_LETTERS[self >> 3]


PACK = tuple(Card(number) for number in range(32))
_BY_NAME = {repr(card): card for card in PACK}

Cards = tuple[Card, ...]


def parse_cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(repr, cards))
