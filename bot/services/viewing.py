"""The views that need more of a match than its table holds."""

from datetime import datetime

from bot.match import final
from bot.match.table import Table
from bot.match.views import has_hints as has_hints
from bot.match.views import panel_view as panel_view
from bot.match.views import table_view as table_view
from bot.rules import public_view
from bot.services import results
from bot.storage import table_reading
from bot.storage.history import endings, entries
from bot.storage.transaction import Transaction
from bot.views.table import FinalView, TableView


async def sheet_view(tx: Transaction, table: Table, number: int, now: datetime) -> TableView:
    """The table as it stood when a deal had finished. Deal 0 is the lobby."""
    view = table_view(table, now)
    if number == table.deal_number:
        return view
    deal = await table_reading.load_deal(tx, table.id, number, table.setup.options) if number else None
    return view._replace(deal_number=number, deal=public_view(deal) if deal else None)


async def final_view(tx: Transaction, table: Table, now: datetime) -> FinalView:
    view = final.final_view(table, (await endings.load(tx, [table.id]))[table.id], now)
    if table.ended_by is not None and view.ended_by is None:
        view = view._replace(ended_by=(await entries.players_by_id(tx, [table.ended_by]))[table.ended_by])
    return view._replace(
        deals=await table_reading.deal_lines(tx, table.id), ratings=await results.rating_changes(tx, table.id)
    )
