"""Who hears of a change at a table: the chats that show it, and the notices that they get."""

from collections.abc import Set
from datetime import datetime

from bot.match.table import News, Sitter, Table
from bot.match.timing import SHEET_LIFE
from bot.services.work import Work
from bot.storage import people
from bot.storage.notices import Notice
from bot.views.notices import NoticeKind


def chats_of(table: Table) -> set[int]:
    """Every chat that shows something of the table."""
    return _chats_with_sheets(table) | {s.alert_chat_id for s in table.sitters if s.alert_chat_id}


async def chats_past_a_closed_group(work: Work, table: Table) -> set[int]:
    """The private chats in which to say what has become of a match whose group is shut to the bot."""
    if table.unreachable_since is None or table.private or not (table.put_away or table.ending):
        return set()
    found = [await people.open_private_chat_id(work, sitter.player.id) for sitter in table.present]
    return {chat_id for chat_id in found if chat_id is not None}


def notices_of(table: Table, now: datetime, also: Set[int] = frozenset()) -> list[Notice]:
    """The table's unsaved news, for each chat that gets it."""
    found = []
    for news in table.unsaved.notices:
        about = None if news.about is None else table.sitter(news.about)
        for chat_id in [table.hand_chat_id(about)] if about else sorted(_chats_with_sheets(table) | also):
            thread_id = table.thread_id if chat_id == table.chat_id else 0
            expires_at, details = news.expires_at or now + SHEET_LIFE, {"deal": news.deal}
            found.append(
                Notice(chat_id, thread_id, news.kind, now, expires_at, table.id, news.about, details)
            )
    return found


def tell_about(table: Table, sitter: Sitter, kind: NoticeKind, now: datetime, expires_at: datetime) -> None:
    """Has delivery look at the chat where a player's hand is. What it tells them follows from the table."""
    table.unsaved.notices.append(News(kind, table.deal_number, sitter.player.id, expires_at))


def _chats_with_sheets(table: Table) -> set[int]:
    return {table.chat_id, *(sitter.private_chat_id for sitter in table.sitters if sitter.private_chat_id)}
