import asyncio
import socket

import asyncpg
import pytest
from sqlalchemy import text

from bot.errors import SetupError
from bot.storage.database import is_outage, open_database
from tests.support.postgres import own_postgres


async def error_of(database, statement):
    try:
        async with database.engine.begin() as connection:
            await connection.execute(text(statement))
    except Exception as error:
        return error
    return None


async def refusal_of(url, data_dir):
    with pytest.raises(SetupError) as refusal:
        await open_database(url, data_dir).__aenter__()
    return str(refusal.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
async def test_every_scheme_connects(database_url, tmp_path, scheme):
    async with open_database(database_url.replace("postgresql", scheme, 1), tmp_path) as database:
        raw = await database.connect_raw()
        assert await raw.fetchval("SELECT current_database()") in database_url
        await raw.close()


async def test_an_unreachable_database_is_named_without_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}/cards"
        message = await refusal_of(f"postgres://north:hunter2@{place}", tmp_path)
    assert f"{place}: no Postgres answers" in message
    assert "hunter2" not in message


async def test_a_wrong_name_and_a_wrong_login_are_told_apart(postgres, tmp_path):
    assert "no such database" in await refusal_of(postgres.cluster.url("absent"), tmp_path)
    assert "refused the login" in await refusal_of(
        postgres.cluster.url().replace("debertz@", "west@"), tmp_path
    )


async def test_sslmode_require_never_falls_back_to_plain_text(tmp_path):
    async def decline_tls(reader, writer):
        await reader.readexactly(8)
        writer.write(b"N")
        writer.close()

    async with await asyncio.start_server(decline_tls, "127.0.0.1", 0) as server:
        url = f"postgres://north@127.0.0.1:{server.sockets[0].getsockname()[1]}/cards?sslmode=require"
        assert "no secure connection" in await refusal_of(url, tmp_path)


@pytest.mark.parametrize(
    ("statement", "outage"),
    [
        ("SELECT 1 / 0", False),
        ("SELECT * FROM absent", False),
        ("SELECT pg_terminate_backend(pg_backend_pid())", True),
        ("DO $$ BEGIN RAISE deadlock_detected; END $$", True),
        ("DO $$ BEGIN RAISE disk_full; END $$", True),
        ("DO $$ BEGIN RAISE read_only_sql_transaction; END $$", True),
        ("DO $$ BEGIN RAISE unique_violation; END $$", False),
    ],
)
async def test_a_failed_statement_is_an_outage_or_a_bug(database, statement, outage):
    error = await error_of(database, statement)
    assert error is not None
    assert is_outage(error) is outage
    assert await error_of(database, "SELECT 1") is None


@pytest.mark.parametrize("error", [FileNotFoundError(), TimeoutError(), ConnectionResetError(), KeyError()])
def test_errors_from_elsewhere_are_no_outage(error):
    assert not is_outage(error)


async def test_a_raw_connection_that_was_cut_is_an_outage(database):
    raw = await database.connect_raw()
    for statement in ("SELECT pg_terminate_backend(pg_backend_pid())", "SELECT 1"):
        with pytest.raises((asyncpg.PostgresError, asyncpg.InterfaceError)) as failure:
            await raw.execute(statement)
        assert is_outage(failure.value)


async def test_restarts_under_load_raise_only_outages_and_then_work_goes_on(tmp_path):
    errors = []

    async def work_until(done):
        while not done.done():
            if error := await error_of(database, "SELECT pg_sleep(0.002)"):
                errors.append(error)
            await asyncio.sleep(0.005)

    with own_postgres(durable=False) as postgres:
        async with open_database(postgres.cluster.url(), tmp_path) as database:
            for crash in (False, True):
                await asyncio.gather(*(error_of(database, "SELECT 1") for _ in range(8)))
                restart = asyncio.create_task(asyncio.to_thread(postgres.restart, crash=crash))
                await asyncio.gather(restart, *(work_until(restart) for _ in range(8)))
                assert await error_of(database, "SELECT 1") is None
    assert errors
    assert [error for error in errors if not is_outage(error)] == []
