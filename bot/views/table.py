"""A table as the group sees it, and as one player does."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.rules import Card, Move, Outcome, PublicView, SeatView, Suit
from bot.views.people import Player, Setup


class Presence(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    """Timed out twice. A computer keeps the seat for them."""
    LEFT = "left"
    """Gave the seat up. A computer keeps it until they return or someone takes it over."""
    GONE = "gone"
    """No longer has a seat: left the lobby, or was replaced."""


class Vote(StrEnum):
    STOP = "stop"
    CONCEDE = "concede"


class Ending(StrEnum):
    WON = "won"
    CONCEDED = "conceded"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    """Only computers were left."""
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    """The bot could not write to the chat."""
    CANCELLED = "cancelled"
    """A lobby that someone closed."""
    EXPIRED = "expired"
    """A lobby that nobody started."""


class Author(StrEnum):
    """Who made a move."""

    PERSON = "person"
    AUTO = "auto"
    """Made for a seat that had no choice, or by the person's standing order."""
    TIMEOUT = "timeout"
    COMPUTER = "computer"


class SetupPage(StrEnum):
    MAIN = "main"
    OPTIONS = "options"
    HOUSE = "house"


class Pause(StrEnum):
    DESERTED = "deserted"
    UNREACHABLE = "unreachable"


class Occupant(NamedTuple):
    player: Player
    presence: Presence = Presence.PRESENT
    vote: Vote | None = None


Seating = tuple[Occupant | None, ...]
"""By seat. None is a free seat in a lobby, and a computer afterwards."""


class DealLine(NamedTuple):
    """A finished deal in brief. The numbers are by side."""

    number: int
    outcome: Outcome
    declarer: int | None
    trump: Suit | None
    written: tuple[int, ...]
    totals: tuple[int, ...]


class TableView(NamedTuple):
    """Holds nothing that is hidden from anyone."""

    match_id: int
    setup: Setup
    private: bool
    """The table stands in a private chat."""
    seats: Seating
    page: SetupPage = SetupPage.MAIN
    rematch: bool = False
    deal_number: int = 0
    deal: PublicView | None = None
    """None in a lobby."""
    previous: DealLine | None = None
    seed_hash: str = ""
    deadline: datetime | None = None
    """When the turn clock of the seat on turn runs out."""
    pause: Pause | None = None
    ending: Ending | None = None
    keeps_up: bool = True
    """The screen can be redrawn within seconds of each move. Otherwise it does not say whose turn it is."""


class PanelView(NamedTuple):
    """For one player's eyes."""

    table: TableView
    seat: int
    occupant: Occupant
    hand: SeatView | None
    """None in a lobby, and for someone who no longer has a seat."""
    in_private: bool = False
    bella_card: Card | None = None
    """The card that they have tapped, while they are asked about bella."""
    hints: bool = False
    tricks_shown: int = 1
    """How many of the latest finished tricks to show: more than one for someone who has missed some."""

    @property
    def language(self) -> str:
        return self.occupant.player.language_at(self.table.setup)


class RatingChange(NamedTuple):
    player: Player
    before: int
    after: int


class FinalView(NamedTuple):
    table: TableView
    deals: tuple[DealLine, ...]
    winner: int | None
    """As the players' histories have it, so perhaps by forfeit."""
    conceded_by: int | None
    """A side."""
    ratings: tuple[RatingChange, ...] = ()
    walked_out: tuple[Player, ...] = ()
    """Those for whom it is a loss because they did not see it through."""


class Decision(NamedTuple):
    """What a button stands for: one move at one point of one deal, by whoever taps it."""

    deal: int
    step: int
    """How many moves of that kind the seat had made. So a button is good until its owner makes another."""
    move: Move
    bella_answered: bool = False
