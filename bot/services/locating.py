"""Which of a group's tables a command is about."""

from typing import NamedTuple

from bot.match import waiting
from bot.match.table import Table
from bot.services import threads
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.people import Player


class Located(NamedTuple):
    """A live table, and the thread in which it was opened."""

    id: int
    thread_id: int
    is_own: bool = False
    """The asker sits at it, is expected there, or opened it."""


async def tables_in_group(
    work: Work,
    chat_id: int,
    thread_id: int,
    asker: Player | None,
    *,
    has_topics: bool,
    number: int | None = None,
) -> list[Located]:
    """The one with that number, or else the asker's own, or else all that are there.

    The main chat also shows comments, and topics that are switched off.
    """
    in_main = thread_id == threads.MAIN
    found = await table_reading.live_in_chat(work, chat_id, None if in_main else thread_id)
    live = [table for match_id in found if (table := await table_reading.load(work, match_id, work.now))]
    live = [table for table in live if number in (None, table.number)]
    here = [table for table in live if table.thread_id == thread_id]
    displaced = [t for t in live if threads.shown_in(t.thread_id, has_topics=has_topics) == threads.MAIN]
    in_comments = [t for t in live if threads.id_as(threads.Kind.COMMENTS, t.thread_id) is not None]
    in_sight = {table.id: table for table in (*here, *displaced, *in_comments)}.values()
    for claims in (_is_expected, _is_host, _has_left):
        own = [table for table in in_sight if asker is not None and claims(table, asker)]
        if own := [table for table in own if table in here] or own:
            return [Located(table.id, table.thread_id, claims is not _has_left) for table in own]
    return [Located(table.id, table.thread_id) for table in here or displaced]


def _is_expected(table: Table, player: Player) -> bool:
    return player.id in waiting.expected(table)


def _is_host(table: Table, player: Player) -> bool:
    return table.deal is None and table.opener_id == player.id


def _has_left(table: Table, player: Player) -> bool:
    return any(sitter.player.id == player.id for sitter in table.seated)
