"""Calls that show nothing: checking the line and the bot's rights, and removing strays."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.storage import people
from bot.storage.notices import Notice
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.failures import CallFailed
from bot.telegram.memory import to_millis
from bot.telegram.surfaces import Surface
from bot.telegram.surfaces.surface import trying_once
from bot.telegram.visit import Visit

_CHECK_RIGHTS_EVERY = 24 * 3600 * 1000


def line_check(visit: Visit) -> Want:
    return Want(Rank.ASKED, 0, partial(_check_line, visit), cost=Cost.NOTHING)


def rights_check(visit: Visit, now: int) -> Iterator[Want]:
    """News of a promotion is lost if the bot is down for a day, or was promoted before it had a database."""
    has_lobby = any(table.deal is None and table.ending is None for table in visit.tables.values())
    if has_lobby and not visit.private and now >= visit.memory.rights_checked_at + _CHECK_RIGHTS_EVERY:
        yield Want(Rank.CLOSING, 0, partial(_check_rights, visit), cost=Cost.NOTHING)


def stray_removal(visit: Visit, tapped: Notice, surfaces: Iterable[Surface]) -> Iterator[Want]:
    """A tapped message of a table that is none of those which the bot keeps up to date must be a stray."""
    message_id, is_ephemeral = tapped.details["message_id"], tapped.details["ephemeral"]
    receiver = tapped.player_id if is_ephemeral else None
    alike = [s for s in surfaces if (s.receiver.player.id if s.receiver else None) == receiver]
    known = set() if is_ephemeral else {visit.memory.last_sheet, *visit.memory.earlier_sheets}
    known.update(key for surface in alike for key in (surface.shown.message_id, *surface.shown.litter))
    if message_id in known or not visit.strays.may_be_about or (is_ephemeral and tapped.receiver is None):
        visit.done_with(tapped)
        return

    async def remove() -> bool:
        with trying_once():
            place = visit.place(tapped.thread_id)
            await visit.wire.delete(place, message_id, tapped.receiver if is_ephemeral else None)
            for surface in alike:
                visit.strays.found(surface.name)
        visit.done_with(tapped)
        return True

    yield Want(Rank.DECIDING, to_millis(tapped.due_at), remove, receiver, cost=Cost.DELETE)


async def _check_line(visit: Visit) -> bool:
    with trying_once():
        await visit.wire.is_admin(visit.place(0).chat)
    visit.memory.line_in_doubt = False
    return True


async def _check_rights(visit: Visit) -> bool:
    visit.memory.rights_checked_at = to_millis(visit.now)
    try:
        is_admin = await visit.wire.is_admin(visit.place(0).chat)
    except CallFailed:
        return True
    if is_admin and not visit.lease.bot_is_admin:
        async with visit.workshop.autocommit() as work:
            await people.update_chat(work, visit.lease.chat_id, bot_is_admin=True)
    return True
