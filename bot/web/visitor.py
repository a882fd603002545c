"""One signed-in socket: the views that it is sent, and its hold on its person's seat."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

from bot.match import clocks, timing
from bot.match.caller import Caller, own_seat
from bot.match.table import Sitter
from bot.screens.app.parts import Json, millis
from bot.screens.app.view import Countdown, countdown
from bot.services import app_seats
from bot.services.work import Workshop
from bot.storage.heartbeats import Heartbeat
from bot.views.app import Reader
from bot.views.people import Account, Player
from bot.views.refusals import Refused
from bot.web.frames import Ping
from bot.web.line import Line
from bot.web.room import Room

_TIME_TO_DRAW = timedelta(seconds=6)
"""A page that has not drawn its question by then is not being looked at, whatever it says."""
_SAME_DEADLINE = timedelta(seconds=1)


class Visitor:
    def __init__(
        self, line: Line, workshop: Workshop, room: Room, account: Account, player: Player | None, stays: bool
    ) -> None:
        """One who `stays` has come for this match's replay, and is not led on to the next table."""
        self.line, self.room, self.account, self.player, self.stays = line, room, account, player, stays
        self.views_sent = 0
        self.hint: tuple[tuple[int, int], Json] | None = None
        """By the match and its question."""
        self.turns = asyncio.Lock()
        self.requests: set[asyncio.Task[None]] = set()
        self.keepers: set[asyncio.Task[None]] = set()
        self._workshop = workshop
        self._view: Json | None = None
        self._clock: Countdown | None = None
        self._clock_cause: object = None
        self._seen = self._asked_in = 0
        self._active_until: datetime | None = None
        self._holds: int | None = None
        """The match in which it holds its person's seat."""
        self._keeping = asyncio.Lock()

    @property
    def reader(self) -> Reader:
        return self.room.scene.reader(self.room.shared, self.account, self.player, self._workshop.clock.now())

    @property
    def caller(self) -> Caller:
        """Launch data may be two days old, so the name in it does not replace a stored one."""
        sitter = own_seat(self.room.scene.table, self.account)
        known = sitter.player if sitter else self.player
        return Caller(self.account._replace(name=known.name) if known and known.name else self.account)

    @property
    def is_active(self) -> bool:
        return self._active_until is not None and self._workshop.clock.now() < self._active_until

    @property
    def heartbeat(self) -> Heartbeat | None:
        sitter = self._sitter()
        if sitter is None or self._holds != self.room.id or self._active_until is None:
            return None
        return Heartbeat(self.room.id, sitter.player.id, self._active_until)

    @property
    def has_duty(self) -> bool:
        return self._duty() is not None

    async def show(self) -> None:
        """Sends nothing unless this person's own view has changed."""
        reader, now = self.reader, self._workshop.clock.now()
        view, clock = self.room.stage(reader.language).view(reader), countdown(self.room.shared, reader)
        if not self._has_clock_changed(clock) and view == self._view:
            return
        self.views_sent += 1
        if _question_in(view) != _question_in(self._view):
            self._asked_in = self.views_sent
        self._view, self._clock = view, clock
        await self.line.send(
            view | {"n": self.views_sent, "now": millis(now), "clock": clock and clock.frame()}
        )

    def hear(self, ping: Ping) -> None:
        now = self._workshop.clock.now()
        if self._seen < ping.seen <= self.views_sent:
            self._seen = ping.seen
            self.line.excuse()
        is_late = now > self.room.scene.table.asked_at + _TIME_TO_DRAW
        is_stuck = self._seen < self._asked_in and is_late and self._awaits_showing()
        self._active_until = now + timing.APP_LEASE if ping.active and not is_stuck else None

    def go_inactive(self) -> None:
        self._active_until = None

    async def keep_seat(self) -> None:
        """Holds the seat while the app is looked at, starts its clock, and hands it over afterwards."""
        async with self._keeping:
            if duty := self._duty():
                with contextlib.suppress(Refused):  # The table has ended, or the seat is lost.
                    await duty()
                await self.room.caught_up()

    def _duty(self) -> Callable[[], Awaitable[None]] | None:
        table, sitter = self.room.scene.table, self._sitter()
        if sitter is None:
            return None
        if self._active_until is None or not self.is_active:
            return self._let_go if self._holds == table.id else None
        if self._holds != table.id or (sitter.app_until is None and not sitter.on_keyboard):
            return partial(self._hold, table.id, self._active_until)
        has_shown_it = self._awaits_showing() and self._seen >= self._asked_in and not sitter.on_keyboard
        return partial(self._start_clock, sitter) if has_shown_it else None

    def _awaits_showing(self) -> bool:
        table, sitter = self.room.scene.table, self._sitter()
        return (
            sitter is not None
            and sitter.seen_question != table.question
            and clocks.must_decide(table, sitter)
        )

    async def _hold(self, match_id: int, until: datetime) -> None:
        async with self._workshop.begin() as work:
            await app_seats.hold(work, match_id, self.account, until)
            self._holds = match_id
            await work.commit()

    async def _start_clock(self, sitter: Sitter) -> None:
        async with self._workshop.autocommit() as work:
            await app_seats.start_clock(work, self.room.scene.table, sitter)

    async def _let_go(self) -> None:
        self._holds, person = None, self.account.telegram_id
        if not any(other.is_active and other.account.telegram_id == person for other in self.room.visitors):
            async with self._workshop.begin() as work:
                await app_seats.hand_over(work, self.room.id, self.account)
                await work.commit()

    def _sitter(self) -> Sitter | None:
        table = self.room.scene.table
        return own_seat(table, self.account) if table.is_live else None

    def _has_clock_changed(self, clock: Countdown | None) -> bool:
        """Only for a public cause. A slow panel moves the deadline too, which any later tap would show."""
        table, old, old_cause = self.room.scene.table, self._clock, self._clock_cause
        if clock is None or (sitter := table.at_seat(clock.seat)) is None:
            return old is not None
        self._clock_cause = table.question, table.up_since, sitter.warned_at, sitter.excused_until
        return old is None or (
            self._clock_cause != old_cause and abs(clock.until - old.until) > _SAME_DEADLINE
        )


def _question_in(view: Json | None) -> object:
    hand = view and view["hand"]
    return (view["key"], view["deal"]["number"], hand["moves"]) if view and hand and hand["moves"] else None
