"""Following a link to the app."""

from bot.match import keys
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.links import TableLink


async def is_genuine(work: Work, link: TableLink) -> bool:
    table = await table_reading.load(work, link.match_id, work.now)
    return table is not None and keys.opens(link.key, table)
