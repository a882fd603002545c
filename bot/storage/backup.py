"""Saves and restores the whole database over a plain connection, whatever the server's version."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import structlog
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage import catalog, connecting, ownership
from bot.storage.archive import ArchiveReader, Manifest, write_archive
from bot.storage.catalog import RawConnection, quoted
from bot.storage.database import Database, DatabaseUnavailableError, is_outage
from bot.storage.migrate import (
    SCHEMA_LOCK,
    known_revisions,
    lock_schema,
    own_objects,
    refuse_unknown_revision,
    upgrade,
    usable_home,
)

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
            async with database.engine.connect() as asking:
                home = await ownership.find_home(asking, ())
            if home.revision is None:
                raise SetupError(
                    f"The bot has never run on the database at {database.location}, so there is nothing "
                    "to back up. Check DATABASE_URL and DEBERTZ_DATA_DIR."
                )
            await connection.execute(f"SET search_path = {quoted(home.schema)}")
            async with connection.transaction(isolation="repeatable_read", readonly=True):
                return await _save(connection, path, home.revision)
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
        # Earlier releases would back up any database whose revision had the name of one of the bot's.
        expected = _own_tables(archive.manifest.revision, folder)
        if len(expected - archive.manifest.tables.keys()) > len(expected) / 2:
            raise SetupError(f"{path} was made from another program's database, so nothing was changed.")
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


def _own_tables(revision: str, folder: Path | None = None) -> set[str]:
    return {name for name, kind in own_objects(revision, folder).items() if kind == "table"}


async def _save(connection: RawConnection, path: Path, revision: str) -> int:
    tables = await catalog.tables(connection)
    # Of a newer version's schema, any table may be the bot's.
    if revision in known_revisions():
        own = _own_tables(revision)
        tables = {name: columns for name, columns in tables.items() if name in own}
    manifest = Manifest(
        revision=revision,
        tables=tables,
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
    home = await usable_home(connection, folder)
    await ownership.enter(connection, home)
    if home.revision is None:
        return
    raw = await _driver_of(connection)
    if not overwrite:
        for table in _own_tables(home.revision, folder) & home.taken:
            if await raw.fetchval(f"SELECT EXISTS (SELECT FROM {quoted(table)})"):
                raise SetupError(
                    "The database already holds data. Add --overwrite to replace it with the backup."
                )
    await _drop(raw, own_objects(home.revision, folder) | {ownership.VERSION_TABLE: "table"})


async def _drop(raw: RawConnection, kinds: dict[str, str]) -> None:
    """Without CASCADE, which would take other programs' views and foreign keys along."""
    try:
        for kind in ("view", "table", "sequence", "function", "type"):
            if names := [quoted(name) for name in kinds if kinds[name] == kind]:
                await raw.execute(f"DROP {kind} IF EXISTS {', '.join(names)}")
    except asyncpg.DependentObjectsStillExistError as error:
        dependents = "; ".join(str(error.as_dict().get("detail")).splitlines())
        raise SetupError(
            f"Something that is not the bot's depends on its tables, so nothing was changed: {dependents}. "
            "Remove that first, or restore into an empty database."
        ) from None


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
    except DatabaseUnavailableError as error:
        raise SetupError(f"{failure}: {connecting.advice(error.__cause__)}.") from error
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
