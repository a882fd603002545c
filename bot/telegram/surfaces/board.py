"""When a group's lobby or board is drawn."""

from collections.abc import Iterator
from datetime import datetime

from bot.match.table import Table
from bot.screens import board
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit

_LIVE_WITHIN = 4_000
"""Milliseconds. By then a live board, which play in the app outruns, may take the budget's last call."""


class Board(Surface):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, str(table.id))

    def screen(self) -> Screen:
        words = words_in(self.table.setup.language)
        return board.public_screen(words, self.visit.view(self.table), self.visit.app_links)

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
        if since is None:
            return
        if table.deal is None:
            yield self._want(Rank.DECIDING, since)
        elif shown.message_id is None:
            yield self._want(Rank.START, 0) if shown.deal == 0 else self._want(Rank.SHEET, since)
        else:
            yield from with_patience(self._want(Rank.BOARD, since))
            if self.visit.app_links and self.visit.keeps_up:
                yield self._want(Rank.LATE, since + _LIVE_WITHIN)

    def _stage(self) -> str:
        """The queue can change at a neighbouring table, which leaves this one's version as it was."""
        pace = "" if self.table.deal is None or self.visit.keeps_up else "slow"
        return pace + "".join(f" {waiter.player.id}" for waiter in self.table.queue)
