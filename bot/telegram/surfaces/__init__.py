"""The messages that are kept in step with a table: its board and its panels."""

from bot.storage.table import Table
from bot.telegram.surfaces.board import Board
from bot.telegram.surfaces.panels import GroupPanel, PrivatePanel, PrivateTable
from bot.telegram.surfaces.surface import Surface
from bot.telegram.visit import Visit

__all__ = ["Surface", "surfaces_of"]


def surfaces_of(visit: Visit, table: Table) -> list[Surface]:
    """The first is the one that turns into a sheet when a deal ends."""
    if table.private:
        return [PrivateTable(visit, table, table.sitters[0])]
    if visit.lease.owner_id is None:
        return [Board(visit, table), *(GroupPanel(visit, table, sitter) for sitter in table.sitters)]
    sitter = table.sitter(visit.lease.owner_id)
    return [PrivatePanel(visit, table, sitter)] if sitter else []
