import asyncio
import gzip
import os
import stat

import pytest

from bot.errors import SetupError
from bot.storage.archive import Manifest, write_archive
from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from bot.storage.migrate import migrate
from tests.storage.toy_schema import FIRST, SECOND, sql, write_migrations

AWKWARD_NAME = "Північ\n\\.\n\t\r'\"\\N 🂡"
ADD_ORDER_AND_LINE = """
    WITH added AS (INSERT INTO "order" (name) VALUES ('more') RETURNING id)
    INSERT INTO lines (order_id) SELECT id FROM added RETURNING id, order_id"""


@pytest.fixture
def schema(tmp_path):
    return write_migrations(tmp_path / "first", FIRST)


@pytest.fixture
async def source(empty_database_url, tmp_path, schema):
    async with open_database(empty_database_url, tmp_path) as database:
        await migrate(database, schema)
        await sql(
            database,
            r"""INSERT INTO "order" (name, suit, data, seed, at, rating, cards) VALUES
            ($1, 'H', '{"a": [null]}', '\x000aff', '2030-02-01 1:2:3.4567Z', 1 / 3::float8, '{JH,NULL}')""",
            AWKWARD_NAME,
        )
        await sql(database, "INSERT INTO lines (order_id) VALUES (1)")
        await sql(database, 'UPDATE "order" SET last_line = 1')
        yield database


@pytest.fixture
async def target(postgres, tmp_path):
    url = postgres.create_database(migrated=False)
    async with open_database(url, tmp_path) as database:
        yield database
    postgres.drop_database(url)


@pytest.fixture
async def saved(source, tmp_path):
    await backup(source, tmp_path / "saved")
    return tmp_path / "saved"


async def contents(database):
    return [await sql(database, f"SELECT * FROM {table} ORDER BY id") for table in ('"order"', "lines")]


async def test_every_value_key_and_sequence_comes_back(source, target, saved, schema):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert await restore(target, saved, folder=schema) == 2
    assert await contents(target) == await contents(source)
    assert await sql(target, ADD_ORDER_AND_LINE) == [(2, 2)]
    assert await sql(target, "SELECT count(*) FROM pg_constraint WHERE contype = 'f'") == [(2,)]


async def test_the_bots_own_schema_is_restored_over_itself(database, target, tmp_path):
    await backup(database, tmp_path / "saved")
    await migrate(target)
    await restore(target, tmp_path / "saved", overwrite=True)
    await backup(target, tmp_path / "again")
    assert gzip.decompress((tmp_path / "again").read_bytes()) == gzip.decompress(
        (tmp_path / "saved").read_bytes()
    )


async def test_a_backup_is_one_snapshot_while_others_write(source, target, schema, tmp_path):
    writer = await source.connect_raw()
    saving = asyncio.create_task(backup(source, tmp_path / "saved"))
    while not saving.done():
        await writer.execute(ADD_ORDER_AND_LINE)
    await writer.close()
    await restore(target, tmp_path / "saved", folder=schema)
    orders, lines = await contents(target)
    assert 1 < len(orders) == len(lines) < len((await contents(source))[0])


async def test_data_is_replaced_only_when_told(source, saved, schema):
    before = await contents(source)
    await sql(source, ADD_ORDER_AND_LINE)
    after = await contents(source)
    with pytest.raises(SetupError, match="--overwrite"):
        await restore(source, saved, folder=schema)
    assert await contents(source) == after
    await restore(source, saved, overwrite=True, folder=schema)
    assert await contents(source) == before


async def test_a_migrated_database_without_rows_needs_no_permission(source, target, saved, schema):
    await migrate(target, schema)
    await restore(target, saved, folder=schema)
    assert await contents(target) == await contents(source)


async def test_tables_that_are_not_the_bots_are_left_alone(source, schema, tmp_path):
    await sql(source, "CREATE TABLE recipes (id serial)")
    await sql(source, "INSERT INTO recipes DEFAULT VALUES")
    await backup(source, tmp_path / "saved")
    await sql(source, "INSERT INTO recipes DEFAULT VALUES")
    await restore(source, tmp_path / "saved", overwrite=True, folder=schema)
    await sql(source, "INSERT INTO recipes DEFAULT VALUES")
    assert await sql(source, "SELECT id FROM recipes") == [(1,), (2,), (3,)]


async def test_a_damaged_file_changes_nothing(source, saved, schema):
    await sql(source, ADD_ORDER_AND_LINE)
    before = await contents(source)
    whole = saved.read_bytes()
    text = gzip.decompress(whole)
    damaged = [
        *(whole[:length] for length in range(len(whole))),
        *(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(10, len(whole))),
        whole + b"junk",
        b"plain text",
        gzip.compress(text.replace(b"JH", b"9H")),
        gzip.compress(text[: text.rindex(b"\\.")]),
    ]
    for content in damaged:
        saved.write_bytes(content)
        with pytest.raises(SetupError, match="damaged"):
            await restore(source, saved, overwrite=True, folder=schema)
    assert await contents(source) == before


async def test_an_old_backup_is_migrated_forward(target, saved, tmp_path):
    newer = write_migrations(tmp_path / "newer", FIRST, SECOND)
    await migrate(target, newer)
    await restore(target, saved, folder=newer)
    assert await sql(target, 'SELECT title, note FROM "order", lines') == [(AWKWARD_NAME, "new")]
    assert await sql(target, "SELECT * FROM alembic_version") == [("toy2",)]


async def test_a_restore_that_fails_at_its_last_step_changes_nothing(source, saved, tmp_path):
    await sql(source, ADD_ORDER_AND_LINE)
    before = await contents(source)
    broken = write_migrations(tmp_path / "broken", FIRST, ["SELECT 1 / 0"])
    with pytest.raises(SetupError, match="nothing was changed"):
        await restore(source, saved, overwrite=True, folder=broken)
    assert await contents(source) == before


async def test_a_backup_from_a_newer_bot_is_refused(target, saved):
    with pytest.raises(SetupError, match="older than the backup"):
        await restore(target, saved)


async def test_nothing_is_restored_under_a_running_bot(source, saved, schema, empty_database_url, tmp_path):
    async with open_database(empty_database_url, tmp_path):
        with pytest.raises(SetupError, match="Stop it"):
            await restore(source, saved, overwrite=True, folder=schema)


async def test_a_backup_that_is_cut_off_keeps_the_earlier_file(source, saved):
    before, files = saved.read_bytes(), set(saved.parent.iterdir())
    blocker = await source.connect_raw()
    await blocker.execute('BEGIN; LOCK "order"')
    saving = asyncio.create_task(backup(source, saved))
    cut_waiters = """SELECT pg_terminate_backend(pid) FROM pg_locks
        WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"""
    for _ in range(1000):
        if await blocker.fetchval(cut_waiters):
            break
        await asyncio.sleep(0.01)
    await blocker.close()
    with pytest.raises(SetupError, match="went away"):
        await saving
    assert (saved.read_bytes(), set(saved.parent.iterdir())) == (before, files)


async def test_wrong_paths_and_databases_get_one_line(source, target, tmp_path):
    (tmp_path / "notes").write_text("mine")
    for attempt, advice in [
        (backup(source, tmp_path / "notes"), "is not a backup"),
        (backup(source, tmp_path), "is not a backup"),
        (backup(source, tmp_path / "absent" / "file"), "No such file"),
        (backup(target, tmp_path / "file"), "nothing to back up"),
        (restore(target, tmp_path / "absent"), "No such file"),
    ]:
        with pytest.raises(SetupError, match=advice):
            await attempt
    assert (tmp_path / "notes").read_text() == "mine"


def write_nothing(path, revision="new"):
    with write_archive(path, Manifest(revision=revision, tables={}, sequences={})):
        pass


@pytest.mark.parametrize(
    "content",
    [b"BOT_TOKEN=1:mine\n", gzip.compress(b"-- PostgreSQL dump", mtime=0), b"\x1f\x8b", b"\x1f\x8bjunk" * 9],
)
def test_no_other_file_is_replaced_by_its_name_or_through_a_link(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    (tmp_path / "link").symlink_to("file")
    for name in ("file", "link"):
        with pytest.raises(SetupError, match="is not a backup"):
            write_nothing(tmp_path / name)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"file": content, "link": content}


def test_what_is_no_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(SetupError, match="is not a backup"):
        write_nothing(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match="symbolic links"):
        write_nothing(tmp_path / "loop")
    assert (tmp_path / "pipe").is_fifo() and (tmp_path / "loop").is_symlink()


def test_an_empty_file_and_an_earlier_backup_are_replaced_and_a_link_is_kept(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "link").symlink_to("file")
    for revision in ("first", "second"):
        write_nothing(tmp_path / "link", revision)
        assert revision.encode() in gzip.decompress((tmp_path / "file").read_bytes())
    assert (tmp_path / "link").is_symlink()


def test_a_file_that_appears_during_a_backup_is_not_replaced(tmp_path):
    manifest = Manifest(revision="new", tables={}, sequences={})
    with pytest.raises(SetupError, match="is not a backup"), write_archive(tmp_path / "file", manifest):
        (tmp_path / "file").write_text("mine")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
