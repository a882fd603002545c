import asyncio
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.errors import SetupError
from bot.storage import models
from bot.storage.database import open_database
from bot.storage.migrate import known_revisions, migrate, migrations_folder
from tests.storage.toy_schema import FIRST, SECOND, sql, write_migrations

DEFINITIONS = """
    SELECT conrelid::regclass || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE connamespace = 'public'::regnamespace AND conrelid::regclass::text <> 'alembic_version'
    UNION ALL
    SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> 'alembic_version'
    ORDER BY 1"""


@pytest.fixture
async def empty(empty_database_url, tmp_path):
    async with open_database(empty_database_url, tmp_path) as database:
        yield database


async def test_the_models_and_the_migrations_agree(database, empty):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, models.Base.metadata)

    async with database.engine.connect() as connection:
        assert await connection.run_sync(differences) == []
    # Alembic compares neither checks nor the conditions of partial indexes.
    async with empty.engine.begin() as connection:
        await connection.run_sync(models.Base.metadata.create_all)
    assert await sql(database, DEFINITIONS) == await sql(empty, DEFINITIONS) != []


def test_the_revisions_are_read_as_alembic_reads_them():
    newest_first = [script.revision for script in ScriptDirectory(str(migrations_folder())).walk_revisions()]
    assert known_revisions() == newest_first[::-1] != []


async def test_copies_that_start_together_migrate_once(empty, tmp_path):
    folder = write_migrations(
        tmp_path, [*FIRST, "SELECT pg_sleep(0.1)", 'INSERT INTO "order" DEFAULT VALUES']
    )
    await asyncio.gather(*(migrate(empty, folder) for _ in range(4)))
    assert await sql(empty, 'SELECT count(*) FROM "order"') == [(1,)]


async def test_a_copy_older_than_the_schema_refuses_to_start(empty, tmp_path):
    await migrate(empty, write_migrations(tmp_path / "new", FIRST, SECOND))
    with pytest.raises(SetupError, match=r"older than the database.*toy2.*Upgrade"):
        await migrate(empty, write_migrations(tmp_path / "old", FIRST))


async def test_a_failed_migration_changes_nothing(empty, tmp_path):
    with pytest.raises(SetupError, match="division by zero"):
        await migrate(empty, write_migrations(tmp_path, FIRST, ["SELECT 1 / 0"]))
    assert await sql(empty, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_start_with_nothing_to_migrate_does_not_import_alembic(database_url):
    program = """
import asyncio, sys
from bot.storage.database import open_database
from bot.storage.migrate import migrate
async def start():
    async with open_database(sys.argv[1], None) as database:
        await migrate(database)
asyncio.run(start())
print("alembic" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", program, database_url], text=True) == "False\n"
