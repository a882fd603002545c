"""Reading a person's matches for a file, a few at a time, so that no step keeps a table waiting."""

from collections.abc import AsyncIterator, Sequence

from bot.rules import Record
from bot.services.work import Work
from bot.storage import records
from bot.storage.history import entries
from bot.views.history import Entry
from bot.views.people import Player

_ENTRIES_AT_ONCE = 100
_RECORDS_AT_ONCE = 2


async def entries_after(
    work: Work, player: Player, after: int, most: int, *, with_pads: bool = True
) -> list[Entry]:
    """Oldest first. Ends the transaction."""
    found: list[Entry] = []
    while len(found) < most:
        batch = await entries.oldest(work, player.id, after, min(_ENTRIES_AT_ONCE, most - len(found)))
        await work.commit()
        if not batch:
            break
        found += [entry for entry in batch if with_pads or entry.pad_id is None]
        after = batch[-1].id
    return found


async def records_of(work: Work, own: Sequence[Entry]) -> AsyncIterator[list[Record]]:
    """No transaction is open while a batch is in the caller's hands."""
    for start in range(0, len(own), _RECORDS_AT_ONCE):
        batch = await records.finished(work, [e.match_id for e in own[start : start + _RECORDS_AT_ONCE]])
        await work.commit()
        yield batch
