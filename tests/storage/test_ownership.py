import gzip
import secrets

import pytest

from bot.errors import SetupError
from bot.storage import catalog
from bot.storage.archive import Manifest, write_archive
from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from bot.storage.migrate import known_revisions, migrate, own_objects, upgrade
from tests.storage.test_released import RELEASED
from tests.storage.toy_schema import sql

BACKUP = RELEASED / "0001.backup"
EVERYTHING = "SELECT oid, xmin, relname FROM pg_class WHERE oid >= 16384 ORDER BY oid"
PLAYERS = "CREATE TABLE players AS SELECT 'theirs' AS name"


def versions(*revisions, table="alembic_version"):
    return f"CREATE TABLE {table} AS SELECT unnest('{{{','.join(revisions)}}}'::text[]) AS version_num"


async def execute(database, statements):
    connection = await database.connect_raw()
    try:
        await connection.execute(statements)
    finally:
        await connection.close()


async def check_refused(database, reason):
    before = await sql(database, EVERYTHING)
    for attempt in (migrate(database), restore(database, BACKUP), restore(database, BACKUP, overwrite=True)):
        with pytest.raises(SetupError, match=reason):
            await attempt
    assert await sql(database, EVERYTHING) == before


@pytest.fixture
async def empty(empty_database_url):
    async with open_database(empty_database_url, None) as database:
        yield database


async def test_another_programs_database_is_refused_and_left_as_it_is(empty, tmp_path):
    for statements in [
        versions("ae1027a6acf"),
        f"{versions('0001')}; {PLAYERS}",
        versions(known_revisions()[-1]),
        versions("9999"),
        versions("0001", "branch"),
        versions(),
        "CREATE TABLE alembic_version (other int)",
        PLAYERS,
        "CREATE VIEW seasons AS SELECT 1",
    ]:
        await execute(empty, f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {statements}")
        await check_refused(empty, r"another program.*\?schema=NAME")
        with pytest.raises(SetupError, match=r"another program|nothing to back up"):
            await backup(empty, tmp_path / "saved")
    assert not list(tmp_path.iterdir())


async def test_a_schema_of_its_own_holds_the_bot_beside_another_program(empty_database_url, tmp_path):
    async with open_database(f"{empty_database_url}&schema=Cards", None) as database:
        await check_refused(database, 'no schema "Cards"')
        await execute(
            database, f'CREATE SCHEMA "Cards"; SET search_path = public; {versions("0001")}; {PLAYERS}'
        )
        await migrate(database)
        await restore(database, BACKUP)
        saved = await backup(database, tmp_path / "saved")
        assert await restore(database, tmp_path / "saved", overwrite=True) == saved > 0
        assert await sql(database, 'SELECT count(*) FROM "Cards".matches') == [(2,)]
        assert await sql(database, "SELECT * FROM public.players, public.alembic_version") == [
            ("theirs", "0001")
        ]


async def test_another_programs_revision_later_on_the_search_path_is_not_the_bots(empty_database_url):
    async with open_database(f"{empty_database_url}&search_path=public,theirs", None) as database:
        await execute(database, f"CREATE SCHEMA theirs; {versions('0001', table='theirs.alembic_version')}")
        await check_refused(database, r"another program: theirs\.alembic_version")


async def test_an_unsigned_release_is_migrated_and_saved_where_it_lies(empty, empty_database_url, tmp_path):
    async with empty.long_transaction() as connection:
        await upgrade(connection, "0001")
    await execute(empty, "COMMENT ON TABLE alembic_version IS NULL; CREATE SCHEMA earlier")
    await execute(empty, "INSERT INTO players (name) VALUES ('North')")
    async with open_database(f"{empty_database_url}&search_path=earlier,public", None) as database:
        # A name that a later migration needs, and one that would hide a table of the bot's.
        for table in ("public.seasons", "earlier.players"):
            await execute(database, f"CREATE TABLE {table} ()")
            with pytest.raises(SetupError, match=f"names that the bot needs: {table.partition('.')[2]}"):
                await migrate(database)
            await execute(database, f"DROP TABLE {table}")
        await migrate(database)
        assert await backup(database, tmp_path / "saved") == 1
        assert await sql(database, "SELECT FROM pg_tables WHERE schemaname = 'earlier'") == []


async def test_the_bots_own_version_table_is_explained_whatever_it_holds(database):
    for statements, reason in [
        ("DROP TABLE pulse; UPDATE alembic_version SET version_num = '9999'", "Upgrade this copy"),
        ("INSERT INTO alembic_version VALUES ('theirs')", "Another program shares"),
        ("DELETE FROM alembic_version", "is empty"),
    ]:
        await execute(database, statements)
        await check_refused(database, reason)


async def test_a_restore_takes_nothing_of_anothers_along(database):
    for making, name, dropping in [
        ("CREATE VIEW report AS SELECT name FROM players", "view report", "DROP VIEW report"),
        ("CREATE TABLE prizes (player bigint REFERENCES players)", "table prizes", "DROP TABLE prizes"),
    ]:
        await execute(database, making)
        before = await sql(database, EVERYTHING)
        with pytest.raises(SetupError, match=f"nothing was changed.*{name} depends on"):
            await restore(database, BACKUP, overwrite=True)
        assert await sql(database, EVERYTHING) == before
        await execute(database, dropping)


async def test_tables_that_the_bots_user_may_not_touch_hinder_nothing(empty, empty_database_url, tmp_path):
    role = f"bot_{secrets.token_hex(4)}"
    await execute(empty, f"CREATE ROLE {role} LOGIN; GRANT ALL ON SCHEMA public TO {role}")
    await execute(empty, "CREATE TABLE recipes AS SELECT 'secret' AS name")
    await empty.engine.dispose()
    async with open_database(empty_database_url.replace("debertz@", f"{role}@"), None) as database:
        await migrate(database)
        await backup(database, tmp_path / "saved")
        await restore(database, tmp_path / "saved", overwrite=True)
    assert b"recipes" not in gzip.decompress((tmp_path / "saved").read_bytes())
    assert await sql(empty, "SELECT * FROM recipes") == [("secret",)]


async def test_a_backup_of_another_programs_database_replaces_nothing(database, tmp_path):
    manifest = Manifest(revision="0001", tables={"players": ["name"]}, sequences={})
    with write_archive(tmp_path / "theirs", manifest) as archive:
        archive.end_table()
    with pytest.raises(SetupError, match="another program's database"):
        await restore(database, tmp_path / "theirs", overwrite=True)


async def test_what_each_migration_makes_is_read_rightly_from_its_file(empty):
    """Backups and restores go by it. A migration that renames or drops a table must teach `own_objects`."""
    async with empty.long_transaction() as connection:
        raw = (await connection.get_raw_connection()).driver_connection
        for revision in known_revisions():
            await upgrade(connection, revision)
            read = own_objects(revision) | {"alembic_version": "table"}
            assert await catalog.objects(raw) == {(kind, f"public.{name}") for name, kind in read.items()}
