"""The game of Debertz: pure and immutable, with no I/O, clock or hidden randomness."""

from bot.rules.cards import PACK, SUITS, Card, Cards, Rank, Suit, format_cards, parse_cards
from bot.rules.deal import PRIVATE_PHASES, Deal, Phase
from bot.rules.errors import IllegalMove, Malformed, Reason
from bot.rules.layout import Layout
from bot.rules.moves import Action, Move
from bot.rules.options import (
    CHOICES,
    RULES,
    BaitPenaltyWhen,
    DebertzWins,
    FirstLead,
    Mode,
    MustTrump,
    NextDealer,
    Options,
    Overtrump,
    Subject,
    Tie,
)
from bot.rules.record import DealRecord, Record, RecordError, Replay, replay
from bot.rules.runs import Run, RunKind
from bot.rules.scoring import DealResult, Outcome, Standing, Takings
from bot.rules.tricks import Play, Trick
from bot.rules.view import PublicView, SeatView, public_view, seat_view

__all__ = [
    "CHOICES",
    "PACK",
    "PRIVATE_PHASES",
    "RULES",
    "SUITS",
    "Action",
    "BaitPenaltyWhen",
    "Card",
    "Cards",
    "Deal",
    "DealRecord",
    "DealResult",
    "DebertzWins",
    "FirstLead",
    "IllegalMove",
    "Layout",
    "Malformed",
    "Mode",
    "Move",
    "MustTrump",
    "NextDealer",
    "Options",
    "Outcome",
    "Overtrump",
    "Phase",
    "Play",
    "PublicView",
    "Rank",
    "Reason",
    "Record",
    "RecordError",
    "Replay",
    "Run",
    "RunKind",
    "SeatView",
    "Standing",
    "Subject",
    "Suit",
    "Takings",
    "Tie",
    "Trick",
    "format_cards",
    "parse_cards",
    "public_view",
    "replay",
    "seat_view",
]
