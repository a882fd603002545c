"""What is written down when an attempt ends."""

from bot.match.daily import Daily
from bot.match.table import Table
from bot.services.daily import days, par
from bot.services.work import Work
from bot.storage import attempts, table_reading
from bot.views.day import score_of


async def record(work: Work, table: Table, daily: Daily) -> None:
    """Called once, in the transaction that ends it, after the table has been saved."""
    scores = [score_of(line.written) for line in await table_reading.deal_lines(work, table.id)]
    await attempts.end(work, daily.day.id, table.sitters[0].player.id, scores, work.now)
    await par.call_if_alone(work, daily)
    await days.redraw(work, daily)
