"""Announcing a month's champion and best pair."""

import asyncio
from collections.abc import Iterator
from functools import partial

from bot.screens.history import honours
from bot.screens.words import words_in
from bot.services.season import turning
from bot.storage import people
from bot.storage.database import is_outage
from bot.storage.history import seasons
from bot.storage.notices import Notice
from bot.telegram.budget import Rank, Want
from bot.telegram.failures import CallFailed
from bot.telegram.memory import to_millis
from bot.telegram.visit import Visit

_RETRY_SECONDS = 0.5


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    """Due since the month's end, so it goes ahead of whatever was asked for, and buries none of it."""
    yield Want(Rank.ASKED, to_millis(notice.due_at), partial(_send, visit, notice))


async def _send(visit: Visit, notice: Notice) -> bool:
    chat_id, place = visit.lease.chat_id, visit.place(notice.thread_id)
    async with visit.workshop.begin() as work:
        view, language = await turning.unannounced(work, chat_id), await people.language_of(work, chat_id)
        await work.commit()
    if view is None:
        visit.done_with(notice)
        return False
    try:
        with visit.dropping_if_faulty(notice):
            screen = honours.announcement(words_in(language), view)
            await visit.wire.post(place, screen)
            visit.note_sent(place, screen)
    except CallFailed as error:
        # The roll of honour makes up for a lost announcement, and nothing would take back a second one.
        if error.may_have_worked:
            await _mark_announced(visit, view.month)
        raise
    # At once, and not with the end of the round, so that a crash after this line repeats nothing.
    await _mark_announced(visit, view.month)
    visit.done_with(notice)
    return True


async def _mark_announced(visit: Visit, month: int) -> None:
    """Waits out an outage: giving up would have the next round send it again."""
    while True:
        try:
            async with visit.workshop.begin() as work:
                await seasons.mark_announced(work, visit.lease.chat_id, month)
                return await work.commit()
        except Exception as error:
            if not is_outage(error):
                raise
            visit.workshop.troubles.failed("delivery", error)
            await asyncio.sleep(_RETRY_SECONDS)
