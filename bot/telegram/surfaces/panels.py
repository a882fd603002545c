"""When a player's panel is drawn, in the group or in their private chat."""

from collections.abc import Iterator
from datetime import datetime

from bot.screens import board, calls, panel
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services import schedule, seating, viewing
from bot.storage.table import Sitter, Table
from bot.telegram.budget import Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit

_SLOW_TURN = 5_000


class Panel(Surface):
    def __init__(self, visit: Visit, table: Table, sitter: Sitter) -> None:
        super().__init__(visit, table, f"{table.id}:{sitter.player.id}")
        self.sitter = sitter

    @property
    def holds_the_hand(self) -> bool:
        return self.sitter.seated and self.table.hand_chat_id(self.sitter) == self.visit.lease.chat_id

    def screen(self) -> Screen:
        view = viewing.panel_view(self.table, self.sitter, self.visit.now, self.visit.view(self.table))
        return panel.panel(view) if self.holds_the_hand else panel.moved_panel(view)

    def _wanted_at(self) -> datetime | None:
        return self.sitter.panel_wanted_at if self.holds_the_hand else None

    def _wants(self, now: int) -> Iterator[Want]:
        shown, asked_at = self.shown, to_millis(self.table.asked_at)
        if self.is_retired or not self.holds_the_hand:
            if shown.message_id is not None and (self.is_retired or shown.stage != self._stage()):
                yield self._want(Rank.CLOSING, 0)
            return
        if request := self._request():
            if shown.message_id is not None:
                # Once in a turn it is no favour: the old panel may have vanished without a sign.
                is_due = schedule.must_decide(self.table, self.sitter) and shown.served < asked_at
                yield self._want(Rank.ASKED, request, None if is_due else self.sitter.player.id)
            else:
                # A first panel is no favour. In a match that is just starting, it belongs below the board.
                yield self._want(Rank.ASKED if self.table.deal is None else Rank.DECIDING, request)
        if self._awaits_question() or self.sitter.bella_card not in (None, shown.bella_card):
            yield self._want(Rank.DECIDING, min(asked_at, now))
        elif (since := self._behind_since(now)) and (shown.message_id or self.sitter.present):
            if shown.message_id is None or shown.stage != self._stage():
                yield self._want(Rank.NEW_CARDS, since)
            else:
                yield self._want(Rank.MOVER if shown.own_moves != self._own_moves() else Rank.ONLOOKER, since)

    def _awaits_question(self) -> bool:
        is_unseen = self.sitter.seen_question != self.table.question
        return self.holds_the_hand and is_unseen and schedule.must_decide(self.table, self.sitter)

    def _drawn(self) -> None:
        super()._drawn()
        self.shown.own_moves, self.shown.bella_card = self._own_moves(), self.sitter.bella_card
        if self._awaits_question():
            self.visit.start_clock(self.table, self.sitter)

    def _stage(self) -> str:
        table, deal = self.table, self.table.deal
        if not self.holds_the_hand:
            return f"away {self.sitter.seated}"
        has_draw = deal is not None and deal.trump is not None
        return f"{table.deal_number} {has_draw} {self.sitter.presence}"

    def _own_moves(self) -> int:
        return sum(move.seat == self.sitter.seat for move in self.table.deal.moves) if self.table.deal else 0


class PrivatePanel(Panel):
    """The hand of someone who plays a group's match from their private chat."""

    @property
    def is_retired(self) -> bool:
        return super().is_retired or not self.holds_the_hand

    def _wants(self, now: int) -> Iterator[Want]:
        if not (self.holds_the_hand and self._yields_to_sheet()):
            yield from super()._wants(now)

    async def _send(self, screen: Screen) -> int:
        return await self.visit.wire.post(self.place, screen, silent=self.table.deal_number != 1)


class PrivateTable(PrivatePanel):
    """A match against computers: one message is first the lobby and then the hand."""

    def screen(self) -> Screen:
        if self.table.deal is not None:
            return super().screen()
        return board.public_screen(words_in(self.visit.language(self.table)), self.visit.view(self.table))

    def _wanted_at(self) -> datetime | None:
        return max(filter(None, (self.table.board_wanted_at, self.sitter.panel_wanted_at)), default=None)

    def _stage(self) -> str:
        return super()._stage() if self.table.deal else f"lobby {self.table.version}"


class GroupPanel(Panel):
    """An ephemeral message. It can be edited at any time, but sent only just after its owner's tap."""

    def __init__(self, visit: Visit, table: Table, sitter: Sitter) -> None:
        super().__init__(visit, table, sitter)
        self.receiver = sitter

    def _wants(self, now: int) -> Iterator[Want]:
        if self.sitter.player.telegram_id is None:
            self.shown.message_id, self.shown.litter = None, []
        elif self.shown.message_id is not None or self._can_send():
            yield from super()._wants(now)
        elif self._awaits_question() and schedule.is_asked_privately(self.table, self.sitter):
            # Calling on them would tell the table who is asked. Silence has a good answer.
            self.visit.start_clock(self.table, self.sitter)
        elif self._awaits_question():
            yield Want(Rank.DECIDING, min(to_millis(self.table.asked_at), now), self._call_for_a_tap)

    def _trigger(self) -> str | None:
        trigger = self.sitter.trigger
        is_usable = trigger and self.visit.is_fresh(trigger) and trigger.token != self.shown.spent_trigger
        return trigger.token if trigger and is_usable else None

    def doubt(self) -> None:
        """A newer panel may have been sent unrecorded, and edits to the old one would then go unseen."""
        if self.holds_the_hand and (self._request() or self.shown.deal < self.table.deal_number):
            self._discard_message()

    def _is_buried(self) -> bool:
        """Whether a deal's new board has pushed it up the chat. One that has been tapped since is in view."""
        board, trigger = self.visit.memory.shown[str(self.table.id)], self.sitter.trigger
        is_below = board.message_id is not None and board.deal == self.table.deal_number > self.shown.deal
        was_tapped = trigger is not None and to_millis(trigger.at) > board.sent_at
        return is_below and self.holds_the_hand and not self.is_retired and not was_tapped

    def _can_send(self) -> bool:
        return self._trigger() is not None or (self.visit.lease.bot_is_admin and not self.shown.needs_trigger)

    async def _send(self, screen: Screen) -> int:
        player = self.sitter.player
        assert player.telegram_id is not None
        try:
            message_id = await self.visit.wire.whisper(
                self.place, player.telegram_id, self._trigger(), screen
            )
        except CallFailed as error:
            if error.failure is Failure.TRANSIENT:
                self.doubt()
            raise
        self.visit.memory.forget_ephemeral(player.id, message_id)
        return message_id

    def _drawn(self) -> None:
        if (
            self._awaits_question()
            and to_millis(self.visit.now) - to_millis(self.table.asked_at) > _SLOW_TURN
        ):
            self.visit.memory.shown[str(self.table.id)].slow_turns += 1
        super()._drawn()

    async def _recover(self, error: CallFailed) -> bool:
        if error.failure is Failure.NO_TRIGGER:
            if self._trigger() is None:
                self.shown.needs_trigger = True
            self.shown.spent_trigger = self._trigger() or self.shown.spent_trigger
            return False
        if error.failure is Failure.NOT_A_MEMBER:
            async with self.visit.workshop.begin() as work:
                await seating.leave_tables(work, self.sitter.player.id, self.table.chat_id)
                await work.commit()
            self.shown.message_id = None
            return True
        return await super()._recover(error)

    async def _call_for_a_tap(self) -> bool:
        words = words_in(self.table.setup.language)
        try:
            await self.visit.wire.post(self.place, calls.lost_panel(words, self.table.id, self.sitter.player))
        except CallFailed as error:
            await super()._recover(error)
        self.visit.start_clock(self.table, self.sitter)
        return True
