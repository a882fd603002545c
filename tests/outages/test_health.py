"""`/healthz` fails within 30 s of players going unserved and names the part. The log gives the cause once."""

import contextlib
import json
from datetime import timedelta

import asyncpg
import pytest

from bot.sandbox import Fault
from tests.outages.support import health, north_on_turn, pass_time, tap_pass
from tests.telegram.test_serving import fetch

SENDS = ("sendMessage", "editMessageText", "editEphemeralMessageText")
FULL_DISK = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON {} FOR EACH ROW EXECUTE FUNCTION no_room()"""


async def failing(world, page="/healthz"):
    status, body = await fetch(world, page)
    parts = {part for part, state in json.loads(body).items() if state == "failing"}
    assert status == (503 if parts else 200)
    return parts


def logged(world, words):
    return [entry for entry in world.logs if words in str(entry)]


@contextlib.asynccontextmanager
async def outsider(database_url):
    connection = await asyncpg.connect(database_url)
    try:
        yield connection
    finally:
        await connection.close()


@pytest.mark.parametrize("kind", ["server_error", "bad_gateway", "flood"])
async def test_failed_sends_show_for_as_long_as_they_last_and_are_logged_once(world, kind):
    game = await north_on_turn(world)
    fault = world.sandbox.inject(Fault(kind, SENDS, rate=1, retry_after=40))
    await world.answer_to(tap_pass(game))

    await world.advance(30)
    for _ in range(20):
        assert await failing(world) == {"sending"}
        await world.advance(17)
    assert await failing(world, "/readyz") == set()
    assert fault.hits > 8 and len(logged(world, "A call to Telegram failed")) == 1

    world.sandbox.clear_faults()
    await world.advance(45)
    assert await health(world) is None


async def test_a_brief_failure_or_one_bad_chat_among_good_ones_is_no_illness(world):
    north, east = world.people(2)
    world.sandbox.inject(Fault("server_error", SENDS, times=3))
    world.sandbox.inject(Fault("server_error", SENDS, chat_id=east.id, rate=1))
    await world.send(east, "/help")

    for _ in range(6):
        await world.send(north, "/help")
        await world.advance(10)
        assert await health(world) is None


async def test_a_read_only_database_shows_at_once_and_is_logged_once(world, database_url):
    async with outsider(database_url) as admin:
        name = await admin.fetchval("SELECT current_database()")
        await admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        world.app.workshop._engine.renew()
        assert await failing(world) == await failing(world, "/readyz") == {"database"}
        assert "read-only" in await health(world)

        await world.advance(40)
        assert await failing(world) == {"database"}
        assert len(logged(world, "read-only transaction")) == 1
        await admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")

    await world.advance(30)
    assert await health(world) is None


@pytest.mark.parametrize("table", ["inbox", "moves"])
async def test_a_full_disk_shows_and_the_tap_is_not_lost(world, database_url, table):
    game, troubles = await north_on_turn(world), world.app.workshop.troubles
    async with outsider(database_url) as admin:
        await admin.execute(FULL_DISK.format(table))
        tap_pass(game)
        await world.eventually(lambda: logged(world, "No space left"))
        for _ in range(2):
            tries = troubles._repeats.total()
            world.clock.move_to(world.clock.now() + timedelta(seconds=10))
            await world.eventually(lambda tries=tries: troubles._repeats.total() > tries)

        assert await failing(world) == {"database"}
        assert "DiskFullError" in await health(world)
        assert len(logged(world, "No space left")) == 1
        await admin.execute("DROP FUNCTION no_room CASCADE")

    await world.advance(20)
    assert [made.author for made in await game.moves()][:1] == ["person"]
    assert await health(world) is None


@pytest.mark.parametrize(("table", "part"), [("chats", "delivery"), ("matches", "timers")])
async def test_work_that_nobody_can_take_shows(world, database_url, table, part):
    await north_on_turn(world)
    async with outsider(database_url) as admin:
        await admin.execute(f"UPDATE {table} SET due_at = $1", world.clock.now() + timedelta(seconds=1))
        async with admin.transaction():
            await admin.execute(f"SELECT FROM {table} FOR UPDATE")
            await world.advance(10)
            assert await failing(world) == set()
            await world.advance(10)
            assert await failing(world) == {part}

    await world.advance(5)
    assert await failing(world) == set()


async def test_a_copy_that_stands_by_fails_when_nobody_polls(world, database_url):
    async with outsider(database_url) as admin:
        await world.stop()
        await admin.execute("SELECT pg_advisory_lock($1)", 0x_DEBE_0002)
        await world.start()
        await pass_time(world, 30)

        assert await failing(world) == {"telegram"}

    await world.eventually(lambda: world.app._intake.leads)
    await world.advance(5)
    assert await health(world) is None


async def test_a_bug_that_fails_every_update_shows_and_is_logged_once(world, database_url):
    (north,) = world.people(1)
    async with outsider(database_url) as admin:
        await admin.execute("ALTER TABLE notices ADD CONSTRAINT never CHECK (false)")
    for _ in range(4):
        await world.send(north, "/help")
        await world.advance(6)

    assert await failing(world) == {"inbox"}
    assert len(world.take_errors()) == 1
