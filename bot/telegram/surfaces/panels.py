"""When a player's panel is drawn, in the group or in their private chat, and when it moves down."""

from collections.abc import Iterator
from datetime import datetime

from bot.match import clocks, game, views
from bot.match.table import Sitter, Table
from bot.screens import board, panel, sharing
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services import seating
from bot.telegram.budget import Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import TRIGGER_LIFE, Visit
from bot.views.people import HandPlace
from bot.views.table import Presence

_SLOW_TURN = 5_000
_STANDSTILL = 20_000
_MOST_TRICKS_SHOWN = 3
_JUST_MOVED = 3_000
"""A redraw that comes later than this answers no tap, and its call is better saved for the next mover's."""
_LAST_CHANCE = 2_000
"""For how long before its trigger lapses a waiting hand is moved down."""


class Panel(Surface):
    def __init__(self, visit: Visit, table: Table, sitter: Sitter) -> None:
        super().__init__(visit, table, f"{table.id}:{sitter.player.id}")
        self.sitter = sitter

    @property
    def holds_the_hand(self) -> bool:
        return self.sitter.seated and self.table.hand_chat_id(self.sitter) == self.visit.lease.chat_id

    @property
    def is_in_app(self) -> bool:
        return self.sitter.is_in_app(self.visit.now)

    @property
    def is_out_of_reach(self) -> bool:
        """There is no panel, and only its owner's tap can bring one."""
        return self.holds_the_hand and self.shown.message_id is None and not self._can_send()

    @property
    def held_up_since(self) -> int | None:
        """Since when its owner, who is on turn, has waited for it among other tables' calls. Once a turn."""
        return None

    def screen(self) -> Screen:
        view = views.panel_view(self.table, self.sitter, self.visit.now, self.visit.view(self.table))
        if not self.holds_the_hand:
            return panel.moved_panel(view)
        tricks_shown = min(max(1, self._unseen_tricks()), _MOST_TRICKS_SHOWN)
        return panel.panel(view._replace(tricks_shown=tricks_shown), self.visit.app_links)

    def _numbered(self, screen: Screen) -> Screen:
        if not self.visit.shows_number(self.table):
            return screen
        words = words_in(self.sitter.player.language_at(self.table.setup))
        return sharing.with_number(words, screen, self.table.number, keeps_height=True)

    def start_clock(self) -> None:
        """Its owner has been shown their question, or a way to it."""
        if self._awaits_question():
            self.visit.start_clock(self.table, self.sitter)

    def _wanted_at(self) -> datetime | None:
        return self.sitter.panel_wanted_at if self.holds_the_hand else None

    def _wants(self, now: int) -> Iterator[Want]:
        shown, asked_at = self.shown, to_millis(self.table.asked_at)
        if self.is_retired or not self.holds_the_hand:
            if shown.message_id is not None and (self.is_retired or shown.stage != self._stage()):
                yield self._want(Rank.CLOSING, 0)
            return
        if self.is_in_app:
            yield from self._requested()
            return
        if self.is_out_of_reach and clocks.is_asked_privately(self.table, self.sitter):
            # Calling on them would tell the table who is asked. Silence has a good answer.
            self.start_clock()
        if self._lacks_first_cards():
            yield self._want(Rank.START, 1 + self._turns_to_wait())
        yield from self._requested()
        if self._awaits_question() or self.sitter.bella_card not in (None, shown.bella_card):
            yield self._want(Rank.DECIDING, min(asked_at, now))
        elif (since := self._behind_since(now)) and (shown.message_id or self.sitter.present):
            if self._asks_in_vain():
                yield self._want(Rank.DECIDING, since)
            elif shown.message_id is None or shown.stage != self._stage() or self._would_miss_a_trick():
                yield self._want(Rank.NEW_CARDS, since)
            else:
                yield from self._redraws(since, now)
                yield self._want(Rank.NEW_CARDS, max(since, asked_at + _STANDSTILL))

    def _requested(self) -> Iterator[Want]:
        if not (request := self._request()):
            return
        if self.shown.message_id is not None:
            # Once in a turn it is no favour: the old panel may have vanished without a sign.
            is_due = self._is_on_turn() and self.shown.served < to_millis(self.table.asked_at)
            yield self._want(Rank.ASKED, request, None if is_due else self.sitter.player.id)
        else:
            # A first panel is no favour. In a match that is just starting, it belongs below the board.
            yield self._want(Rank.ASKED if self.table.deal is None else Rank.DECIDING, request)

    def _redraws(self, since: int, now: int) -> Iterator[Want]:
        if self.shown.own_moves == self._own_moves():
            yield self._want(Rank.ONLOOKER, since)
            return
        if now < (outdated_at := since + _JUST_MOVED):
            yield self._want(Rank.MOVER, since)._replace(until=outdated_at)
        yield self._want(Rank.OUTDATED, outdated_at)

    def _is_on_turn(self) -> bool:
        return self.holds_the_hand and clocks.must_decide(self.table, self.sitter)

    def _awaits_question(self) -> bool:
        return self.sitter.seen_question != self.table.question and self._is_on_turn()

    def _asks_in_vain(self) -> bool:
        """It still shows a turn and its clock, although the table has paused."""
        is_behind = self.shown.message_id is not None and self.shown.stage != self._stage()
        return (
            is_behind and self.table.pause is not None and self.sitter.seat in game.waiting_seats(self.table)
        )

    def _lacks_first_cards(self) -> bool:
        return self.table.deal_number == 1 and self.shown.deal == 0 and self.sitter.present

    def _turns_to_wait(self) -> int:
        deal = self.table.deal
        return (self.sitter.seat - deal.waiting[0]) % self.table.mode.seats if deal and deal.waiting else 0

    def _unseen_tricks(self) -> int:
        seen = self.shown.tricks_seen if self.shown.deal == self.table.deal_number else 0
        return len(self.table.deal.tricks) - seen if self.table.deal else 0

    def _would_miss_a_trick(self) -> bool:
        """Someone whose cards play themselves is not shown each turn."""
        return self.sitter.present and self._unseen_tricks() >= _MOST_TRICKS_SHOWN - 1

    def _follows(self) -> bool:
        sitter, deal = self.sitter, self.table.deal
        is_playing = sitter.present and deal is not None and not (self.is_retired or self.is_in_app)
        return is_playing and self.holds_the_hand and sitter.player.preferences.hand_follows

    def _belongs_lower(self, has_changed: bool) -> bool:
        """It moves with its owner's question, and never after that: they may be about to tap it."""
        return self._follows() and self._awaits_question() and self._is_worth_moving()

    def _is_worth_moving(self) -> bool:
        now = to_millis(self.visit.now)
        if self.visit.budget.deletes_are_free(now):
            return self.position.is_worth_moving(now)
        return not self.shown.litter and self.position.is_worth_moving(now, thriftily=True)

    def _drawn(self) -> None:
        super()._drawn()
        shown, deal = self.shown, self.table.deal
        shown.own_moves, shown.bella_card = self._own_moves(), self.sitter.bella_card
        shown.tricks_seen = len(deal.tricks) if deal else 0
        self.start_clock()

    def _stage(self) -> str:
        table, deal = self.table, self.table.deal
        if not self.holds_the_hand:
            return f"away {self.sitter.seated}"
        has_draw = deal is not None and deal.trump is not None
        pause = f" {table.pause}" if table.pause else ""
        return f"{table.deal_number} {has_draw} {self.sitter.presence}{pause}"

    def _own_moves(self) -> int:
        return sum(move.seat == self.sitter.seat for move in self.table.deal.moves) if self.table.deal else 0


class PrivatePanel(Panel):
    """The hand of someone who plays a group's match from their private chat."""

    @property
    def is_retired(self) -> bool:
        return super().is_retired or not self.holds_the_hand

    def screen(self) -> Screen:
        wants_it_here = self.sitter.player.preferences.hand_place is HandPlace.PRIVATE
        if self.sitter.presence is Presence.LEFT and wants_it_here and not self.holds_the_hand:
            # They have left the group, so that is not where their cards are.
            return Screen(words_in(self.visit.language(self.table))("panel-gone"), private=True)
        return super().screen()

    def _wants(self, now: int) -> Iterator[Want]:
        if not (self.holds_the_hand and self._yields_to_sheet()):
            yield from super()._wants(now)

    async def _send(self, screen: Screen) -> int:
        is_the_start = self.table.deal_number == 1 and self.shown.deal == 0
        return await self.visit.wire.post(self.place, screen, silent=not is_the_start)


class PrivateTable(PrivatePanel):
    """A match against computers: one message is first the lobby and then the hand."""

    def screen(self) -> Screen:
        if self.table.deal is not None:
            return super().screen()
        return board.public_screen(words_in(self.visit.language(self.table)), self.visit.view(self.table))

    def _wanted_at(self) -> datetime | None:
        return max(filter(None, (self.table.board_wanted_at, self.sitter.panel_wanted_at)), default=None)

    def _yields_to_sheet(self) -> bool:
        """The end of a day sends nothing, so the hand itself has to tell of it."""
        return not self.table.is_cut_short and super()._yields_to_sheet()

    def _stage(self) -> str:
        return super()._stage() if self.table.deal else f"lobby {self.table.version}"


class GroupPanel(Panel):
    """An ephemeral message. It can be edited at any time, but a member bot can send it only on a trigger."""

    def __init__(self, visit: Visit, table: Table, sitter: Sitter) -> None:
        super().__init__(visit, table, sitter)
        self.receiver = sitter

    @property
    def held_up_since(self) -> int | None:
        is_contested = self.visit.budget.shares.are_contested
        if not (is_contested and self._is_on_turn()) or self.is_in_app or self.is_out_of_reach:
            return None
        if self.sitter.bella_card is not None and self.shown.bella_card is None:
            return self.shown.behind_since or to_millis(self.visit.now)
        return self._request() if self.shown.served < to_millis(self.table.asked_at) else None

    def doubt(self) -> None:
        """A newer panel may have been sent unrecorded, and edits to the old one would then go unseen."""
        lapsed_at = self.visit.lease.lapsed_at
        assert lapsed_at is not None
        died_at = to_millis(lapsed_at - self.visit.workshop.timing.lease)
        if self.holds_the_hand and self._may_have_moved(died_at):
            self._discard_message()

    def _may_have_moved(self, at: int) -> bool:
        lapses_at = self._trigger_lapses_at()
        if self._request():
            return True
        if not (self._follows() and (self._sends_unasked() or at < lapses_at)):
            return False
        if self.shown.deal != self.table.deal_number:
            return True  # The same round may have covered it with the new board, which is unrecorded too.
        is_last_chance = lapses_at - _LAST_CHANCE <= at < lapses_at and not self._sends_unasked()
        return self._is_worth_moving() and (
            self._awaits_question() or is_last_chance or self.position.is_covered
        )

    def _wants(self, now: int) -> Iterator[Want]:
        if self.sitter.player.telegram_id is None:
            self.shown.message_id, self.shown.litter = None, []
            return
        yield from super()._wants(now)
        if self.held_up_since is not None:
            yield self._want(Rank.ASKED, min(now, to_millis(self.table.asked_at)))
        elif self._is_owed_first_panel():
            yield self._want(Rank.ASKED, self._request() or now)
        if self._owes_reminder():
            yield self._want(Rank.DECIDING, now)
        elif moves_at := self._last_chance():
            yield self._want(Rank.FOLLOWING, moves_at)._replace(until=self._trigger_lapses_at())

    def _is_owed_first_panel(self) -> bool:
        """Its trigger could lapse while the tables take turns."""
        is_at_risk = self.visit.budget.shares.are_contested and not self._sends_unasked()
        return is_at_risk and self.shown.message_id is None and self._request() is not None

    def _owes_reminder(self) -> bool:
        """The hand comes again with the reminder, since an app can lose it without a sign."""
        is_reminded = self.shown.reminded != self.sitter.reminded_question == self.table.question
        return is_reminded and self._follows() and self._is_on_turn() and self._sends_unasked()

    def _last_chance(self) -> int | None:
        """When to move a waiting hand, which could not be moved any more by its owner's next turn."""
        if not self._follows() or self._sends_unasked() or self._is_on_turn() or not self._can_send():
            return None
        moves_at = self._trigger_lapses_at() - _LAST_CHANCE
        if not self.visit.budget.deletes_are_free(moves_at):
            return moves_at if self.position.is_buried and not self.shown.litter else None
        return moves_at if self.position.is_worth_moving(moves_at) else None

    def _belongs_lower(self, has_changed: bool) -> bool:
        if self._is_on_turn():
            return self._owes_reminder() or super()._belongs_lower(has_changed)
        moves_at = self._last_chance()
        if moves_at is not None and moves_at <= to_millis(self.visit.now):
            return True
        # New cards go below their board. So does any redraw, while a trigger that will lapse allows it.
        is_timely = self.shown.deal != self.table.deal_number or not self._sends_unasked()
        return (
            has_changed
            and is_timely
            and self._follows()
            and self.position.is_covered
            and self._is_worth_moving()
        )

    def _sends_unasked(self) -> bool:
        return self.visit.lease.bot_is_admin and not self.shown.needs_trigger

    def _trigger_lapses_at(self) -> int:
        return to_millis(self.sitter.trigger.at) + TRIGGER_LIFE if self.sitter.trigger else 0

    def _trigger(self) -> str | None:
        """An admin bot uses none: a panel sent on a trigger reaches only the app that tapped."""
        trigger = self.sitter.trigger
        is_usable = trigger and self.visit.is_fresh(trigger) and trigger.token != self.shown.spent_trigger
        return trigger.token if trigger and is_usable and not self._sends_unasked() else None

    def _can_send(self) -> bool:
        return (self._sends_unasked() or self._trigger() is not None) and super()._can_send()

    async def _send(self, screen: Screen) -> int:
        player = self.sitter.player
        assert player.telegram_id is not None
        try:
            message_id = await self.visit.wire.whisper(
                self.place, player.telegram_id, self._trigger(), screen
            )
        except CallFailed as error:
            if error.may_have_worked:
                self._discard_message()  # It may no longer be the newest.
            elif error.failure is Failure.NO_TRIGGER and self._sends_unasked():
                self.shown.needs_trigger = True
            elif error.failure is Failure.NO_TRIGGER and self.sitter.trigger:
                self.shown.spent_trigger = self.sitter.trigger.token
            raise
        self.visit.forget_ephemeral(player.id, message_id)
        return message_id

    def _drawn(self) -> None:
        waited = to_millis(self.visit.now) - to_millis(self.table.asked_at)
        if self._awaits_question() and waited > _SLOW_TURN:
            self.visit.memory.shown[str(self.table.id)].slow_turns += 1
        self.shown.reminded = self.sitter.reminded_question or 0
        super()._drawn()

    async def _recover(self, error: CallFailed) -> bool:
        if error.failure is Failure.NO_TRIGGER:
            return False
        if error.failure is Failure.NOT_A_MEMBER:
            async with self.visit.workshop.begin() as work:
                await seating.leave_tables(work, self.sitter.player.id, self.table.chat_id)
                await work.commit()
            self.shown.message_id, self.shown.litter = None, []
            return True
        return await super()._recover(error)
