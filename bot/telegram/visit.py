"""What one round of delivery in one chat works with, and what it has to store afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

import structlog

from bot.services import schedule, viewing
from bot.services.work import Workshop
from bot.storage.database import is_outage
from bot.storage.notices import Notice
from bot.storage.queues import ChatLease, ClockStart
from bot.storage.table import Sitter, Table, Trigger
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Memory, to_millis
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
    _views: dict[int, TableView] = field(default_factory=dict)

    @property
    def now(self) -> datetime:
        return self.workshop.clock.now()

    @property
    def private(self) -> bool:
        return self.lease.owner_id is not None

    def place(self, thread_id: int) -> Place:
        assert self.lease.telegram_id is not None
        self.thread_id = thread_id
        return Place(self.lease.telegram_id, thread_id)

    def view(self, table: Table) -> TableView:
        if table.id not in self._views:
            self._views[table.id] = viewing.table_view(table, self.now)
        return self._views[table.id]

    def language(self, table: Table) -> str:
        """A private chat speaks its owner's language."""
        owner = None if self.lease.owner_id is None else table.sitter(self.lease.owner_id)
        return owner.player.language_at(table.setup) if owner else table.setup.language

    def is_fresh(self, trigger: Trigger | None) -> bool:
        return trigger is not None and to_millis(self.now) < to_millis(trigger.at) + TRIGGER_LIFE

    def done_with(self, notice: Notice) -> None:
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
            log.error("Telegram rejected a notice", kind=notice.kind, reason=str(error))
            self.done_with(notice)
        except Exception as error:
            if is_outage(error):
                raise
            log.error("A notice cannot be drawn, and is skipped", kind=notice.kind, exc_info=error)
            self.done_with(notice)

    def start_clock(self, table: Table, sitter: Sitter) -> None:
        """The person could see their question from now on."""
        now = self.now
        sitter.seen_question, sitter.seen_at = table.question, now
        self.workshop.metrics.delivery_lag.observe((now - table.asked_at).total_seconds())
        due_at = schedule.first_alarm(table, sitter, now)
        self.clocks.append(ClockStart(table.id, sitter.player.id, table.question, now, due_at))
