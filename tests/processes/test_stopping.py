import asyncio
import contextlib
import signal

import asyncpg

from bot.sandbox import Fault
from tests.support.audit import audit, is_confirmed
from tests.support.crowd import Crowd, meanwhile, together
from tests.support.processes import eventually, open_host


@contextlib.asynccontextmanager
async def a_move_in_hand(host, table):
    """The bot has taken a tap, and cannot make the move until the body ends."""
    holder = await asyncpg.connect(host.database_url)
    try:
        await holder.execute("BEGIN; SELECT FROM matches FOR UPDATE")
        made = len(table.taps)
        async with meanwhile([table.play_moves(1)]):
            await eventually(lambda: len(table.taps) > made and not host.sandbox.pending_updates)
        yield table.taps[-1]
    finally:
        await holder.close()


async def test_sigterm_finishes_the_move_in_hand_and_the_next_start_goes_on_from_it(host, crowd):
    bot = await host.start()
    table = await crowd.table().open()

    async with a_move_in_hand(host, table) as tap:
        bot.signal(signal.SIGTERM)
        await asyncio.sleep(0.5)
        assert bot.exit_code is None and tap.answer is None

    assert await bot.ended(within=9.5) == 0
    assert is_confirmed(tap)
    await host.start()
    await table.play()
    assert await audit(host, crowd) == []


async def test_sigterm_ends_the_bot_within_ten_seconds_when_its_work_cannot_be_finished(host, crowd):
    bot = await host.start()
    table = await crowd.table().open()

    async with a_move_in_hand(host, table):
        hang = host.sandbox.inject(Fault("hang", "sendMessage"))
        host.sandbox.person("Fifth").send("/help")
        await eventually(lambda: hang.hits)
        assert await bot.terminate(within=10) == 0

    await host.start()
    await table.play()
    assert await audit(host, crowd) == []


async def test_a_postgres_restart_only_delays_a_match_and_its_absence_does_not_delay_sigterm(spare_postgres):
    async with open_host(spare_postgres.create_database()) as host:
        bot, crowd = await host.start(), Crowd(host.sandbox)
        table = await crowd.table().open()

        for crash in (False, True):
            restart = asyncio.to_thread(spare_postgres.restart, crash=crash, down_seconds=0.5)
            await together([table.play_moves(10), restart])
        await table.play()

        assert "database is unavailable" in bot.stderr
        assert await audit(host, crowd) == []
        await asyncio.to_thread(spare_postgres.stop)
        host.sandbox.person("Fifth").send("/help")
        assert await bot.terminate(within=10) == 0


async def test_a_closed_terminal_stops_the_bot_tidily(host):
    bot = await host.start()

    bot.signal(signal.SIGHUP)

    assert await bot.ended(within=10) == 0
