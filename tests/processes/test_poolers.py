import asyncio
import secrets
from contextlib import asynccontextmanager

import asyncpg
import pytest

from bot.database_url import DatabaseUrl
from bot.errors import SetupError
from bot.storage import pooler
from bot.storage.database import open_database
from tests.storage.toy_schema import sql
from tests.support.crowd import Crowd
from tests.support.processes import open_host
from tests.support.servers import pgbouncer

REFUSAL = "pooler in transaction or statement mode.*direct address.*session mode"
TABLES = "SELECT DISTINCT schemaname FROM pg_tables WHERE schemaname IN ('public', 'cards')"
LEFT_BEHIND = """SELECT FROM pg_prepared_statements
    UNION ALL SELECT FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
    UNION ALL SELECT FROM pg_settings WHERE source = 'session'
        AND name NOT IN ('application_name', 'client_encoding')"""


async def run_once(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return await connection.execute(statement)
    finally:
        await connection.close()


async def fill_pool(url, size):
    await asyncio.gather(*(run_once(url, "SELECT pg_sleep(0.05)") for _ in range(size)))


@asynccontextmanager
async def other_clients(url, count):
    async def work(connection):
        while not done.is_set():
            await connection.execute("SELECT pg_sleep(random() / 100)")
        await connection.close()

    done = asyncio.Event()
    workers = [asyncio.create_task(work(await asyncpg.connect(url))) for _ in range(count)]
    try:
        yield
    finally:
        done.set()
        await asyncio.gather(*workers)


@pytest.mark.parametrize("others", [0, 6])
@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize(("mode", "size"), [*(("transaction", size) for size in (1, 2, 4)), ("statement", 2)])
async def test_a_pooler_that_shares_is_always_found(postgres, database_url, mode, size, round_robin, others):
    settings = {"pool_mode": mode, "default_pool_size": size, "server_round_robin": round_robin}
    with pgbouncer(postgres, database_url, **settings) as url:
        await fill_pool(url, size)
        async with other_clients(url, others):
            for _ in range(5):
                with pytest.raises(SetupError, match=REFUSAL):
                    await open_database(url, None).__aenter__()


async def test_a_pool_whose_one_connection_is_long_in_coming_is_found(postgres, database_url):
    with pgbouncer(postgres, database_url, pool_mode="transaction", default_pool_size=1) as url:
        slow = asyncio.gather(*(run_once(url, "SELECT pg_sleep(0.5)") for _ in range(2)))
        await asyncio.sleep(0.1)
        assert await pooler.shares_connections(DatabaseUrl.parse(url))
        await slow


async def test_the_probe_leaves_nothing_on_a_shared_connection(postgres, database_url):
    with pgbouncer(postgres, database_url, pool_mode="transaction", default_pool_size=1) as url:
        server = await run_once(url, "SELECT generate_series(1, pg_backend_pid() % 1000)")
        with pytest.raises(SetupError, match=REFUSAL):
            await open_database(f"{url}?schema=cards&pgbouncer=true", None).__aenter__()
        assert await run_once(url, "SELECT generate_series(1, pg_backend_pid() % 1000)") == server
        assert await run_once(url, LEFT_BEHIND) == "SELECT 0"


@pytest.mark.parametrize(
    "settings",
    [{}, {"server_round_robin": 1}, {"default_pool_size": 1}, {"max_client_conn": 1}],
    ids=str,
)
async def test_session_mode_raises_no_alarm(postgres, database_url, settings):
    with pgbouncer(postgres, database_url, pool_mode="session", **settings) as url:
        async with open_database(url, None) as database, database.engine.connect() as connection:
            assert (await connection.exec_driver_sql("SELECT count(*) FROM players")).scalar() == 0


@pytest.mark.parametrize("limit", [1, 2])
async def test_a_role_with_few_connections_gets_the_right_verdict(postgres, database_url, limit):
    role = f"few_{secrets.token_hex(4)}"
    await run_once(database_url, f"CREATE ROLE {role} LOGIN CONNECTION LIMIT {limit}")
    for _ in range(5):
        async with open_database(database_url.replace("debertz@", f"{role}@"), None):
            pass
    with pgbouncer(postgres, database_url, role, pool_mode="session") as url:
        async with open_database(url, None):
            pass
    with pgbouncer(postgres, database_url, role, pool_mode="transaction") as url:
        assert await pooler.shares_connections(DatabaseUrl.parse(url))


async def test_pgbouncers_refusals_are_told_apart(postgres, database_url):
    with pgbouncer(postgres, database_url) as url:
        for address, cause in [
            (f"{url}?statement_timeout=5000", "refuses the option statement_timeout"),
            (f"{url}_absent", "no such database. Create it"),
            (url.replace("debertz@", "west@"), "refused the login"),
        ]:
            with pytest.raises(SetupError, match=cause):
                await open_database(address, None).__aenter__()


async def test_every_command_refuses_a_pooler_that_shares_and_makes_nothing(postgres, empty_database_url):
    with pgbouncer(postgres, empty_database_url, pool_mode="transaction") as url:
        async with open_host(url) as host:
            for command in ("run", "doctor", "export", "rebuild-ratings", "backup saved", "restore saved"):
                process = await host.launch(*command.split())
                assert await process.ended() == 1
                assert "or to a pooler in session mode" in process.stdout + process.stderr
    assert await run_once(empty_database_url, TABLES) == "SELECT 0"


async def test_session_mode_carries_play_a_backup_and_a_restore_in_a_schema(postgres, empty_database_url):
    await run_once(empty_database_url, "CREATE SCHEMA cards")
    with pgbouncer(postgres, empty_database_url, pool_mode="session") as url:
        async with open_host(f"{url}?schema=cards&options=endpoint%3Dep-one&connection_limit=3") as host:
            bot = await host.start()
            table = await Crowd(host.sandbox).table().open()
            await table.play_moves(5)
            await host.command("doctor")
            await host.command("backup", "saved")
            refused = await host.launch("restore", "saved", "--overwrite")
            assert await refused.ended() == 1 and "Stop it" in refused.stderr
            assert await bot.terminate() == 0
            await host.command("restore", "saved", "--overwrite")
            await host.start()
            await table.play_moves(5)
    async with open_database(empty_database_url, None) as database:
        assert await sql(database, TABLES) == [("cards",)]
