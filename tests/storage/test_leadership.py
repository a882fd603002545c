import asyncio

import pytest

from bot.storage import leadership
from bot.storage.database import DatabaseUnavailableError


async def test_a_leader_whose_connection_is_closed_stops_without_waiting_for_its_next_ping(
    database, monkeypatch
):
    monkeypatch.setattr(leadership, "_PING_SECONDS", 3600)
    other = await database.connect_raw()
    with pytest.raises(DatabaseUnavailableError):
        async with leadership.leadership(database):
            await other.execute(
                """SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON oid = database
                WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND datname = current_database()"""
            )
            await asyncio.sleep(20)
    await other.close()
