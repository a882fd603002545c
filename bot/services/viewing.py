"""The views that need more of a match than its table holds."""

from datetime import datetime

from bot.match.table import Table
from bot.match.verdict import judge
from bot.match.views import has_hints as has_hints
from bot.match.views import panel_view as panel_view
from bot.match.views import table_view as table_view
from bot.rules import public_view
from bot.services import results
from bot.storage import table_reading
from bot.storage.history import endings
from bot.storage.transaction import Transaction
from bot.views.history import Remark
from bot.views.table import FinalView, TableView


async def sheet_view(tx: Transaction, table: Table, number: int, now: datetime) -> TableView:
    """The table as it stood when a deal had finished. Deal 0 is the lobby."""
    view = table_view(table, now)
    if number == table.deal_number:
        return view
    deal = await table_reading.load_deal(tx, table.id, number, table.setup.options) if number else None
    return view._replace(deal_number=number, deal=public_view(deal) if deal else None)


async def final_view(tx: Transaction, table: Table, now: datetime) -> FinalView:
    lines = await table_reading.deal_lines(tx, table.id)
    rulings, places = judge((await endings.load(tx, [table.id]))[table.id])
    return FinalView(
        table_view(table, now),
        lines,
        places.index(0) if places and places.count(0) == 1 else None,
        table.conceded_by,
        await results.rating_changes(tx, table.id),
        tuple(s.player for s in table.sitters if rulings[s.player.id].remark is Remark.WALKED_OUT),
    )
