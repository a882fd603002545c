"""A table as the group sees it, and as one player does."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.rules import Card, Move, Outcome, Phase, PublicView, SeatView, Suit
from bot.rules.deal import phase_of
from bot.views.day import Day
from bot.views.evening import Hold, Pairing, Wins
from bot.views.people import Player, Setup
from bot.views.verdict import Result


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
    PUT_AWAY = "put_away"


class Ending(StrEnum):
    WON = "won"
    CONCEDED = "conceded"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    """Only computers were left."""
    IDLE = "idle"
    """Nobody moved for long. Only stored matches have it: such a table is now put away."""
    UNREACHABLE = "unreachable"
    """The bot could not write to the chat."""
    CANCELLED = "cancelled"
    """A lobby that someone closed."""
    EXPIRED = "expired"
    """A lobby that nobody started."""
    LAPSED = "lapsed"
    """It was put away, and not played on in time."""
    COMPLETED = "completed"
    """An attempt at the deals of the day, all of which were played."""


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
    """The house rules of bidding and tricks. The next two pages hold the rest."""
    RUNS = "runs"
    SCORING = "scoring"
    COMPANY = "company"
    PARTNERS = "partners"


class Pause(StrEnum):
    DESERTED = "deserted"
    UNREACHABLE = "unreachable"
    BREAK = "break"
    SILENCE = "silence"
    OUTAGE = "outage"
    CALLED = "called"
    """Someone has called the players of a match that was put away."""

    @property
    def is_gathering(self) -> bool:
        """It lasts until everyone is ready."""
        return self in (Pause.SILENCE, Pause.OUTAGE, Pause.CALLED)


class Phrase(StrEnum):
    """None says anything of the cards, so none can signal to a partner."""

    HELLO = "hello"
    WELL_PLAYED = "well_played"
    THANKS = "thanks"
    OOPS = "oops"
    THINKING = "thinking"
    HURRY = "hurry"
    PLAY_ON = "play_on"
    """Said by turning a vote down."""


class Occupant(NamedTuple):
    player: Player
    presence: Presence = Presence.PRESENT
    vote: Vote | None = None
    ready: bool = False
    """The present pause does not wait for them."""
    phrase: Phrase | None = None
    phrase_at: datetime | None = None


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
    put_away: bool = False
    key: str = ""
    """Opens it in the app, to play or to watch."""
    number: int = 1
    """Among the tables of its group or topic."""
    queue: tuple[Player, ...] = ()
    """Those tables share it."""
    holds: tuple[Hold, ...] = ()
    pairing: Pairing | None = None
    arrangement: int = 0
    """Changes whenever a lobby's people change seats."""
    day: Day | None = None
    """Set for an attempt at the deals of the day, which has no target and no running score."""


class PauseView(NamedTuple):
    """A table that is paused or put away. People are given by their seats."""

    table: TableView
    until: datetime
    """When the break ends, the gathering is given up, or the match lapses."""
    by: int | None = None
    """Who took the break, or called the others."""
    breaks_left: int = 0
    """To whoever took this one."""
    came_back: tuple[int, ...] = ()
    owing: tuple[int, ...] = ()
    """Who loses by not coming back."""
    closed_by: int | None = None
    rated: bool = False


class Decision(NamedTuple):
    """What a button stands for: one move at one point of one deal, by whoever taps it."""

    deal: int
    step: int
    """How many moves of that kind the seat had made. So a button is good until its owner makes another."""
    move: Move
    bella_answered: bool = False


def step_of(move: Move, made: Iterable[Move]) -> int:
    """The `step` of a decision to make that move, after those moves."""
    phase = phase_of(move)
    return sum(other.seat == move.seat and phase_of(other) is phase for other in made)


def chosen_move(card: Card | None, legal: Iterable[Move]) -> Move | None:
    """What a card that was chosen ahead comes to, if it is legal. It takes bella along."""
    return max(
        (move for move in legal if card is not None and move.card == card), key=_has_bella, default=None
    )


def _has_bella(move: Move) -> bool:
    return move.bella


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
    chosen_card: Card | None = None
    """Picked ahead of the turn. None once the turn has come and found it illegal."""

    @property
    def language(self) -> str:
        return self.occupant.player.language_at(self.table.setup)

    @property
    def moves_itself(self) -> bool:
        """The seat is on turn, and the last trick, a chosen card or the person's settings will move."""
        hand, preferences = self.hand, self.occupant.player.preferences
        if hand is None or not self._may_move:
            return False
        if hand.public.phase is Phase.RUNS:
            return preferences.always_declare
        if self.chosen_card is not None:
            return True
        is_only_card = hand.public.phase is Phase.PLAY and len(hand.legal) == 1
        return is_only_card and (preferences.auto_play or len(hand.hand) == 1)

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """What the person is asked to choose from now. A front end only draws these."""
        if self.hand is None or not self._may_move or self.moves_itself:
            return ()
        if self.bella_card is not None:
            answers = [Move.play(self.seat, self.bella_card, bella) for bella in (True, False)]
            return tuple(decision._replace(bella_answered=True) for decision in self._deciding(answers))
        return self._deciding([move for move in self.hand.legal if not move.bella])

    @property
    def card_decisions(self) -> tuple[Decision, ...]:
        """One for each card in hand, open or not, so that a refused card can say why."""
        return self._deciding([Move.play(self.seat, card) for card in self.hand.hand] if self.hand else [])

    @property
    def _may_move(self) -> bool:
        is_playing = self.occupant.presence is Presence.PRESENT and self.table.pause is None
        return is_playing and self.hand is not None and bool(self.hand.legal)

    def _deciding(self, moves: Sequence[Move]) -> tuple[Decision, ...]:
        """The moves are of one kind."""
        if self.hand is None or not moves:
            return ()
        played = (Move.play(self.seat, card) for card in self.hand.played)
        step = step_of(moves[0], (*self.hand.public.bids, *played))
        return tuple(Decision(self.table.deal_number, step, move) for move in moves)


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
    results: tuple[tuple[Player, Result], ...] = ()
    """Of everyone who sat in it."""
    places: tuple[int | None, ...] = ()
    """By side and from 1, among three or four. None is a first place that its person cannot take."""
    decided: bool = True
    """Otherwise it counts for nobody."""
    on_score: bool = False
    """The winner owes nothing to a forfeit."""
    ended_by: Player | None = None
    stopped_anonymously: bool = False
    agreed: bool = False
    """Its people voted to stop it."""
    evening: tuple[Wins, ...] = ()
    """At all the tables of its group or topic, up to this match. The best come first."""
