"""One socket's hold on its person's seat, which lasts for as long as the app is being looked at."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

from bot.match import clocks, timing
from bot.match.caller import own_seat
from bot.match.table import Sitter, Table
from bot.services import app_seats
from bot.services.work import Workshop
from bot.storage.heartbeats import Heartbeat
from bot.views.refusals import Refused

if TYPE_CHECKING:
    from bot.web.visitor import Visitor

_TIME_TO_DRAW = timedelta(seconds=6)
"""A page that has not drawn its question by then is not being looked at, whatever it says."""


class SeatHold:
    def __init__(self, visitor: "Visitor", workshop: Workshop) -> None:
        self.keepers: set[asyncio.Task[None]] = set()
        self._visitor, self._account, self._workshop = visitor, visitor.account, workshop
        self._active_until: datetime | None = None
        self._held_match: int | None = None
        self._keeping = asyncio.Lock()

    @property
    def is_active(self) -> bool:
        return self._active_until is not None and self._workshop.clock.now() < self._active_until

    @property
    def heartbeat(self) -> Heartbeat | None:
        sitter = self._sitter()
        if sitter is None or self._held_match != self._table.id or self._active_until is None:
            return None
        return Heartbeat(self._table.id, sitter.player.id, self._active_until)

    @property
    def has_duty(self) -> bool:
        return self._duty() is not None

    def hear(self, *, active: bool) -> None:
        now = self._workshop.clock.now()
        is_late = now > self._table.asked_at + _TIME_TO_DRAW
        is_stuck = is_late and not self._visitor.has_drawn_question and self._awaits_showing()
        self._active_until = now + timing.APP_LEASE if active and not is_stuck else None

    async def keep(self) -> None:
        """Does what is next: takes the seat, starts its clock, or hands it over."""
        async with self._keeping:
            if duty := self._duty():
                with contextlib.suppress(Refused):  # The table has ended, or the seat is lost.
                    await duty()
                await self._visitor.room.caught_up()

    @property
    def _table(self) -> Table:
        return self._visitor.room.scene.table

    def _sitter(self) -> Sitter | None:
        return own_seat(self._table, self._account) if self._table.is_live else None

    def _awaits_showing(self) -> bool:
        table, sitter = self._table, self._sitter()
        if sitter is None or sitter.seen_question == table.question:
            return False
        return clocks.must_decide(table, sitter)

    def _duty(self) -> Callable[[], Awaitable[None]] | None:
        match_id, sitter = self._table.id, self._sitter()
        if sitter is None:
            return None
        if self._active_until is None or not self.is_active:
            return self._let_go if self._held_match == match_id else None
        if self._held_match != match_id or (sitter.app_until is None and not sitter.on_keyboard):
            return partial(self._take, match_id, self._active_until)
        has_shown_it = self._visitor.has_drawn_question and not sitter.on_keyboard and self._awaits_showing()
        return partial(self._start_clock, sitter) if has_shown_it else None

    async def _take(self, match_id: int, until: datetime) -> None:
        async with self._workshop.begin() as work:
            await app_seats.hold(work, match_id, self._account, until)
            self._held_match = match_id
            await work.commit()

    async def _start_clock(self, sitter: Sitter) -> None:
        async with self._workshop.autocommit() as work:
            await app_seats.start_clock(work, self._table, sitter)

    async def _let_go(self) -> None:
        self._held_match, person = None, self._account.telegram_id
        others = self._visitor.room.visitors
        if not any(other.hold.is_active and other.account.telegram_id == person for other in others):
            async with self._workshop.begin() as work:
                await app_seats.hand_over(work, self._table.id, self._account)
                await work.commit()
