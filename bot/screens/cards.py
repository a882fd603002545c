"""Cards, runs and moves in words, and the order of a hand."""

from collections.abc import Iterable
from functools import cache

from bot.rules import PACK, SUITS, Card, Move, Run, SeatView, Suit
from bot.screens.words import Words
from bot.views.people import CardOrder

_RED = (Suit.HEARTS, Suit.DIAMONDS)


def rank_label(words: Words, card: Card) -> str:
    return words.plain("card-ranks").split()[card.rank]


@cache
def card_label(words: Words, card: Card) -> str:
    return rank_label(words, card) + card.suit.sign


def cards_label(words: Words, cards: Iterable[Card]) -> str:
    return " ".join(card_label(words, card) for card in cards)


def run_label(words: Words, run: Run) -> str:
    return f"{words.plain(f'run-{run.kind}')} {cards_label(words, run.cards)}"


def move_label(words: Words, move: Move) -> str:
    if move.card is not None:
        card = card_label(words, move.card)
        return words.plain("move-bella", card=card) if move.bella else card
    if move.suit is not None:
        return words.plain("move-trump", suit=move.suit.sign)
    return words.plain(f"move-{move.action}")


def seatless(move: Move) -> str:
    """In the record's notation, as a button and the app name a move."""
    return str(move).partition(" ")[2]


def answer_label(words: Words, move: Move, bidding_round: int) -> str:
    """On the button for a move that is no card."""
    if move.suit is None:
        return words.plain(f"button-{move.action}")
    return move.suit.sign if bidding_round == 2 else words.plain("button-take", suit=move.suit.sign)


def ladder(*, trumps: bool) -> list[tuple[Card, int]]:
    """One suit's cards from high to low, with their points."""
    trump = Suit.SPADES if trumps else Suit.HEARTS
    spades = (card for card in PACK if card.suit is Suit.SPADES)
    return [(card, card.points(trump)) for card in sorted(spades, key=lambda card: -card.strength(trump))]


def arranged(
    cards: Iterable[Card], trump: Suit | None, order: CardOrder = CardOrder.HIGH_FIRST
) -> list[Card]:
    """Trumps come first, then suits of alternating colour as far as the hand allows."""
    cards = list(cards)
    suits = _alternating([suit for suit in SUITS if any(card.suit == suit for card in cards)], trump)

    def place(card: Card) -> tuple[int, int]:
        height = card.rank if order is CardOrder.RUNS else card.strength(trump)
        return suits.index(card.suit), height if order is CardOrder.LOW_FIRST else -height

    return sorted(cards, key=place)


def laid_out(hand: SeatView, order: CardOrder) -> list[Card]:
    """With the cards already played, which keep their places so that the others never move."""
    deal = hand.public
    # While people bid, the turned suit is laid out as the trumps that it may become.
    first = deal.turned.suit if deal.trump is None and deal.bidding_round == 1 else deal.trump
    return arranged(hand.hand + hand.played, first, order)


def _alternating(suits: list[Suit], trump: Suit | None) -> list[Suit]:
    ordered = [suit for suit in suits if suit == trump]
    red = [suit for suit in suits if suit in _RED and suit != trump]
    black = [suit for suit in suits if suit not in _RED and suit != trump]
    while red or black:
        red_is_next = ordered[-1] not in _RED if ordered else len(red) > len(black)
        ordered.append((red if red and (red_is_next or not black) else black).pop(0))
    return ordered
