"""What one round of delivery in one chat works with, and what it has to store afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

import structlog

from bot.match import clocks, views
from bot.match.clocks import ClockStart
from bot.match.table import Sitter, Table, Trigger
from bot.screens import sharing
from bot.screens.app_links import AppLinks
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services.work import Workshop
from bot.storage.database import is_outage
from bot.storage.notices import Notice
from bot.storage.queues import ChatLease
from bot.telegram import memory_times
from bot.telegram.budget import Allowance, Budget
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Memory, to_millis
from bot.telegram.placement import height
from bot.telegram.strays import Strays
from bot.telegram.wire import Place, Wire
from bot.views.table import TableView

TRIGGER_LIFE = 14_000
"""Telegram allows 15 s from the tap, and the tap took a while to get here."""

log = structlog.get_logger()


@dataclass
class Visit:
    workshop: Workshop
    wire: Wire
    lease: ChatLease
    memory: Memory
    tables: dict[int, Table] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)

    sent: list[int] = field(default_factory=list)
    added: list[Notice] = field(default_factory=list)
    clocks: list[ClockStart] = field(default_factory=list)
    thread_id: int = 0
    """The topic of the latest call, to which a refusal applies."""
    username: str = ""
    allowance: Allowance = field(default_factory=Allowance)
    app_links: AppLinks | None = None
    with_numbers: frozenset[int] = frozenset()
    """The ids of the tables that have a neighbour, or have had one: it goes and returns at each rematch."""
    _views: dict[int, TableView] = field(default_factory=dict)

    def __post_init__(self) -> None:
        memory_times.bring_to(self.memory, to_millis(self.now))
        self.budget = Budget(self.allowance, self.memory, private=self.private)
        self.strays = Strays(self.memory, to_millis(self.now))

    @property
    def now(self) -> datetime:
        return self.workshop.clock.now()

    @property
    def private(self) -> bool:
        return self.lease.owner_id is not None

    @property
    def keeps_up(self) -> bool:
        return self.budget.keeps_up(to_millis(self.now))

    def place(self, thread_id: int) -> Place:
        assert self.lease.telegram_id is not None
        self.thread_id = thread_id
        return Place(self.lease.telegram_id, thread_id)

    def view(self, table: Table) -> TableView:
        if table.id not in self._views:
            self._views[table.id] = views.table_view(table, self.now)
        return self._views[table.id]._replace(keeps_up=self.keeps_up)

    def has_hand_here(self, sitter: Sitter) -> bool:
        """Whether a group's budget has to carry it."""
        return not (sitter.private_chat_id or sitter.is_in_app(self.now))

    def shows_number(self, table: Table) -> bool:
        return table.id in self.with_numbers and not table.private

    def numbered(self, table: Table, screen: Screen, *, keeps_height: bool = False) -> Screen:
        """With the table's number, where it has to be told from others."""
        if not self.shows_number(table):
            return screen
        words = words_in(self.language(table))
        return sharing.with_number(words, screen, table.number, keeps_height=keeps_height)

    def note_sent(self, place: Place, screen: Screen, player_id: int | None = None) -> None:
        """A new message has pushed the others up: for everyone, or for the one player who sees it."""
        for table in self.tables.values():
            if place.thread == (table.thread_id if table.chat_id == self.lease.chat_id else 0):
                for key, shown in self.memory.shown.items():
                    match, _, owner = key.partition(":")
                    if match == str(table.id) and (player_id is None or owner == str(player_id)):
                        shown.under += height(screen)

    def forget_ephemeral(self, player_id: int, message_id: int) -> None:
        """Telegram has given the id to a new message, which nothing meant for the old one may touch."""
        self.memory.forget_ephemeral(player_id, message_id)
        for notice in list(self.notices):
            details = notice.details
            if (
                notice.player_id == player_id
                and details.get("ephemeral")
                and details["message_id"] == message_id
            ):
                self.done_with(notice)

    def language(self, table: Table) -> str:
        """A private chat speaks its owner's language."""
        owner = None if self.lease.owner_id is None else table.sitter(self.lease.owner_id)
        return owner.player.language_at(table.setup) if owner else table.setup.language

    def is_fresh(self, trigger: Trigger | None) -> bool:
        return trigger is not None and to_millis(self.now) < to_millis(trigger.at) + TRIGGER_LIFE

    def done_with(self, notice: Notice) -> None:
        if notice in self.notices:
            self.notices.remove(notice)
            self.sent.append(notice.id)

    @contextmanager
    def dropping_if_faulty(self, notice: Notice) -> Iterator[None]:
        """A notice that can never be sent must not hold up the chat. What may pass is raised again."""
        try:
            yield
        except CallFailed as error:
            if error.failure is not Failure.REJECTED:
                raise
            if self.workshop.troubles.is_news(str(error)):
                log.error("Telegram rejected a notice", kind=notice.kind, reason=str(error))
            self.done_with(notice)
        except Exception as error:
            if is_outage(error):
                raise
            self.workshop.troubles.failed("delivery", error, "A notice cannot be drawn, and is skipped")
            self.done_with(notice)

    def start_clock(self, table: Table, sitter: Sitter) -> None:
        """The person could see their question from now on."""
        now = self.now
        self.workshop.metrics.delivery_lag.observe((now - table.asked_at).total_seconds())
        self.clocks.append(clocks.show_question(table, sitter, now))
