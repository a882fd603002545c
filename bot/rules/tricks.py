"""A trick: who wins it, and the duties of whoever plays to it."""

from typing import NamedTuple

from bot.rules.cards import Card, Cards, Suit
from bot.rules.errors import Reason
from bot.rules.options import MustTrump, Options, Overtrump

LAST_TRICK_POINTS = 10


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: int

    def points(self, trump: Suit) -> int:
        return sum(play.card.points(trump) for play in self.plays)


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether a card takes the trick from the one that is winning it."""
    if card.suit == best.suit:
        return card.strength(trump) > best.strength(trump)
    return card.suit == trump


def winning_play(plays: tuple[Play, ...], trump: Suit) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def duties(
    seat: int, hand: Cards, plays: tuple[Play, ...], trump: Suit, options: Options
) -> list[tuple[Reason, Cards]]:
    """The duties that bind a player, each with the cards that meet it, the narrowest last."""
    if not plays:
        return []
    led = plays[0].card.suit
    duty, cards = Reason.MUST_FOLLOW, tuple(card for card in hand if card.suit == led)
    if not cards and _must_trump(seat, plays, trump, options):
        duty, cards = Reason.MUST_TRUMP, tuple(card for card in hand if card.suit == trump)
    if not cards:
        return []
    if cards[0].suit == trump and _must_overtrump(led == trump, options):
        best = winning_play(plays, trump).card
        if higher := tuple(card for card in cards if beats(card, best, trump)):
            return [(duty, cards), (Reason.MUST_OVERTRUMP, higher)]
    return [(duty, cards)]


def playable(seat: int, hand: Cards, plays: tuple[Play, ...], trump: Suit, options: Options) -> Cards:
    binding = duties(seat, hand, plays, trump, options)
    return binding[-1][1] if binding else hand


def _must_trump(seat: int, plays: tuple[Play, ...], trump: Suit, options: Options) -> bool:
    if options.must_trump is MustTrump.UNLESS_PARTNER_WINS:
        return options.mode.side_of(winning_play(plays, trump).seat) != options.mode.side_of(seat)
    return options.must_trump is MustTrump.ALWAYS


def _must_overtrump(trumps_led: bool, options: Options) -> bool:
    return options.overtrump is Overtrump.ALWAYS or (trumps_led and options.overtrump is Overtrump.TRUMP_LEAD)
