"""Giving a table that was set aside back to its players, once it can be read."""

import structlog

from bot.match import putting_away, seats
from bot.services import tables
from bot.services.work import Workshop
from bot.storage import table_reading, unreadable
from bot.storage.unreadable import UnreadableTable

log = structlog.get_logger()


async def try_to_revive(workshop: Workshop, match_id: int) -> None:
    """It returns as a match that is put away, since another table may have its place. A lobby is closed."""
    async with workshop.begin() as work:
        if not await unreadable.take_back(work, match_id):
            return
        try:
            async with tables.editing(work, match_id, redraw=True) as table:
                with unreadable.reading(match_id):
                    for number in range(1, table.deal_number):
                        deal = await table_reading.load_deal(work, match_id, number, table.setup.options)
                        assert deal is not None and deal.result is not None
                for sitter in table.seated:
                    if sitter.player.telegram_id is None:  # They have asked to be forgotten meanwhile.
                        seats.give_up(table, sitter, work.now)
                        sitter.private_chat_id = sitter.alert_chat_id = sitter.trigger = None
                if table.ending is None:
                    table.keep_until = None
                    putting_away.make_way(table, work.now)
            log.info("A table that was set aside can be read again", match=match_id)
        except UnreadableTable:
            await work.rollback()
            await unreadable.try_later(work, match_id, work.now)
        await work.commit()
