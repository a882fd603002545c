from bot.services.work import Work
from bot.storage.table import Table
from bot.storage.transaction import Transaction
from bot.views.table import RatingChange


async def record(work: Work, table: Table) -> None:
    """Called once, in the transaction that ends a started match, after the table has been saved."""


async def rating_changes(tx: Transaction, match_id: int) -> tuple[RatingChange, ...]:
    return ()


async def merge_chats(work: Work, newcomer_id: int, chat_id: int) -> None:
    """Called before every foreign key to one chat is pointed at the other."""
