"""One signed-in socket: who it is, and the views that it has been sent."""

import asyncio
from datetime import timedelta

from bot.match.caller import Caller, own_seat
from bot.screens.app.parts import Json, millis
from bot.screens.app.view import Countdown, countdown
from bot.services.work import Workshop
from bot.views.app import Reader
from bot.views.people import Account, Player
from bot.web.frames import Ping
from bot.web.line import Line
from bot.web.room import Room
from bot.web.seat_hold import SeatHold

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
        self.hold = SeatHold(self, workshop)
        self._workshop = workshop
        self._view: Json | None = None
        self._clock: Countdown | None = None
        self._clock_cause: object = None
        self._seen = self._asked_in = 0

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
    def has_drawn_question(self) -> bool:
        return self._seen >= self._asked_in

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
        if self._seen < ping.seen <= self.views_sent:
            self._seen = ping.seen
            self.line.excuse()
        self.hold.hear(active=ping.active)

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
