"""Putting a finished review in place of the message that waited for it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.screens.history.review import review_page
from bot.screens.words import words_in
from bot.services import reviews
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.memory import to_millis
from bot.telegram.replies import Reply
from bot.telegram.visit import Visit


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    if any(_is_a_later_reply(other, notice) for other in visit.notices):
        visit.done_with(notice)
        return
    yield Want(
        Rank.ASKED, to_millis(notice.due_at), partial(_turn_into_a_reply, visit, notice), cost=Cost.NOTHING
    )


def _is_a_later_reply(other: Notice, notice: Notice) -> bool:
    """The reader has tapped that message since, and is to get what they asked for."""
    is_later = other.kind is NoticeKind.REPLY and other.id > notice.id and other.player_id == notice.player_id
    return is_later and other.details.get("message_id") == notice.details["message_id"]


async def _turn_into_a_reply(visit: Visit, notice: Notice) -> bool:
    """As the latest reply for that message, it supersedes a waiting screen that has not been sent yet."""
    with visit.dropping_if_faulty(notice):
        details = notice.details
        assert notice.player_id is not None
        async with visit.workshop.autocommit() as work:
            view = await reviews.outcome(work, notice.player_id, details["match"])
        screen = review_page(words_in(details["language"]), view, details["at"])._replace(private=True)
        reply = Reply(screen, message_id=details["message_id"], ephemeral=details["ephemeral"])
        visit.added.append(replace(notice, kind=NoticeKind.REPLY, details=reply.to_json()))
        visit.done_with(notice)
    return False
