"""What a company that is larger than one table needs to see: who waits, and who has won so far."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.views.people import Player

MOST_TABLES = 4
"""In one group or topic."""


class Pairing(StrEnum):
    LOT = "lot"
    RATING = "rating"


class Hold(NamedTuple):
    """A lobby's seat that only one person may take for now."""

    player: Player
    seat: int
    until: datetime


class Wins(NamedTuple):
    """A line of the evening's score, for one person or a pair."""

    players: tuple[Player, ...]
    won: int
    played: int
