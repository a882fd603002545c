"""The messages that are kept in step with a table: its board, its panels, its opening and its prompts."""

from bot.match.table import Table
from bot.telegram.surfaces.board import Board
from bot.telegram.surfaces.opening import Opening
from bot.telegram.surfaces.panels import GroupPanel, Panel, PrivatePanel, PrivateTable
from bot.telegram.surfaces.pause_prompt import PausePrompt
from bot.telegram.surfaces.prompts import SeatPrompt, TurnPrompt
from bot.telegram.surfaces.surface import Surface
from bot.telegram.surfaces.vote_prompts import AdminStopPrompt, VotePrompt
from bot.telegram.visit import Visit
from bot.views.table import Vote

__all__ = ["Surface", "surfaces_of"]


def surfaces_of(visit: Visit, table: Table) -> list[Surface]:
    """The first is the one that turns into a sheet when a deal ends."""
    if visit.lease.owner_id is None:
        board, opening = Board(visit, table), Opening(visit, table)
        opening.take_over(board.shown)
        return [
            board,
            opening,
            *_with_prompts(visit, table, [GroupPanel(visit, table, s) for s in table.sitters]),
            *([AdminStopPrompt(visit, table)] if AdminStopPrompt.is_in_use(visit, table) else []),
        ]
    if table.private:
        return _with_prompts(visit, table, [PrivateTable(visit, table, table.sitters[0])])
    sitter = table.sitter(visit.lease.owner_id)
    return _with_prompts(visit, table, [PrivatePanel(visit, table, sitter)]) if sitter else []


def _with_prompts(visit: Visit, table: Table, panels: list[Panel]) -> list[Surface]:
    """Most prompts have no cause and no message, and are left out to keep a round cheap."""
    return [
        *panels,
        *(TurnPrompt(panel) for panel in panels if TurnPrompt.is_in_use(panel)),
        *(SeatPrompt(visit, table, one) for one in table.sitters if SeatPrompt.is_in_use(visit, table, one)),
        *(VotePrompt(visit, table, vote) for vote in Vote if VotePrompt.is_in_use(visit, table, vote)),
        PausePrompt(visit, table),
    ]
