"""Following a link to the app."""

from bot.match import keys
from bot.match.table import Table
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.links import TableLink


async def table_of(work: Work, link: TableLink) -> Table | None:
    """None unless the key is the table's own."""
    table = await table_reading.load(work, link.match_id, work.now)
    return table if table is not None and keys.opens(link.key, table) else None
