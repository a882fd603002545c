"""Messages that stand only while their cause does: a waiting turn, an open vote, news of a seat.

Nothing posts or removes one. Each round asks the table what the cause is now, so none can outlive it.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from bot.match import clocks, delays, timing, waiting
from bot.match.table import Sitter, Table
from bot.screens import calls
from bot.screens.screen import Screen
from bot.screens.words import Words, words_in
from bot.services import tables
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.panels import Panel
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit
from bot.views.people import Player, TurnAlert
from bot.views.table import Presence

# In milliseconds of a turn.
_ALERT_AFTER = 3_000
_POINT_TO_BURIED_AFTER, _POINT_TO_OLD_AFTER = 5_000, 15_000
_FOLLOW_AFTER = 15_000
_HELD_UP_AFTER = 1_500
"""A hand that was asked for would have come by then at a lone table."""
_HOLD = int(timing.HOLD.total_seconds() * 1000)
NEWS_LIFE = 60_000


class Cause(NamedTuple):
    name: str
    """A new name gets a new message, at the bottom of the chat."""
    screen: Callable[[Words], Screen]
    since: int
    until: int | None = None
    """When to look again, although nothing may have happened at the table."""
    notifies: bool = False
    on_shown: Callable[[Table, datetime], None] | None = None
    """For a warning: the rule that tells the table that it is out."""


class Prompt(Surface):
    _cause: Cause | None = None

    @property
    def is_worth_remembering(self) -> bool:
        return bool(self.shown.stage or self.shown.litter)

    @property
    def name(self) -> str:
        return f"{self.key} {self._stage()}"

    def screen(self) -> Screen:
        assert self._cause is not None
        return self._cause.screen(words_in(self.visit.language(self.table)))

    @abstractmethod
    def _causes(self, now: int) -> Iterator[Cause]:
        """What is true or about to be. The first whose time has come is shown."""

    def _wants(self, now: int) -> Iterator[Want]:
        causes = [] if self.is_retired or self.table.deal is None else list(self._causes(now))
        if not causes and not self.shown.stage:  # Nearly always.
            self._cause = None
            return
        self._cause = cause = next((cause for cause in causes if cause.since <= now), None)
        if self.shown.stage != self._stage():
            self._discard_message()
            self.shown.stage = ""
        if cause is not None and (self.shown.version != self.table.version or not self.shown.stage):
            yield self._want(Rank.DECIDING, cause.since)
        elif cause is not None and cause.on_shown is not None and self.shown.message_id is not None:
            yield Want(Rank.DECIDING, cause.since, partial(self._report, cause.on_shown), cost=Cost.NOTHING)
        yield from self._alarms([at for cause in causes for at in (cause.since, cause.until)], now)

    async def _report(self, rule: Callable[[Table, datetime], None]) -> bool:
        async with self.visit.workshop.begin() as work:
            await tables.edit_each(work, [self.table.id], lambda table: rule(table, work.now))
            await work.commit()
        rule(self.table, work.now)  # Or this round would report it again.
        return False

    def _alarms(self, times: list[int | None], now: int) -> Iterator[Want]:
        """Only brings the next round: by its time, this want is no longer made."""
        if coming := [at for at in times if at is not None and at > now]:
            yield self._want(Rank.ONLOOKER, min(coming))._replace(cost=Cost.NOTHING)

    def _wanted_at(self) -> datetime | None:
        return None

    def _stage(self) -> str:
        return self._cause.name if self._cause else ""

    def _tidying_rank(self) -> Rank:
        return Rank.DECIDING

    async def _send(self, screen: Screen) -> int:
        assert self._cause is not None
        is_repeated = self.shown.message_id is not None
        return await self.visit.wire.post(self.place, screen, silent=is_repeated or not self._cause.notifies)


class TurnPrompt(Prompt):
    """Calls on the player whom the table waits for, and gives them a way to their hand."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.visit, panel.table, _turn_key(panel))
        self._panel, self._sitter = panel, panel.sitter

    @staticmethod
    def is_in_use(panel: Panel) -> bool:
        table, sitter = panel.table, panel.sitter
        return _turn_key(panel) in panel.visit.memory.shown or clocks.must_decide(table, sitter)

    def _causes(self, now: int) -> Iterator[Cause]:
        table, sitter, panel = self.table, self._sitter, self._panel
        # A call during the question about runs or the seven would tell the table who is asked.
        if not clocks.must_decide(table, sitter) or clocks.is_asked_privately(table, sitter):
            return
        asked_at = to_millis(table.asked_at)
        if panel.holds_the_hand and self._is_reminded():
            yield self._reminder(asked_at)
        if panel.is_in_app:
            return
        if panel.is_out_of_reach:
            yield self._call("lost", calls.lost_panel, asked_at, notifies=True)
        if self._is_alerted_here():
            screen = (
                calls.turn_in_group if self.visit.private and not panel.holds_the_hand else calls.turn_alert
            )
            yield self._call("alert", screen, asked_at + _ALERT_AFTER, notifies=True)
        elif panel.holds_the_hand and (since := self._pointing_from()):
            yield self._call("pointer", calls.your_turn, since)

    def _call(self, name: str, screen: Callable[..., Screen], since: int, *, notifies: bool = False) -> Cause:
        filled = partial(screen, match_id=self.table.id, player=self._sitter.player)
        return Cause(f"{self.table.question} {name}", filled, since, notifies=notifies)

    def _reminder(self, since: int) -> Cause:
        table, sitter = self.table, self._sitter
        deadline = clocks.deadline(table, sitter, self.visit.now)
        is_last = deadline is not None and sitter.strikes + 1 >= timing.STRIKES_TO_LOSE_SEAT
        screen = partial(calls.reminder, deadline=deadline, costs_seat=is_last)
        # Downtime puts the deadline off, and then it has to be told again.
        name = f"reminder {table.up_since if deadline else ''}"
        cause = self._call(name, screen, since, notifies=True)
        if deadline is None:
            return cause
        shown = partial(clocks.show_reminder, player_id=sitter.player.id, question=table.question)
        is_news = sitter.warned_at is None and self._panel.held_up_since is None
        return cause._replace(until=to_millis(deadline), on_shown=shown if is_news else None)

    def _is_alerted_here(self) -> bool:
        if self.visit.private:
            return self._sitter.alert_chat_id == self.visit.lease.chat_id
        return self._sitter.player.preferences.turn_alert is TurnAlert.GROUP

    def _pointing_from(self) -> int | None:
        """When the turn has waited long enough for a hand that may be out of sight."""
        sitter, position = self._sitter, self._panel.position
        buried_from = position.may_be_buried_from()
        if buried_from is None or sitter.seen_at is None or sitter.seen_question != self.table.question:
            return None
        if position.is_buried:
            return to_millis(sitter.seen_at) + _POINT_TO_BURIED_AFTER
        # Not just any tap: the table would learn of one that only brought the question about bella.
        has_found_it = sitter.panel_wanted_at is not None and sitter.panel_wanted_at > sitter.seen_at
        return None if has_found_it else max(buried_from, to_millis(sitter.seen_at) + _POINT_TO_OLD_AFTER)

    def _wants(self, now: int) -> Iterator[Want]:
        yield from super()._wants(now)
        if self._can_send() and (moves_at := self._moves_at()):
            yield self._want(Rank.LATE, moves_at)
        if self._sitter.warned_at and (since := self._panel.held_up_since) and self._is_reminded():
            rule = partial(
                delays.void_warning, player_id=self._sitter.player.id, question=self.table.question
            )
            yield Want(Rank.DECIDING, since + _HELD_UP_AFTER, partial(self._report, rule), cost=Cost.NOTHING)

    def _is_reminded(self) -> bool:
        return self._sitter.reminded_question == self.table.question

    def _moves_at(self) -> int | None:
        """A buried call comes down again, ever more seldom, since its player may be gone for the evening."""
        sent_at, position = self.shown.sent_at, self.position
        if self._cause is None or self.shown.message_id is None:
            return None
        waited = sent_at - to_millis(self.table.asked_at)
        if position.is_buried:
            return sent_at + max(_FOLLOW_AFTER, waited)
        # On a mere guess, nobody is mentioned a second time.
        return (
            None if position.is_certain or self._cause.notifies else sent_at + 2 * max(_FOLLOW_AFTER, waited)
        )

    def _belongs_lower(self, has_changed: bool) -> bool:
        moves_at = self._moves_at()
        return moves_at is not None and moves_at <= to_millis(self.visit.now)

    def _note_sent(self, screen: Screen) -> None:
        """It is gone by anyone's next turn, so it buries nothing."""

    def _drawn(self) -> None:
        super()._drawn()
        if self._panel.is_out_of_reach:
            self._panel.start_clock()


class SeatPrompt(Prompt):
    """Tells the table that a player has missed a turn, is away, has left, or is back."""

    def __init__(self, visit: Visit, table: Table, sitter: Sitter) -> None:
        super().__init__(visit, table, _seat_key(table, sitter))
        self._sitter = sitter

    @staticmethod
    def is_in_use(visit: Visit, table: Table, sitter: Sitter) -> bool:
        has_news = not sitter.present or sitter.strikes > 0 or sitter.changed_at is not None
        return has_news or _seat_key(table, sitter) in visit.memory.shown

    def _causes(self, now: int) -> Iterator[Cause]:
        table, sitter, owner_id = self.table, self._sitter, self.visit.lease.owner_id
        if not is_watched_here(self.visit, table):
            return
        since, player = to_millis(sitter.left_at or table.asked_at), sitter.player
        # In someone else's private chat, nobody could use the button.
        seat = sitter.seat if owner_id in (None, player.id) else None
        if sitter.presence is Presence.LEFT and owner_id is None and (first := self._first_in_line()):
            screen = partial(calls.left, match_id=table.id, player=player, seat=seat, first=first)
            screen = partial(screen, at_stake=sitter.has_stake)
            yield Cause(f"held {[one.id for one in first]}", screen, since, since + _HOLD, notifies=True)
        elif sitter.presence in (Presence.AWAY, Presence.LEFT):
            is_away = sitter.presence is Presence.AWAY
            news = calls.seat_kept if is_away else calls.left
            screen = partial(news, match_id=table.id, player=player, seat=seat, at_stake=sitter.has_stake)
            yield Cause(sitter.presence, screen, since, notifies=is_away and seat is not None)
        elif sitter.present and sitter.strikes:
            yield Cause("missed", partial(calls.missed_turn, player=player), since)
        elif (
            sitter.present and sitter.changed_at and now < (until := to_millis(sitter.changed_at) + NEWS_LIFE)
        ):
            replaced = table.replaced_by(sitter)
            screen = partial(calls.sat_down, player=player, replaced=replaced.player if replaced else None)
            if replaced is None and sitter.took_over and sitter.heard_at == sitter.changed_at:
                screen = partial(calls.came_late, player=player, seat=sitter.seat)
            yield Cause("back", screen, to_millis(sitter.changed_at), until)

    def _first_in_line(self) -> list[Player]:
        return waiting.first_in_line(self.table, self._sitter, self.visit.now)


def _turn_key(panel: Panel) -> str:
    return f"{panel.table.id}:turn-{panel.sitter.player.id}"


def _seat_key(table: Table, sitter: Sitter) -> str:
    return f"{table.id}:seat-{sitter.player.id}"


def is_watched_here(visit: Visit, table: Table) -> bool:
    """A private chat hears of the table while it holds a hand."""
    owner = None if visit.lease.owner_id is None else table.sitter(visit.lease.owner_id)
    return owner is None or (owner.seated and table.hand_chat_id(owner) == visit.lease.chat_id)
