"""When a group's lobby or board is drawn."""

from collections.abc import Iterator
from datetime import datetime

from bot.screens import board
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.storage.table import Table
from bot.telegram.budget import Rank, Want
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit

BOARD_PATIENCE = 17_000
"""After this a board that is behind goes first, so that it is never 20 s behind."""


class Board(Surface):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, str(table.id))

    def screen(self) -> Screen:
        return board.public_screen(words_in(self.table.setup.language), self.visit.view(self.table))

    def _wanted_at(self) -> datetime | None:
        return self.table.board_wanted_at

    def _wants(self, now: int) -> Iterator[Want]:
        table, shown = self.table, self.shown
        since = self._behind_since(now)
        if self._yields_to_sheet() or (self.is_retired and shown.message_id is None):
            return
        if request := self._request():
            yield self._want(Rank.ASKED, request, table.board_wanted_by or 0)
        if since is not None:
            cannot_wait = table.deal is None or shown.message_id is None
            yield self._want(Rank.SHEET if cannot_wait else Rank.BOARD, since)
            yield self._want(Rank.LATE, since + BOARD_PATIENCE)
