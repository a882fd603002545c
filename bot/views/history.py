"""Finished matches as one player looks back on them."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.rules import Deal, Mode, Move, SeatView
from bot.views.coach import Comparison, Explanation, Summary, Written
from bot.views.people import Player
from bot.views.table import Ending, FinalView, Occupant, TableView
from bot.views.verdict import Cause
from bot.views.verdict import Remark as Remark
from bot.views.verdict import Verdict as Verdict

PAGE_SIZE = 5
TOP_SIZE = 10
PROVISIONAL_UNDER = 5
"""With fewer matches than this, a rating or a place in a group's table is provisional."""


class Company(StrEnum):
    PEOPLE = "people"
    """The match began with a person in every seat."""
    COMPUTERS = "computers"
    CARDS = "cards"
    """Played with real cards, and kept on a score pad."""


AT_THE_BOTS_TABLE = (Company.PEOPLE, Company.COMPUTERS)


class Selection(NamedTuple):
    """The history's filters. None lets everything through."""

    here: bool = False
    verdict: Verdict | None = None
    company: Company | None = None
    mode: Mode | None = None


class Bookmark(NamedTuple):
    """A page of the history. It is found from a neighbouring entry, so its depth costs nothing."""

    selection: Selection = Selection()
    page: int = 0
    anchor: int = 0
    """The page ends just before the entry `-anchor`, or starts just after `anchor`. 0 at either end."""


class Counts(NamedTuple):
    """What someone did in the deals that they played."""

    deals: int = 0
    points: int = 0
    declared: int = 0
    made: int = 0
    baits: int = 0
    terzes: int = 0
    fifties: int = 0
    bellas: int = 0


class Entry(NamedTuple):
    """One match in one person's history. In place of a player, None is a computer."""

    id: int
    match_id: int
    ended_at: datetime
    mode: Mode
    company: Company
    ending: Ending
    verdict: Verdict
    remark: Remark | None
    totals: tuple[int, ...]
    """Their own side's first, and then round the table, as `rivals` are."""
    partners: tuple[Player | None, ...]
    rivals: tuple[Player | None, ...]
    counts: Counts
    rating: int | None
    rating_change: int | None
    cause: Cause | None = None
    place: int | None = None
    """From 1, and only among three or four sides."""
    is_latecomer: bool = False
    """They took a seat that a computer began in."""
    latecomers: tuple[tuple[Player, ...], ...] = ()
    """Who did so in the seat of each of `partners`, and then of `rivals`."""
    pad_id: int | None = None
    """For a score pad, whose `match_id` is 0."""

    @property
    def company_by_seat(self) -> list[tuple[Player | None, ...]]:
        """For each partner and then each rival: who began in that seat, and any latecomers."""
        began = (*self.partners, *self.rivals)
        later = self.latecomers or ((),) * len(began)
        return [(first, *rest) for first, rest in zip(began, later, strict=True)]


class HistoryView(NamedTuple):
    bookmark: Bookmark
    total: int
    entries: tuple[Entry, ...]
    has_pads: bool = False
    """Whatever the filters let through."""


class MatchView(NamedTuple):
    final: FinalView
    entry: Entry | None
    """None for an onlooker: a member of its group who did not sit in it."""
    ended_at: datetime | None = None
    others: tuple[Player, ...] = ()
    """The people whom the reader played with or against."""


class DealReplay(NamedTuple):
    """Holds every card, so it is made only once the match has ended, and for someone who may see it."""

    table: TableView
    """Its seats are as the deal left them."""
    number: int
    deal: Deal
    movers: tuple[Occupant | None, ...] = ()
    """Whose seat it was at each of the deal's moves."""

    def table_after(self, moves: int) -> TableView:
        """Each seat has whoever made its latest move by then, or else whoever would make its first."""
        made = [(move.seat, mover) for move, mover in zip(self.deal.moves, self.movers, strict=False)]
        seats = dict(enumerate(self.table.seats)) | dict(reversed(made)) | dict(made[:moves])
        return self.table._replace(seats=tuple(seats.values()))


class BestDeal(NamedTuple):
    points: int
    match_id: int
    number: int
    pad_id: int | None = None


class Score(NamedTuple):
    """Wins and losses of some people, or with them, or against them."""

    players: tuple[Player, ...]
    won: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.lost


class Rating(NamedTuple):
    mode: Mode
    points: int
    matches: int


class RatingPoint(NamedTuple):
    at: datetime
    before: int
    after: int


class Scope(NamedTuple):
    """Which matches statistics or a group's table are about."""

    company: Company
    mode: Mode | None = None
    recent: bool = False
    """The last 30 days for a person, and this month for a group."""


class StatsView(NamedTuple):
    scope: Scope
    matches: int
    won: int
    lost: int
    streak: int
    """The current run of wins, or of losses if negative."""
    best_streak: int
    counts: Counts
    best_deal: BestDeal | None
    best_partner: Score | None
    rivals: tuple[Score, ...]
    ratings: tuple[Rating, ...]
    has_places: bool = False
    """Some of the losses are places among three or four."""
    has_pads: bool = False
    """In any scope."""


class TopView(NamedTuple):
    scope: Scope
    pairs: bool
    page: int
    lines: tuple[Score, ...]
    has_more: bool


class ReviewState(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    FAILED = "failed"
    """And has been asked for again."""
    GIVEN_UP = "given_up"
    QUEUE_FULL = "queue_full"


class Lesson(NamedTuple):
    """One costly decision, or the match's best."""

    deal_number: int
    position: SeatView
    played: Move
    better: Move
    """For the best decision, this is the move that `normal` would have made, which is worse."""
    points: float
    noise: float
    move_number: int = 0
    """From 1, among all the deal's moves."""
    written: tuple[Written, Written] | None = None
    explanations: tuple[Explanation, ...] = ()
    is_praise: bool = False

    @property
    def comparison(self) -> Comparison:
        moves = (self.played, self.better) if self.is_praise else (self.better, self.played)
        return Comparison(*moves, self.points, self.noise, self.written, self.explanations)


class ReviewView(NamedTuple):
    table: TableView
    state: ReviewState
    place: int = 0
    total: int = 0
    """Of its pages. The first is the summary, where there is one, and has no `lesson`."""
    lesson: Lesson | None = None
    summary: Summary | None = None
    best: Lesson | None = None


class WholeReview(NamedTuple):
    """For the app, which shows the lessons along its replay."""

    state: ReviewState
    summary: Summary | None
    lessons: list[tuple[Lesson, TableView]]
    """Each with the table as it was then."""
