"""When a group's lobby or board is drawn."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction

from bot.match.table import Sitter, Table
from bot.screens import board, sharing
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.telegram.budget import Cost, Rank, Want, with_patience
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit

_LIVE_WITHIN = 4_000
"""Milliseconds. By then a live board, which play in the app outruns, may take the budget's last call."""


class Board(Surface):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, str(table.id))

    def screen(self) -> Screen:
        words = words_in(self.table.setup.language)
        view = self.visit.view(self.table)._replace(keeps_up=self._keeps_up())
        screen = board.public_screen(words, view, self.visit.app_links)
        if not self._is_one_too_many():
            return screen
        staying = [sitter.player for sitter in self._hands_here(self.table)]
        return sharing.crowded_lobby(words, screen, view, staying, self.visit.app_links)

    def _numbered(self, screen: Screen) -> Screen:
        return self.visit.numbered(self.table, screen, keeps_height=self.table.deal is not None)

    def _wanted_at(self) -> datetime | None:
        return self.table.board_wanted_at

    def _wants(self, now: int) -> Iterator[Want]:
        table, shown = self.table, self.shown
        if shown.stage != self._stage():
            shown.version = -1
        since = self._behind_since(now)
        if self._yields_to_sheet() or (self.is_retired and shown.message_id is None):
            return
        if request := self._request():
            yield self._want(Rank.ASKED, request, table.board_wanted_by or 0)
        if lapses := self._app_seats_lapse():
            yield self._want(Rank.ONLOOKER, min(lapses))._replace(cost=Cost.NOTHING)
        if since is None:
            return
        if table.deal is None:
            yield self._want(Rank.DECIDING, since)
        elif shown.message_id is None:
            yield self._want(Rank.START, 0) if shown.deal == 0 else self._want(Rank.SHEET, since)
        else:
            yield from with_patience(self._want(Rank.BOARD, since))
            if self.visit.app_links and self._keeps_up():
                yield self._want(Rank.LATE, since + _LIVE_WITHIN)

    def _stage(self) -> str:
        """What can change at another table, which leaves this one's version as it was."""
        if self._is_one_too_many():
            state = f"crowded {[sitter.seat for sitter in self._hands_here(self.table)]}"
        else:
            state = "" if self.table.deal is None or self._keeps_up() else "slow"
        return state + "".join(f" {waiter.player.id}" for waiter in self.table.queue)

    def _keeps_up(self) -> bool:
        boards = sum(table.is_live and table.deal is not None for table in self.visit.tables.values())
        return self.visit.budget.boards_keep_up(boards, to_millis(self.visit.now))

    def _is_one_too_many(self) -> bool:
        """Whether it is a lobby whose hands the group cannot carry. Anyone may yet take an open seat."""
        taken = sum(Fraction(len(self._hands_here(table)), table.mode.seats) for table in self._ahead())
        if not taken:
            return False
        own = self.table
        needed = Fraction(len(self._hands_here(own)) + len(own.open_seats), own.mode.seats)
        return needed > 0 and not self.visit.budget.carries(taken + needed, to_millis(self.visit.now))

    def _ahead(self) -> list[Table]:
        """For a lobby: the tables, in any topic, that had the group's budget first."""
        own = self.table
        if own.deal is not None or not own.is_live:
            return []
        live = (
            table for table in self.visit.tables.values() if table.is_live and not table.unreachable_since
        )
        return [table for table in live if table.deal is not None or table.id < own.id]

    def _hands_here(self, table: Table) -> list[Sitter]:
        return [sitter for sitter in table.present if self.visit.has_hand_here(sitter)]

    def _app_seats_lapse(self) -> list[int]:
        """An app that goes silent gives its hand back to the group, and nothing wakes the chat for that."""
        ahead, now = self._ahead(), self.visit.now
        sitters = [sitter for table in [*ahead, self.table] for sitter in table.present] if ahead else []
        return [to_millis(s.app_until) + 1 for s in sitters if s.app_until and s.is_in_app(now)]
