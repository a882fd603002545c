"""What the app draws from, beyond a table's and a seat's views."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.rules import PublicView
from bot.views.daily import ResultsView
from bot.views.people import LANGUAGES, CardOrder, Player, Preferences
from bot.views.table import FinalView, PanelView, PauseView, TableView

SETTINGS: Mapping[str, tuple[object, ...]] = {
    "four_colours": (False, True),
    "tap_twice": (False, True),
    "card_order": tuple(CardOrder),
    "language": (None, *LANGUAGES),
}
"""The preferences that the app offers, with their choices."""


class Act(StrEnum):
    """Whatever a player does at a table that is not a move."""

    START = "start"
    LEAVE = "leave"
    TAKE_BACK = "take_back"
    BREAK = "break"
    RESUME = "resume"
    FINISH_LATER = "finish_later"
    STOP = "stop"
    CONCEDE = "concede"
    AGREE_TO_STOP = "agree_stop"
    AGREE_TO_CONCEDE = "agree_concede"
    AGREE_TO_PUT_AWAY = "agree_put_away"
    PLAY_ON = "play_on"
    REMATCH = "rematch"


class Farewell(StrEnum):
    """Why a socket is closed."""

    LAUNCH = "launch"
    EXPIRED = "expired"
    UNKNOWN_TABLE = "unknown-table"
    NO_TABLE = "no-table"
    SET_ASIDE = "set-aside"
    PRIVATE_BOT = "private-bot"
    TOO_MANY = "too-many"
    FLOOD = "flood"
    BAD_FRAME = "bad-frame"
    FORGOTTEN = "forgotten"
    UNAVAILABLE = "unavailable"


class TurnedAway(Exception):
    def __init__(self, farewell: Farewell) -> None:
        super().__init__(farewell)
        self.farewell = farewell


class FinishedDeal(NamedTuple):
    number: int
    deal: PublicView


class SceneView(NamedTuple):
    """Holds nothing that is hidden from anyone."""

    table: TableView
    finished: FinishedDeal | None = None
    """The latest deal to end, until trumps are chosen in the next."""
    pause: PauseView | None = None
    losers: tuple[Player, ...] = ()
    """Those who would lose if the match were stopped now."""
    final: FinalView | None = None
    rematch: TableView | None = None
    """The lobby of one that is waiting for its players."""
    results: ResultsView | None = None
    """In place of `final`, for an attempt at the deals of the day. Such a table has no watchers."""


class Reader(NamedTuple):
    """One person at a scene."""

    telegram_id: int
    language: str
    preferences: Preferences
    panel: PanelView | None = None
    """None for a watcher."""
    answer_by: datetime | None = None
    """For a question that nobody else knows of."""
    answer_seconds: float = 0
    breaks_left: int = 0
    has_missed: bool = False
    has_stake: bool = False
