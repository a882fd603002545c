"""A table in memory: one match with its people and its current deal."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.match.daily import Daily
from bot.rules import Card, Deal, Mode, Move, Phase
from bot.views.evening import Pairing
from bot.views.notices import NoticeKind
from bot.views.people import Player, Setup
from bot.views.table import Author, DealLine, Ending, Pause, Phrase, Presence, SetupPage, Vote


class Trigger(NamedTuple):
    """A tap or an ephemeral command, which for 15 s lets the bot write to its author in a group."""

    token: str
    at: datetime


@dataclass(slots=True)
class Sitter:
    """The columns of `SeatRow` explain the fields."""

    player: Player
    seat: int
    presence: Presence = Presence.PRESENT
    took_over: bool = False
    left_at: datetime | None = None
    strikes: int = 0
    vote: Vote | None = None
    voted_at: datetime | None = None
    bella_card: Card | None = None
    seen_question: int | None = None
    seen_at: datetime | None = None
    reminded_question: int | None = None
    private_chat_id: int | None = None
    panel_wanted_at: datetime | None = None
    trigger: Trigger | None = None
    changed_at: datetime | None = None
    alert_chat_id: int | None = None
    warned_at: datetime | None = None
    heard_at: datetime | None = None
    silent: bool = False
    no_show: bool = False
    breaks_taken: int = 0
    excused_until: datetime | None = None
    ready: bool = False
    came_back: bool = False
    called_at: datetime | None = None
    app_until: datetime | None = None
    on_keyboard: bool = False
    chosen_card: Card | None = None
    phrase: Phrase | None = None
    phrase_at: datetime | None = None
    streak: int = 0

    @property
    def present(self) -> bool:
        return self.presence is Presence.PRESENT

    @property
    def seated(self) -> bool:
        return self.presence is not Presence.GONE

    @property
    def has_stake(self) -> bool:
        """The match can count for them, and so leaving it can be a loss."""
        return not (self.no_show or self.took_over)

    def is_in_app(self, now: datetime) -> bool:
        return self.app_until is not None and now < self.app_until


class Waiter(NamedTuple):
    """The columns of `WaiterRow` explain the fields."""

    player: Player
    queued_at: datetime | None
    seat: int | None = None
    held_at: datetime | None = None


class MadeMove(NamedTuple):
    deal_number: int
    number: int
    move: Move
    author: Author
    player_id: int | None


class News(NamedTuple):
    """Something that has happened once. Services find the chats that hear of it."""

    kind: NoticeKind
    deal: int
    about: int | None = None
    """The one player whom it concerns."""
    expires_at: datetime | None = None


@dataclass(slots=True)
class Unsaved:
    """What has been added since the table was loaded."""

    moves: list[MadeMove] = field(default_factory=list)
    deals: dict[int, Deal] = field(default_factory=dict)
    """Those that began or finished."""
    notices: list[News] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    """The columns of `MatchRow` explain the fields."""

    id: int
    chat_id: int
    thread_id: int
    opener_id: int | None
    rematch_of: int | None
    seed: bytes
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None
    ended_by: int | None
    winner: int | None
    conceded_by: int | None
    deal_number: int
    version: int
    question: int
    asked_at: datetime
    board_wanted_at: datetime | None
    board_wanted_by: int | None
    unreachable_since: datetime | None
    due_at: datetime | None
    ending: Ending | None
    page: SetupPage
    cover: Phase | None
    setup: Setup
    private: bool
    chat_telegram_ids: tuple[int | None, ...]
    sitters: list[Sitter]
    deal: Deal | None
    previous: DealLine | None
    up_since: datetime | None
    """Since when the bot has been able to hear its players. None while it cannot."""
    search_until: datetime | None = None
    """Set by whoever undertakes the search that is due, to keep others off it until then."""
    unsaved: Unsaved = field(default_factory=Unsaved)
    chatter: int = 0
    back_since: datetime | None = None
    """When the bot's latest long outage ended."""
    interrupted_at: datetime | None = None
    closed_by: int | None = None
    stop_asked_at: datetime | None = None
    stop_asked_by: int | None = None
    stopped_anonymously: bool = False
    pause: Pause | None = None
    paused_at: datetime | None = None
    paused_by: int | None = None
    resumed_at: datetime | None = None
    put_away: bool = False
    keep_until: datetime | None = None
    number: int = 1
    pairing: Pairing | None = None
    waiters: list[Waiter] = field(default_factory=list)
    """The topic's queue, and those for whom this table holds a seat."""
    daily_id: int | None = None
    daily: Daily | None = None
    """With it, the table is one person's attempt at those deals."""

    @property
    def mode(self) -> Mode:
        return self.setup.options.mode

    @property
    def is_cut_short(self) -> bool:
        """An attempt at the deals of the day that has ended before its last deal did."""
        return self.daily_id is not None and self.ending not in (None, Ending.COMPLETED)

    @property
    def is_live(self) -> bool:
        """It holds its place in its chat."""
        return self.ending is None and not self.put_away

    @property
    def seated(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if sitter.seated]

    @property
    def present(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if sitter.present]

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.mode.seats) if self.at_seat(seat) is None]

    @property
    def open_seats(self) -> list[int]:
        """The free ones that are held for nobody."""
        return [seat for seat in self.free_seats if all(hold.seat != seat for hold in self.holds)]

    @property
    def holds(self) -> list[Waiter]:
        return [waiter for waiter in self.waiters if waiter.seat is not None]

    @property
    def queue(self) -> list[Waiter]:
        queued = (waiter for waiter in self.waiters if waiter.seat is None)
        return sorted(queued, key=lambda waiter: (waiter.queued_at, waiter.player.id))

    @property
    def totals(self) -> tuple[int, ...]:
        """As written after the last finished deal."""
        assert self.deal is not None
        return (self.deal.result or self.deal).standing.totals

    def hand_chat_id(self, sitter: Sitter) -> int:
        return sitter.private_chat_id or self.chat_id

    def replaced_by(self, sitter: Sitter) -> Sitter | None:
        """Whose seat the sitter took, if that is the last thing that happened to it."""
        gone = (other for other in self.sitters if not other.seated and other.seat == sitter.seat)
        return next((other for other in gone if other.changed_at == sitter.changed_at), None)

    def at_seat(self, seat: int) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.seat == seat and sitter.seated), None)

    def sitter(self, player_id: int) -> Sitter | None:
        """Finds even someone who is gone."""
        return next((sitter for sitter in self.sitters if sitter.player.id == player_id), None)

    def waiter(self, player_id: int) -> Waiter | None:
        return next((waiter for waiter in self.waiters if waiter.player.id == player_id), None)
