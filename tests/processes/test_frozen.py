"""A copy that is stopped by SIGSTOP inside moves."""

import asyncio
import signal
import time

import asyncpg

from bot.storage.database import POOL_SIZE
from tests.support.audit import check_moves
from tests.support.crowd import Crowd, together
from tests.support.processes import eventually

WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'"
)


async def test_its_tables_go_on_with_the_other_copy_and_no_move_is_lost_or_doubled(host):
    frozen, crowd = await host.start(PORT=0), Crowd(host.sandbox)
    tables = await crowd.open(POOL_SIZE + 2, target=1001)
    await together(table.play_moves(2) for table in tables)
    healthy = await host.start(PORT=0)

    # Every move waits here with its table locked, until the copy is frozen.
    barrier = await asyncpg.connect(host.database_url)
    async with barrier.transaction():
        await barrier.execute("LOCK moves IN SHARE MODE")
        moving = asyncio.ensure_future(together(table.play_moves(2) for table in tables))
        while (await host.sql(WAITING))[0][0] < POOL_SIZE - 1:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        frozen.signal(signal.SIGSTOP)
    await barrier.close()
    stopped_at = time.monotonic()
    try:
        await moving
        assert time.monotonic() - stopped_at < 20, "the promise is 12 s, and the rest is for a busy machine"
    finally:
        frozen.signal(signal.SIGCONT)

    await eventually(lambda: "database is unavailable" in frozen.stderr)
    await together(table.play_moves(4) for table in tables)
    assert frozen.exit_code is None and healthy.exit_code is None
    assert await check_moves(host, crowd) == []
