"""When a group's lobby or board is drawn."""

from collections.abc import Iterator
from datetime import datetime

from bot.screens import board
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.storage.table import Table
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit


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
        if since is None:
            return
        if table.deal is None or shown.stage != self._stage():
            yield self._want(Rank.DECIDING, since)
        yield from with_patience(self._want(Rank.BOARD if shown.message_id else Rank.SHEET, since))

    def _stage(self) -> str:
        """The start, an empty seat and a vote each bring a button that someone needs."""
        people = "".join(f"{s.presence[0]}{s.vote or ''}" for s in self.table.seated)
        return "" if self.table.deal is None else people
