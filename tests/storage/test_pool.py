"""A serving copy's connections: few of them, cut short, or held by a copy that has frozen."""

import asyncio
import secrets
from datetime import timedelta

import asyncpg
import pytest
from sqlalchemy import text

from bot.storage import stalls
from bot.storage.database import DatabaseUnavailableError, is_outage, open_database
from bot.storage.transaction import Transaction
from tests.support.players import next_question, start_match
from tests.support.world import open_quick_world


@pytest.fixture
async def limited(database_url):
    """Gives the address for a role that may have only so many connections."""
    admin, role = await asyncpg.connect(database_url), f"few_{secrets.token_hex(4)}"

    async def url_for(connections):
        await admin.execute(f"CREATE ROLE {role} LOGIN CONNECTION LIMIT {connections} IN ROLE debertz")
        return database_url.replace("debertz@", f"{role}@")

    yield url_for
    await admin.execute(f"DROP ROLE IF EXISTS {role}")
    await admin.close()


async def run(pool, statement):
    async with Transaction(pool) as tx:
        return (await tx.execute(text(statement))).scalar()


async def test_work_waits_for_the_few_connections_and_one_is_given_up_for_polling(limited, tmp_path):
    async with open_database(await limited(3), tmp_path) as database:
        sleeping = "SELECT pg_backend_pid() FROM pg_sleep(0.05)"
        assert len(set(await asyncio.gather(*(run(database.pool, sleeping) for _ in range(30))))) == 3

        with pytest.raises(DatabaseUnavailableError):
            await database.connect_raw()
        await asyncio.sleep(0.2)
        await (await database.connect_raw()).close()


@pytest.mark.parametrize("option", ["", "&connection_limit=1"])
async def test_two_connections_serve_a_burst_and_a_match(limited, option):
    async with open_quick_world(await limited(2) + option) as world:
        crowd = [world.sandbox.person(f"Person {number}", "en") for number in range(30)]
        for person in crowd:
            person.send("/help")
        await world.settle()
        assert all(person.last().from_bot for person in crowd)

        scripts = await start_match(world, crowd[:2], world.group(*crowd[:2]), "/play 1001")
        for _ in range(40):
            assert (await world.answer_to((await next_question(world, scripts)).act())).text


async def test_a_cancelled_transaction_leaves_nothing_to_the_next_user_of_the_pool(database):
    async def interrupted():
        async with Transaction(database.pool) as tx:
            await tx.execute(text("INSERT INTO findings VALUES ('x', NULL, now())"))
            began.set()
            await tx.execute(text("SELECT pg_sleep(10)"))

    began = asyncio.Event()
    task = asyncio.create_task(interrupted())
    await began.wait()
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)

    assert await run(database.pool, "SELECT count(*) FROM findings") == 0


async def test_a_failed_or_unfinished_transaction_is_rolled_back_on_the_same_connection(database):
    first = await run(database.pool, "SELECT pg_backend_pid()")
    await run(database.pool, "INSERT INTO findings VALUES ('x', NULL, now()) RETURNING 1")
    with pytest.raises(Exception, match="division by zero"):
        await run(database.pool, "SELECT 1 / 0")

    assert await run(database.pool, "SELECT count(*) FROM findings") == 0
    assert await run(database.pool, "SELECT pg_backend_pid()") == first


async def test_a_lock_that_is_held_long_is_an_outage_and_a_command_may_wait_for_it(database):
    async with Transaction(database.engine) as holder:
        await holder.execute(text("SELECT pg_advisory_xact_lock(1)"))
        assert (await holder.execute(text("SHOW idle_in_transaction_session_timeout"))).scalar() == "0"
        with pytest.raises(Exception, match="lock timeout") as failure:
            await run(database.pool, "SELECT pg_advisory_xact_lock(1)")
    assert is_outage(failure.value)


async def test_a_copy_that_stops_half_way_through_a_statement_is_cut_off_and_a_command_is_not(database):
    async with Transaction(database.pool) as frozen, Transaction(database.engine) as command:
        for tx in (frozen, command):
            await tx.execute(text("SELECT 1"))
        # Prepared but not run: Postgres takes it for a statement in progress.
        await frozen._link.driver.prepare("SELECT 2")

        async with Transaction(database.pool, autocommit=True) as healthy:
            assert await stalls.end_silent(healthy) == 0
            await asyncio.sleep(0.2)
            assert await stalls.end_silent(healthy, timedelta(seconds=0.1)) == 1

        await command.execute(text("SELECT 1"))
