"""The views that need more of a match than its table holds."""

from datetime import datetime, timedelta

from bot.match import evening, final
from bot.match.table import Table
from bot.match.views import has_hints as has_hints
from bot.match.views import panel_view as panel_view
from bot.match.views import table_view as table_view
from bot.rules import public_view
from bot.services import results
from bot.storage import table_reading
from bot.storage.history import endings, entries, evenings
from bot.storage.transaction import Transaction
from bot.views.evening import Wins
from bot.views.table import FinalView, TableView

_LONGEST_EVENING = timedelta(hours=18)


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
        evening=await _evening_score(tx, table),
        deals=await table_reading.deal_lines(tx, table.id),
        ratings=await results.rating_changes(tx, table.id),
    )


async def _evening_score(tx: Transaction, table: Table) -> tuple[Wins, ...]:
    """As it stood when the match ended."""
    if table.private or table.ended_at is None:
        return ()
    since = table.ended_at - _LONGEST_EVENING
    matches = await evenings.played(tx, table.chat_id, table.thread_id, since, table.ended_at)
    matches = matches[: evening.length([match.ended_at for match in matches])]
    score = evening.score(await evenings.counted(tx, [match.id for match in matches]))
    known = await entries.players_by_id(tx, (key for line in score for key in line.player_ids))
    return tuple(Wins(tuple(known[key] for key in line.player_ids), line.won, line.played) for line in score)
