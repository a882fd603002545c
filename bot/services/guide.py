"""What the guide's pages need to know."""

from bot.services.work import Work
from bot.storage import table_reading
from bot.views.people import Setup
from bot.views.refusals import Refusal, Refused


async def table_setup(work: Work, match_id: int) -> Setup:
    table = await table_reading.load(work, match_id, work.now)
    if table is None:
        raise Refused(Refusal.NO_TABLE)
    return table.setup
