"""A lock that one copy of the bot holds at a time, for as long as it lives."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import asyncpg

from bot.storage.database import Database, DatabaseUnavailableError

_LOCK = 0x_DEBE_0002
_PING_SECONDS = 2
_SILENCE = "8s"


@contextlib.asynccontextmanager
async def leadership(database: Database) -> AsyncIterator[None]:
    """Waits for the lock. If it is then lost, the body is cancelled and `DatabaseUnavailableError` raised."""
    connection = await database.connect_raw()
    try:
        with contextlib.suppress(asyncpg.UndefinedObjectError):  # Postgres before 14.
            # So that a machine that vanishes without closing its socket lets go too.
            await connection.execute(f"SET idle_session_timeout = '{_SILENCE}'")
        while not await connection.fetchval("SELECT pg_try_advisory_lock($1)", _LOCK, timeout=5):  # noqa: ASYNC110
            await asyncio.sleep(1)
        try:
            async with asyncio.timeout(None) as tenure:
                watch = asyncio.create_task(_watch(connection, tenure))
                try:
                    yield
                finally:
                    watch.cancel()
        except TimeoutError:
            if not tenure.expired():
                raise
            raise DatabaseUnavailableError("the polling lock was lost") from None
    finally:
        connection.terminate()


async def _watch(connection: "asyncpg.Connection[asyncpg.Record]", tenure: asyncio.Timeout) -> None:
    """A closed connection ends the tenure at once, since another copy may have the lock within a second."""
    closed = asyncio.Event()
    connection.add_termination_listener(lambda _: closed.set())
    with contextlib.suppress(Exception):
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await closed.wait()
            await connection.execute("SELECT 1", timeout=5)
    tenure.reschedule(0)
