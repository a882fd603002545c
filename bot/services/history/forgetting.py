"""Erasing a person, while the matches that they played stay whole for everyone else."""

from collections.abc import Collection

from bot.services import pads, seating, tables
from bot.services.daily import playing
from bot.services.work import Work
from bot.storage import table_reading
from bot.storage.history import erasing
from bot.views.people import Account, Player


async def forget(
    work: Work, account: Account, player: Player | None, spellings: Collection[str], update_id: int
) -> None:
    """`spellings` are the ways in which their name may stand in a message that waits to be sent."""
    if player is not None:
        live = await table_reading.live_with_player(work, player.id)
        # Tables are locked before players and chats everywhere. The redraw takes the name off the boards.
        await tables.edit_each(work, live, lambda _: None, redraw=True)
        await seating.leave_tables(work, player.id)
        await playing.forget(work, player)
        await pads.forget(work, player)
        await erasing.erase_player(work, player.id)
        await erasing.erase_notices(work, player.id, spellings)
        work.announce_forgotten(player.id)
    await erasing.erase_updates(work, account.telegram_id, spellings, update_id)
