"""Saves and restores the whole database over a plain connection, whatever the server's version."""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import structlog
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage import catalog
from bot.storage.archive import ArchiveReader, Manifest, write_archive
from bot.storage.catalog import RawConnection, quoted
from bot.storage.database import Database, is_outage
from bot.storage.migrate import SCHEMA_LOCK, current_revision, lock_schema, refuse_unknown_revision, upgrade

# The text of a value must not depend on either server's settings.
_SESSION = (
    "SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3; SET statement_timeout = 0"
)

log = structlog.get_logger(__name__)


async def backup(database: Database, path: Path) -> int:
    """Writes one consistent snapshot without holding up play. Returns the number of rows."""
    with _explained(f"Cannot back up to {path}"):
        connection = await database.connect_raw()
        try:
            # Taken before the snapshot, which would otherwise predate a migration that it had waited for.
            await connection.execute(f"{_SESSION}; SELECT pg_advisory_lock_shared({SCHEMA_LOCK})")
            async with connection.transaction(isolation="repeatable_read", readonly=True):
                if await connection.fetchval("SELECT to_regclass('alembic_version')") is None:
                    raise SetupError(
                        f"The bot has never run on the database at {database.location}, so there is nothing "
                        "to back up. Check DATABASE_URL and DEBERTZ_DATA_DIR."
                    )
                return await _save(connection, path)
        finally:
            await connection.close()


async def restore(database: Database, path: Path, overwrite: bool = False, folder: Path | None = None) -> int:
    """Rebuilds the schema as it was at the backup, loads the rows and migrates forward, in one transaction.

    Tables that the migrations in `folder` did not make are left alone. Returns the number of rows.
    """
    with _explained(f"Cannot restore {path}, so nothing was changed"), path.open("rb") as file:
        ArchiveReader(file).verify()
        archive = ArchiveReader(file)
        refuse_unknown_revision(archive.manifest.revision, "the backup", folder)
        async with database.long_transaction() as connection:
            await lock_schema(connection)
            raw = await _driver_of(connection)
            await raw.execute(_SESSION)
            if await database.has_other_copies():
                raise SetupError("A copy of the bot is using this database. Stop it before you restore.")
            await _clear(connection, overwrite, folder)
            strangers = await catalog.relations(raw)
            await upgrade(connection, archive.manifest.revision, folder)
            rows = await _load(raw, archive, await catalog.relations(raw) - strangers)
            await upgrade(connection, folder=folder)
        # Pooled connections have statements prepared against the old tables.
        await database.engine.dispose()
        return rows


async def _save(connection: RawConnection, path: Path) -> int:
    manifest = Manifest(
        revision=await connection.fetchval("SELECT version_num FROM alembic_version"),
        tables=await catalog.tables(connection),
        # Sequences ignore the snapshot, but can only be ahead of it, which does no harm.
        sequences=await catalog.sequences(connection),
    )
    rows = 0
    with write_archive(path, manifest) as archive:

        async def write(chunk: bytes) -> None:
            archive.write(chunk)

        for table, columns in manifest.tables.items():
            rows += _count(await connection.copy_from_table(table, columns=columns, output=write))
            archive.end_table()
    return rows


async def _clear(connection: AsyncConnection, overwrite: bool, folder: Path | None) -> None:
    """Drops the bot's part of the database."""
    revision = await current_revision(connection)
    if revision is None:
        return
    refuse_unknown_revision(revision, "the database", folder)
    raw = await _driver_of(connection)
    # Migrating from nothing, and undoing that, shows which objects are the bot's own.
    async with connection.begin_nested() as rehearsal:
        await _drop(raw, await catalog.objects(raw))
        await upgrade(connection, revision, folder)
        own_objects, own_tables = await catalog.objects(raw), await catalog.tables(raw)
        await rehearsal.rollback()
    if not overwrite:
        for table in own_tables.keys() & await catalog.tables(raw):
            if await raw.fetchval(f"SELECT EXISTS (SELECT FROM {quoted(table)})"):
                raise SetupError(
                    "The database already holds data. Add --overwrite to replace it with the backup."
                )
    await _drop(raw, own_objects)


async def _drop(raw: RawConnection, objects: Iterable[tuple[str, str]]) -> None:
    for kind, name in objects:
        await raw.execute(f"DROP {kind} IF EXISTS {name} CASCADE")


async def _load(raw: RawConnection, archive: ArchiveReader, own: set[str]) -> int:
    # Without foreign keys the order of tables and rows does not matter; adding them back checks every row.
    foreign_keys = await catalog.foreign_keys(raw, own)
    for table, name, _definition in foreign_keys:
        await raw.execute(f"ALTER TABLE {quoted(table)} DROP CONSTRAINT {quoted(name)}")
    rows = 0
    for table, columns in archive.manifest.tables.items():
        if table in own:
            await raw.execute(f"TRUNCATE {quoted(table)}; ALTER TABLE {quoted(table)} DISABLE TRIGGER USER")
            rows += _count(
                await raw.copy_to_table(table, columns=columns, source=_stream(archive.next_table()))
            )
            await raw.execute(f"ALTER TABLE {quoted(table)} ENABLE TRIGGER USER; ANALYZE {quoted(table)}")
        else:
            skipped = sum(chunk.count(b"\n") for chunk in archive.next_table())
            log.warning("left out a table that is not the bot's", table=table, rows=skipped)
    archive.check_seal()
    for table, name, definition in foreign_keys:
        await raw.execute(f"ALTER TABLE {quoted(table)} ADD CONSTRAINT {quoted(name)} {definition}")
    for sequence, value in archive.manifest.sequences.items():
        if sequence in own:
            await raw.execute("SELECT setval(to_regclass($1), $2)", quoted(sequence), value)
    return rows


async def _driver_of(connection: AsyncConnection) -> RawConnection:
    driver = (await connection.get_raw_connection()).driver_connection
    assert isinstance(driver, asyncpg.Connection)
    return driver


async def _stream(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    for chunk in chunks:
        yield chunk


def _count(copy_status: str) -> int:
    return int(copy_status.removeprefix("COPY "))


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise SetupError(f"{failure}: the database went away or is overloaded. Try again.") from error
        if isinstance(error, OSError):
            raise SetupError(f"{failure}: {error.strerror or error}. Check the path.") from error
        if isinstance(error, asyncpg.PostgresError | exc.DBAPIError):
            reason = str(getattr(error, "orig", error)).splitlines()[0]
            raise SetupError(
                f"{failure}: {reason}. Check that the database's user owns its tables."
            ) from error
        raise
