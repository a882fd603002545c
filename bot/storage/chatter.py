"""Counting what people write beside a table, which pushes its hands up the chat."""

from collections.abc import Collection, Sequence

from sqlalchemy import select, update

from bot.storage.models import ChatRow, MatchRow
from bot.storage.table_reading import IS_LIVE
from bot.storage.transaction import AnyRow, Transaction


async def live_tables(tx: Transaction, chat_telegram_id: int) -> Sequence[AnyRow]:
    """The `id`, `chat_id` and `thread_id` of each."""
    query = select(MatchRow.id, MatchRow.chat_id, MatchRow.thread_id).join(
        ChatRow, ChatRow.id == MatchRow.chat_id
    )
    return (await tx.execute(query.where(ChatRow.telegram_id == chat_telegram_id, IS_LIVE))).all()


async def add(tx: Transaction, match_ids: Collection[int], height: int) -> None:
    await tx.execute(
        update(MatchRow).where(MatchRow.id.in_(match_ids)).values(chatter=MatchRow.chatter + height)
    )
