"""Setting aside a table whose rows cannot be read. It keeps its data, and holds no place in its chat."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from sqlalchemy import select, update

from bot.match.timing import SHEET_LIFE
from bot.rules import IllegalMove, RecordError
from bot.storage import notices, waiters
from bot.storage.models import ChatRow, MatchRow, PlayerRow, SeatRow
from bot.storage.notices import Notice, NoticeKind
from bot.storage.transaction import Transaction

TRIED_AGAIN_AFTER = timedelta(minutes=10)
"""An upgrade, or the host, may have made it readable."""
BAD_DATA = (IllegalMove, RecordError, ValueError, LookupError, TypeError, AttributeError, AssertionError)
"""What reading a row can raise, and the database does not."""


class UnreadableTable(Exception):
    """The cause says why. The same work can go on without the table once that is set aside."""

    def __init__(self, match_id: int) -> None:
        super().__init__(match_id)
        self.match_id = match_id


@contextmanager
def reading(match_id: int) -> Iterator[None]:
    try:
        yield
    except BAD_DATA as error:
        raise UnreadableTable(match_id) from error


async def set_aside(tx: Transaction, match_id: int, now: datetime) -> list[int]:
    """Returns the chats that have been left a notice of it, which are none if it was set aside already."""
    marking = (
        update(MatchRow)
        .where(MatchRow.id == match_id, MatchRow.set_aside_at.is_(None), MatchRow.ended_at.is_(None))
        .values(set_aside_at=now, put_away=True, due_at=now + TRIED_AGAIN_AFTER)
        .returning(MatchRow.chat_id, MatchRow.thread_id, MatchRow.deal_number)
    )
    if (match := (await tx.execute(marking)).first()) is None:
        return []
    await waiters.release_holds(tx, match_id)
    hands = select(SeatRow.private_chat_id).where(SeatRow.match_id == match_id)
    chats = await tx.execute(
        select(ChatRow.id, PlayerRow.language.label("chosen"), ChatRow.language)
        .outerjoin(PlayerRow, PlayerRow.id == ChatRow.player_id)
        .where((ChatRow.id == match.chat_id) | ChatRow.id.in_(hands))
        .order_by(ChatRow.id != match.chat_id)
    )
    told, language = [], None
    for chat in chats:
        language = language or chat.language
        details = {"language": chat.chosen or language, "started": match.deal_number > 0}
        thread_id = match.thread_id if chat.id == match.chat_id else 0
        told.append(Notice(chat.id, thread_id, NoticeKind.SET_ASIDE, now, now + SHEET_LIFE, details=details))
    await notices.add(tx, told)
    return [notice.chat_id for notice in told]


async def is_set_aside(tx: Transaction, match_id: int) -> bool:
    return (
        await tx.execute(select(MatchRow.set_aside_at).where(MatchRow.id == match_id))
    ).scalar() is not None


async def take_back(tx: Transaction, match_id: int) -> bool:
    """For a try at reading it. False if someone else has done so."""
    statement = update(MatchRow).where(MatchRow.id == match_id, MatchRow.set_aside_at.is_not(None))
    return bool((await tx.execute(statement.values(set_aside_at=None))).rowcount)


async def try_later(tx: Transaction, match_id: int, now: datetime) -> None:
    statement = update(MatchRow).where(MatchRow.id == match_id, MatchRow.set_aside_at.is_not(None))
    await tx.execute(statement.values(due_at=now + TRIED_AGAIN_AFTER))
