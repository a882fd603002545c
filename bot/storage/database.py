"""Opens the database, external or embedded, and tells an outage from a bug."""

import asyncio
import os
import secrets
import traceback
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from pathlib import Path

import asyncpg
from sqlalchemy import NullPool, event, exc, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.database_url import DatabaseUrl
from bot.errors import SetupError
from bot.storage import connecting, stalls, vetting
from bot.storage.pool import Pool
from bot.storage.unreadable import UnreadableTable

POOL_SIZE = 10
_APPLICATION = "debertz"
_STATEMENT_SECONDS = 30
_READ_ONLY = "25006"
# A lost connection, a lack of resources, a shutdown or cancellation, a failing disk, a failover, a lock
# that timed out, and a transaction that lost a race.
_OUTAGE_STATES = ("08", "53", "57", "58030", _READ_ONLY, "25P03", "55P03", "40001", "40P01")
_PROTOCOL_VIOLATION = "08P01"


class DatabaseUnavailableError(Exception):
    """No connection could be made. The cause says why."""


class Database:
    def __init__(self, url: DatabaseUrl) -> None:
        self._url = url
        self.location = url.location
        self._application_name = f"{_APPLICATION} {secrets.token_hex(4)}"
        self.engine: AsyncEngine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=lambda: self._connect(_STATEMENT_SECONDS),
            hide_parameters=True,
            pool_size=POOL_SIZE,
            max_overflow=0,
        )
        event.listen(self.engine.sync_engine, "handle_error", _drop_broken_connections)
        self.pool = Pool(self.engine, min(POOL_SIZE, url.most_connections or POOL_SIZE), stalls.SETUP)

    async def close(self) -> None:
        await self.pool.close()
        await self.engine.dispose()

    async def connect_raw(self) -> "asyncpg.Connection[asyncpg.Record]":
        """A connection outside the pool, for LISTEN and advisory locks. The caller closes it."""
        try:
            return await self._connect(None)
        except DatabaseUnavailableError as error:
            if isinstance(error.__cause__, asyncpg.TooManyConnectionsError):
                self.pool.make_room()
            raise

    @asynccontextmanager
    async def long_transaction(self) -> AsyncIterator[AsyncConnection]:
        """A transaction outside the pool, whose statements may take any time."""
        engine = create_async_engine(
            "postgresql+asyncpg://", async_creator=self.connect_raw, hide_parameters=True, poolclass=NullPool
        )
        async with engine.begin() as connection:
            yield connection

    async def has_other_copies(self) -> bool:
        """Whether another copy of the bot, or another of its commands, is connected."""
        others = text("""
            SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database()
              AND application_name LIKE :any AND application_name NOT LIKE :own""")
        async with self.engine.connect() as connection:
            return bool(
                await connection.scalar(
                    others, {"any": f"{_APPLICATION} %", "own": f"{self._application_name}%"}
                )
            )

    async def _connect(self, statement_seconds: float | None) -> "asyncpg.Connection[asyncpg.Record]":
        try:
            return await connecting.connect(self._url, self._application_name, statement_seconds)
        except Exception as error:
            raise DatabaseUnavailableError(f"cannot connect to {self.location}") from error


@asynccontextmanager
async def open_database(url: str | None, data_dir: Path) -> AsyncIterator[Database]:
    """Connects to `url`, or without one to the embedded server in `data_dir`."""
    async with AsyncExitStack() as stack:
        try:
            address = DatabaseUrl.parse(url or await stack.enter_async_context(_embedded_server(data_dir)))
        except ValueError as error:
            raise SetupError(f"DATABASE_URL {error}.") from None
        if url:
            await vetting.vet_address(address)
        database = Database(address)
        stack.push_async_callback(database.close)
        try:
            async with database.engine.connect():
                pass
        except DatabaseUnavailableError as error:
            raise vetting.unusable(address, connecting.advice(error.__cause__, address)) from None
        yield database


def is_outage(error: BaseException) -> bool:
    """Whether the same work may succeed later: the database is lost, restarting or overloaded.

    A table that cannot be read counts too, since the next try goes on without it.
    """
    if isinstance(error, BaseExceptionGroup):
        return all(is_outage(member) for member in error.exceptions)
    if isinstance(error, DatabaseUnavailableError | exc.TimeoutError | UnreadableTable):
        return True
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    if isinstance(error, asyncpg.PostgresError):
        state = getattr(error, "sqlstate", None) or ""
        return state.startswith(_OUTAGE_STATES) and state != _PROTOCOL_VIOLATION
    if _is_lost_connection(error):
        return True
    return error.__cause__ is not None and is_outage(error.__cause__)


def _is_lost_connection(error: BaseException) -> bool:
    if isinstance(error, asyncpg.InterfaceError | asyncpg.InternalClientError):
        # The second is what asyncpg says between the server's goodbye and the socket's closing.
        return "connection is closed" in str(error) or "cannot switch to state" in str(error)
    # A missing file or Telegram's time-out is an OSError too: only the driver's own count.
    return isinstance(error, OSError) and any(
        frame.f_globals.get("__name__", "").startswith("asyncpg.")
        for frame, _line in traceback.walk_tb(error.__traceback__)
    )


def _drop_broken_connections(context: ExceptionContext) -> None:
    """Empties the pool in two cases that SQLAlchemy misses: a dying socket and a server turned standby."""
    error = context.original_exception
    if getattr(error, "sqlstate", None) == _READ_ONLY or _is_lost_connection(error.__cause__ or error):
        context.is_disconnect = True


@asynccontextmanager
async def _embedded_server(data_dir: Path) -> AsyncIterator[str]:
    if os.name != "posix":
        raise SetupError("The embedded Postgres needs Linux, macOS or WSL. Set DATABASE_URL.")
    from bot.storage.embedded import Cluster, Lease

    held = ExitStack()
    starting = asyncio.create_task(asyncio.to_thread(lambda: held.enter_context(Lease(Cluster(data_dir)))))
    try:
        try:
            lease = await asyncio.shield(starting)
        except OSError as error:
            raise SetupError(
                f"Cannot keep the database in {data_dir} ({error}). "
                "Set DEBERTZ_DATA_DIR to a folder that this user can write to."
            ) from None
        yield lease.cluster.url()
    finally:
        # A thread cannot be cancelled: an interrupted start is seen through, so that its server is stopped.
        await asyncio.gather(starting, return_exceptions=True)
        await asyncio.to_thread(held.close)
