"""Alembic's entry point. The bot hands it a connection; the `alembic` command uses the bot's settings."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from bot.config import load_settings
from bot.storage import ownership
from bot.storage.database import open_database
from bot.storage.migrate import lock_schema, usable_home


def run_migrations(connection: Connection) -> None:
    context.configure(connection=connection)
    context.run_migrations()


def run_against_models(connection: Connection) -> None:
    from bot.storage.models import Base

    context.configure(connection=connection, target_metadata=Base.metadata, compare_server_default=True)
    context.run_migrations()


async def run_from_command_line() -> None:
    settings = load_settings()
    async with (
        open_database(settings.database_dsn, settings.data_dir) as database,
        database.long_transaction() as connection,
    ):
        await lock_schema(connection)
        await ownership.enter(connection, await usable_home(connection))
        await connection.run_sync(run_against_models)
        await ownership.sign(connection)


if (given := context.config.attributes.get("connection")) is not None:
    run_migrations(given)
else:
    asyncio.run(run_from_command_line())
