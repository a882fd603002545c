"""Tests share databases, so nothing that one leaves behind may reach the next."""

import asyncpg
import pytest

ADD_CHAT = "INSERT INTO chats (telegram_id, turn_seconds) VALUES (-1, 60) RETURNING id"


async def ask(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(statement)
    finally:
        await connection.close()


async def test_a_lent_database_has_no_rows_and_numbers_them_from_one(postgres):
    for _ in range(2):
        with postgres.lend_database() as url:
            assert await ask(url, "SELECT count(*) FROM chats") == 0
            assert await ask(url, ADD_CHAT) == 1


@pytest.mark.parametrize(
    "change",
    [
        "CREATE TABLE recipes ()",
        "ALTER TABLE chats RENAME turn_seconds TO patience",
        "ALTER TABLE chats ADD CHECK (false)",
        "UPDATE alembic_version SET version_num = 'later'",
        "DROP TABLE alembic_version",
    ],
)
async def test_a_database_whose_schema_was_changed_is_not_lent_again(postgres, change):
    with postgres.lend_database() as changed:
        await ask(changed, change)
    with postgres.lend_database() as url:
        assert url != changed


async def test_a_connection_that_is_left_open_does_not_reach_the_next_database(postgres):
    with postgres.lend_database() as held:
        connection = await asyncpg.connect(held)
    connection.terminate()
    with postgres.lend_database() as url:
        assert url != held


async def test_a_database_whose_every_connection_was_cut_leaves_no_rows_for_the_next(postgres):
    cut = """SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()"""
    for _ in range(3):
        with postgres.lend_database() as url:
            assert await ask(url, ADD_CHAT) == 1
            await ask(url, cut)
