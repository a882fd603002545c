"""The commands for whoever hosts the bot."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

if TYPE_CHECKING:
    from bot.config import Settings
    from bot.storage.database import Database

Result = TypeVar("Result")


def run() -> None:
    """Migrate the database and serve Telegram: by long polling, or by webhook when WEBHOOK_URL is set."""
    from bot.cli.serving import serve, until_signalled

    settings = _settings()
    settings.require_token()
    until_signalled(lambda stop: serve(settings, stop))


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8765,
    real_limits: Annotated[
        bool, typer.Option("--real-limits", help="Keep Telegram's limits and the default budgets.")
    ] = False,
) -> None:
    """Play in a browser, against a local stand-in for Telegram. Needs no token."""
    from bot.cli.serving import serve_demo, until_signalled

    until_signalled(lambda stop: serve_demo(port, stop, real_limits=real_limits))


def export() -> None:
    """Print every finished match's record as JSON Lines."""
    from bot.storage import records
    from bot.storage.migrate import migrate
    from bot.storage.transaction import Transaction

    async def print_records(database: "Database") -> None:
        await migrate(database)
        async with Transaction(database.engine) as tx:
            async for record in records.all_finished(tx):
                print(json.dumps(record.to_json(), ensure_ascii=False))

    with_database(print_records)


def backup(file: Path) -> None:
    """Save the database to FILE. The bot may keep running."""
    from bot.storage import backup

    rows = with_database(lambda database: backup.backup(database, file))
    print(f"Saved {rows} rows to {file}.")


def restore(
    file: Path, overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace existing data.")] = False
) -> None:
    """Fill the database from a backup."""
    from bot.storage import backup

    rows = with_database(lambda database: backup.restore(database, file, overwrite=overwrite))
    print(f"Restored {rows} rows from {file}.")


def doctor(
    chat: Annotated[
        int | None, typer.Option(metavar="ID", help="A group in which to measure the limits.")
    ] = None,
) -> None:
    """Check the token, the database and the bot's settings, and say how to fix each."""
    from bot.cli.interruption import run_interruptibly
    from bot.doctor import run_doctor

    if not run_interruptibly(run_doctor(_settings(), chat, typer.echo)):
        raise typer.Exit(1)


def _settings() -> "Settings":
    from bot.config import load_settings
    from bot.logs import configure_logging

    settings = load_settings()
    configure_logging(settings)
    return settings


def with_database(use: Callable[["Database"], Awaitable[Result]]) -> Result:
    from bot.cli.interruption import run_interruptibly
    from bot.storage.database import open_database

    async def opened(settings: "Settings") -> Result:
        async with open_database(settings.database_dsn, settings.data_dir) as database:
            return await use(database)

    return run_interruptibly(opened(_settings()))
