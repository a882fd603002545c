"""Finds out whether a pooler lends its server connections by the transaction, which the bot cannot use.

The bot keeps advisory locks, LISTEN, settings and prepared statements on a connection. The probe uses none of
them, only simple queries, so it leaves nothing behind for the pooler's other clients.
"""

import asyncio
import contextlib
import io

import asyncpg

from bot.database_url import DatabaseUrl
from bot.storage import connecting
from bot.storage.catalog import RawConnection

_APPLICATION = "debertz-probe"
_ANSWER_SECONDS = 10
_PATIENCE_SECONDS = 0.3
# Whose turn it is to ask. It is uneven, so that no rotation of a pool's connections keeps step with it.
_TURNS = "ABAABBAAABABBAAB"
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, OSError)


async def shares_connections(url: DatabaseUrl) -> bool:
    """Costs a direct server one connection and one query. Raises whatever keeps it from connecting."""
    first = await connecting.log_in(url, _APPLICATION, None)
    try:
        server = await _server_process(first)
        # A pooler greets its client with a process id of its own making.
        if server == first.get_server_pid():
            return False
        return await _forbids_transactions(first) or await _lends_to_others(url, first, server)
    finally:
        await _close(first)


def advice(url: DatabaseUrl) -> str:
    if "-pooler." in url.location:
        usual = "On Neon, take -pooler out of the host's name"
    elif ":6543/" in url.location:
        usual = "On Supabase, change the port from 6543 to 5432"
    else:
        usual = (
            "That is usually port 5432 in place of 6432 (PgBouncer) or 6543 (Supabase), "
            "or the host's name without -pooler (Neon)"
        )
    return (
        "it is a pooler in transaction or statement mode, and the bot needs connections of its own. "
        f"Set DATABASE_URL to the server's direct address, or to a pooler in session mode. {usual}"
    )


async def _forbids_transactions(connection: RawConnection) -> bool:
    try:
        await connection.execute("BEGIN", timeout=_ANSWER_SECONDS)
    except (asyncpg.ProtocolViolationError, asyncpg.ConnectionDoesNotExistError):
        return True
    await connection.execute("ROLLBACK", timeout=_ANSWER_SECONDS)
    return False


async def _lends_to_others(url: DatabaseUrl, first: RawConnection, server: int) -> bool:
    """In session mode, the first client always has that server process and a second never does."""
    async with contextlib.AsyncExitStack() as stack:
        second = None
        with contextlib.suppress(*_FAILURES):  # There may be room for one client alone.
            second = await connecting.log_in(url, _APPLICATION, None)
            stack.push_async_callback(_close, second)
        for turn in _TURNS:
            if turn == "A":
                if await _server_process(first) != server:
                    return True
            elif second is not None:
                asking = asyncio.create_task(_server_process(second))
                stack.push_async_callback(_abandon, asking, second)
                if not await _is_done_soon(asking):
                    # A pool that shares serves in order, so this is answered only after the second client.
                    if await _server_process(first) != server:
                        return True
                    await _is_done_soon(asking)
                if not asking.done() or asking.exception():
                    second = None
                elif asking.result() == server:
                    return True
        return False


async def _server_process(connection: RawConnection) -> int:
    # COPY is asyncpg's one way to read a value without preparing a statement.
    answer = io.BytesIO()
    await connection.copy_from_query("SELECT pg_backend_pid()", output=answer, timeout=_ANSWER_SECONDS)
    return int(answer.getvalue())


async def _is_done_soon(task: asyncio.Task[int]) -> bool:
    await asyncio.wait([task], timeout=_PATIENCE_SECONDS)
    return task.done()


async def _abandon(task: asyncio.Task[int], connection: RawConnection) -> None:
    if not task.done():
        connection.terminate()
        task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def _close(connection: RawConnection) -> None:
    """Waits for the server to let go, since the role may be allowed no second connection."""
    with contextlib.suppress(*_FAILURES):
        await connection.close(timeout=1)
