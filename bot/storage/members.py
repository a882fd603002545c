"""Which group a private bot last knew a person to be in, for when Telegram no longer does."""

from collections.abc import Collection

from sqlalchemy import select, update

from bot.storage.models import PlayerRow
from bot.storage.transaction import Transaction


async def note(tx: Transaction, player_id: int, group: int) -> None:
    statement = update(PlayerRow).where(
        PlayerRow.id == player_id, PlayerRow.member_of.is_distinct_from(group)
    )
    await tx.execute(statement.values(member_of=group))


async def follow_upgrade(tx: Transaction, old_group: int, new_group: int) -> None:
    await tx.execute(update(PlayerRow).where(PlayerRow.member_of == old_group).values(member_of=new_group))


async def last_group(tx: Transaction, user: int) -> int | None:
    return (await tx.execute(select(PlayerRow.member_of).where(PlayerRow.telegram_id == user))).scalar()


async def note_left(tx: Transaction, user: int, groups: Collection[int]) -> None:
    statement = update(PlayerRow).where(PlayerRow.telegram_id == user, PlayerRow.member_of.in_(groups))
    await tx.execute(statement.values(member_of=None))
