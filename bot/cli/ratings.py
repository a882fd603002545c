"""The command that works the ratings out anew."""

from typing import TYPE_CHECKING

from bot.cli.hosting import with_database

if TYPE_CHECKING:
    from bot.storage.database import Database


def rebuild_ratings() -> None:
    """Work out every rating anew from the stored matches. The bot may keep running."""
    from bot.services.history import rating
    from bot.storage.migrate import migrate
    from bot.storage.transaction import Transaction

    async def rebuild(database: "Database") -> tuple[int, int]:
        await migrate(database)
        async with Transaction(database.engine) as tx:
            counts = await rating.rebuild(tx)
            await tx.commit()
        return counts

    matches, mended = with_database(rebuild)
    print(f"Matches rated: {matches}. Ratings that came out differently: {mended}.")
