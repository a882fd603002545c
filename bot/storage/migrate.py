"""Brings the database's schema up to this version of the bot."""

import re
from pathlib import Path

import structlog
from sqlalchemy import Connection, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage.database import Database

SCHEMA_LOCK = int.from_bytes(b"debertzM")
_REVISION = re.compile(r"""^(down_)?revision\b[^=\n]*=\s*["'](\w+)["']""", re.MULTILINE)
_PACKAGE = Path(__file__).resolve().parents[1]

log = structlog.get_logger(__name__)


def migrations_folder() -> Path:
    """The wheel carries the migrations inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "_migrations"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "migrations"


def known_revisions(folder: Path | None = None) -> list[str]:
    """Oldest first. Read from the files, so that a usual start never pays for importing Alembic."""
    successors: dict[str | None, str] = {}
    for script in ((folder or migrations_folder()) / "versions").glob("*.py"):
        ids = dict(_REVISION.findall(script.read_text(encoding="utf-8")))
        if ids and successors.setdefault(ids.get("down_"), ids[""]) != ids[""]:
            raise SetupError(f"Two migrations follow {ids.get('down_')}. Put {script.name} after the other.")
    revisions: list[str] = []
    while successor := successors.pop(revisions[-1] if revisions else None, None):
        revisions.append(successor)
    return revisions


async def current_revision(connection: AsyncConnection) -> str | None:
    # Not `to_regclass`, whose cached "no" can outlast a wait for the copy that was making the table.
    finding = "SELECT 1 FROM pg_class WHERE relname = 'alembic_version' AND pg_table_is_visible(oid)"
    if await connection.scalar(text(finding)) is None:
        return None
    revision: str | None = await connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


async def lock_schema(connection: AsyncConnection) -> None:
    """Until the transaction ends, nobody else migrates, backs up or restores."""
    await connection.execute(text(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"))


def refuse_unknown_revision(revision: str | None, holder: str, folder: Path | None = None) -> None:
    if revision is not None and revision not in known_revisions(folder):
        raise SetupError(
            f"This copy of the bot is older than {holder}, whose schema {revision} it does not know. "
            "Upgrade this copy."
        )


async def migrate(database: Database, folder: Path | None = None) -> None:
    """All or nothing. Of copies that start together, one migrates while the others wait."""
    if await _is_plainly_current(database, folder):
        return
    try:
        async with database.long_transaction() as connection:
            # Looking first keeps a start from waiting for the lock that a long backup holds.
            if [await current_revision(connection)] != known_revisions(folder)[-1:]:
                await lock_schema(connection)
                before = await current_revision(connection)
                await upgrade(connection, folder=folder)
                if (revision := await current_revision(connection)) != before:
                    log.info("migrated the database", revision=revision)
    except exc.DBAPIError as error:
        reason = str(error.orig).splitlines()[0]
        raise SetupError(
            f"Cannot migrate the database at {database.location}, so it is unchanged: {reason}. "
            "The bot needs a database of its own, in which its user may create tables."
        ) from error


async def _is_plainly_current(database: Database, folder: Path | None) -> bool:
    """Spares a usual start a connection of its own. A wait or a fault is left to the migration."""
    try:
        async with database.engine.connect() as connection:
            return [await current_revision(connection)] == known_revisions(folder)[-1:]
    except (TimeoutError, exc.DBAPIError):
        return False


async def upgrade(connection: AsyncConnection, to: str | None = None, folder: Path | None = None) -> None:
    """Migrates to a revision, by default the newest, inside the caller's transaction."""
    current = await current_revision(connection)
    refuse_unknown_revision(current, "the database", folder)
    target = to or next(reversed(known_revisions(folder)), None)
    if target is not None and target != current:
        await connection.run_sync(_run_alembic, target, folder or migrations_folder())


def _run_alembic(connection: Connection, target: str, folder: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, target)
