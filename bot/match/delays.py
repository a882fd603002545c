"""A turn does not run out while the hand that its player has asked for waits behind other tables' calls."""

from datetime import datetime

from bot.match.table import Table


def void_warning(table: Table, now: datetime, player_id: int, question: int) -> None:
    """The reminder counts as unshown until `clocks.show_reminder` is told of it again."""
    sitter = table.sitter(player_id)
    if sitter is not None and question == table.question:
        sitter.warned_at = None
