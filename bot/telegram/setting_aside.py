"""Telling a chat that a table has been set aside, and removing the messages that still ask for moves."""

from collections.abc import Iterator
from functools import partial

from bot.match.timing import NOTICE_LIFE
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Rank, Want
from bot.telegram.memory import to_millis
from bot.telegram.replies import Reply
from bot.telegram.visit import Visit
from bot.views.people import language_for


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    if visit.strays.allow(notice.name):
        yield Want(Rank.ASKED, to_millis(notice.due_at), partial(_send, visit, notice))
    else:
        visit.done_with(notice)


def clear_away(visit: Visit) -> None:
    """Has the messages of tables that could not be loaded deleted."""
    for key, shown in list(visit.memory.shown.items()):
        match, _, owner = key.partition(":")
        if int(match) in visit.tables or shown.dormant_until:
            continue
        del visit.memory.shown[key]
        receiver = int(owner) if owner.isdecimal() and not visit.private else None
        for message_id in filter(None, (shown.message_id, *shown.litter)):
            removal = Reply(message_id=message_id, ephemeral=receiver is not None).to_json()
            times = visit.now, visit.now + NOTICE_LIFE
            visit.added.append(
                Notice(visit.lease.chat_id, 0, NoticeKind.REPLY, *times, player_id=receiver, details=removal)
            )


async def _send(visit: Visit, notice: Notice) -> bool:
    with visit.dropping_if_faulty(notice):
        words = words_in(language_for(notice.details["language"]))
        screen = Screen(words("set-aside-match" if notice.details["started"] else "set-aside-lobby"))
        place = visit.place(notice.thread_id)
        with visit.strays.counting(notice.name):
            await visit.wire.post(place, screen)
        visit.note_sent(place, screen)
        visit.done_with(notice)
    return True
