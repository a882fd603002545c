"""Keeping a group's one message with the standings of the day. It is posted only when someone asks."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.screens.daily.standings import standings
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services.daily import results
from bot.storage import dailies, people
from bot.storage.dailies import Posted
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import to_millis
from bot.telegram.replies import Reply
from bot.telegram.visit import Visit

_REMOVAL_LIFE = timedelta(hours=1)


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    want = Want(Rank.ASKED, to_millis(notice.due_at), partial(_draw, visit, notice))
    if not visit.strays.allow(notice.name):
        visit.done_with(notice)
    elif notice.details["anew"]:
        yield want
    else:
        yield from with_patience(want._replace(rank=Rank.CLOSING))


async def _draw(visit: Visit, notice: Notice) -> bool:
    """One call serves every notice of that day. Returns whether a call was made."""
    daily_id = notice.details["daily"]
    served = [n for n in visit.notices if n.kind is NoticeKind.DAILY and n.details["daily"] == daily_id]
    has_called = True
    with visit.dropping_if_faulty(notice):
        async with visit.workshop.autocommit() as work:
            daily, old = (
                (await dailies.by_id(work, [daily_id]))[daily_id],
                await dailies.posted(work, daily_id),
            )
            words = words_in(await people.language_of(work, visit.lease.chat_id))
            screen = standings(words, await results.standings(work, daily))
        if old.posted_in != visit.lease.telegram_id:
            old = old._replace(message_id=None)
        asks = [n for n in served if n.details["anew"] and not _is_met(n, old)]
        if asks:
            await _post(visit, asks[-1], screen, old)
        elif old.message_id is not None:
            await _edit(visit, daily_id, screen, old, old.message_id)
        else:
            has_called = False
        for one in served:
            visit.done_with(one)
    return has_called


def _is_met(ask: Notice, old: Posted) -> bool:
    """It is still here if the round that posted for it never ended."""
    return (
        old.message_id is not None
        and old.posted_at is not None
        and ask.due_at <= old.posted_at <= ask.expires_at
    )


async def _post(visit: Visit, ask: Notice, screen: Screen, old: Posted) -> None:
    place = visit.place(ask.thread_id)
    with visit.strays.counting(ask.name):
        message_id = await visit.wire.post(place, screen)
    visit.note_sent(place, screen)
    if old.message_id is not None:
        removal, expires_at = Reply(message_id=old.message_id).to_json(), visit.now + _REMOVAL_LIFE
        visit.added.append(replace(ask, kind=NoticeKind.REPLY, details=removal, expires_at=expires_at))
    await _remember(visit, ask.details["daily"], Posted(ask.thread_id, message_id, place.chat, ask.due_at))


async def _edit(visit: Visit, daily_id: int, screen: Screen, old: Posted, message_id: int) -> None:
    try:
        await visit.wire.edit(visit.place(old.thread_id), message_id, screen)
    except CallFailed as error:
        if error.failure is Failure.MESSAGE_GONE:
            await _remember(visit, daily_id, old._replace(message_id=None))
        elif error.failure is not Failure.UNCHANGED:
            raise


async def _remember(visit: Visit, daily_id: int, message: Posted) -> None:
    async with visit.workshop.autocommit() as work:
        await dailies.save_posted(work, daily_id, message)
