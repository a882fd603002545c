"""Real Postgres servers and databases for tests and benchmarks."""

import asyncio
import itertools
import secrets
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import asyncpg

from bot.storage.database import open_database
from bot.storage.embedded import Cluster
from bot.storage.migrate import migrate

# Enough for anything short of a power cut.
FAST_SETTINGS = {"fsync": "off", "full_page_writes": "off", "shared_buffers": "32MB"}
SHARED_SETTINGS = FAST_SETTINGS | {
    "shared_buffers": "128MB",
    "synchronous_commit": "off",
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "autovacuum": "off",
    # Otherwise each connection plans a statement six times, and few live to use the last plan.
    "plan_cache_mode": "force_generic_plan",
}
"""For the server that tests share, which is never crashed or measured."""

_OTHERS = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()"""
# Any change to a schema writes or removes a row in one of these, and TRUNCATE does not.
_SCHEMA_MARK = """SELECT count(*), sum(xmin::text::bigint) FROM (
    SELECT xmin FROM pg_attribute WHERE attrelid >= 16384
    UNION ALL SELECT xmin FROM pg_type WHERE oid >= 16384
    UNION ALL SELECT xmin FROM pg_depend WHERE classid > 0 AND objid >= 16384
    UNION ALL SELECT xmin FROM pg_constraint WHERE oid >= 16384
    UNION ALL SELECT xmin FROM pg_trigger
    UNION ALL SELECT xmin FROM pg_db_role_setting
    UNION ALL SELECT xmin FROM alembic_version) AS written"""
_EMPTY_TABLES = """DO $$ DECLARE used text; BEGIN
    SELECT string_agg(oid::regclass::text, ', ') INTO used FROM pg_class
    WHERE oid >= 16384 AND relkind = 'r' AND relname <> 'alembic_version' AND pg_relation_size(oid) > 0;
    IF used IS NOT NULL THEN EXECUTE 'TRUNCATE ' || used || ' CASCADE'; END IF;
    PERFORM setval(seqrelid, seqstart, false) FROM pg_sequence;
END $$"""
_LOST_OR_REFUSED = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


class Postgres:
    """Makes databases on a cluster. Its methods block: during play, call them through `asyncio.to_thread`."""

    def __init__(self, cluster):
        self.cluster = cluster
        prefix = f"test_{secrets.token_hex(4)}"
        self._names = (f"{prefix}_{number}" for number in itertools.count())
        self._template = None
        self._schema_mark = None
        self._spare = []
        self._cleaners = {}
        """A connection to each lent database, since opening one costs more than the emptying."""
        self._cleaning = asyncio.Runner(loop_factory=asyncio.new_event_loop)

    def create_database(self, *, migrated=True):
        """Returns the new database's URL."""
        if migrated and self._template is None:
            template = self._create("template0")
            _run(self._migrate(template))
            self._template = template
        return self.cluster.url(self._create(self._template if migrated else "template0"))

    @contextmanager
    def lend_database(self) -> Iterator[str]:
        """A migrated database with no rows. Emptying a used one costs a fraction of making another."""
        url = self._spare.pop() if self._spare else self.create_database()
        try:
            yield url
        finally:
            if _run(self._make_as_new(url), self._cleaning.run):
                self._spare.append(url)
            else:
                _run(self._dismiss_cleaner(url), self._cleaning.run)
                self.drop_database(url)

    def stop_lending(self) -> None:
        for url in list(self._cleaners):
            _run(self._dismiss_cleaner(url), self._cleaning.run)
        self._cleaning.close()

    def drop_database(self, url):
        name = url.partition("?")[0].rpartition("/")[2]
        _run(self._execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)"))

    def start(self):
        self.cluster.start()

    def stop(self):
        self.cluster.stop()

    def kill(self):
        """`kill -9`, so that the next start has to recover."""
        postmaster = self.cluster.postmaster()
        postmaster.kill()
        postmaster.wait(timeout=30)

    def restart(self, *, crash=False, down_seconds=0.0):
        """The URLs stay the same."""
        self.kill() if crash else self.stop()
        time.sleep(down_seconds)
        self.start()

    def _create(self, template):
        name = next(self._names)
        _run(self._execute(f"CREATE DATABASE {name} TEMPLATE {template}"))
        return name

    async def _execute(self, statement):
        connection = await asyncpg.connect(self.cluster.url())
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    async def _migrate(self, name):
        async with open_database(self.cluster.url(name), self.cluster.data_dir) as database:
            await migrate(database)
            async with database.engine.connect() as connection:
                self._schema_mark = tuple((await connection.exec_driver_sql(_SCHEMA_MARK)).one())

    async def _make_as_new(self, url: str) -> bool:
        """False if the schema was changed, or if someone is still connected and so might write again."""
        try:
            if url not in self._cleaners:
                self._cleaners[url] = await asyncpg.connect(url)
            connection = self._cleaners[url]
            if not await _is_left_alone(connection):
                return False
            if tuple(await connection.fetchrow(_SCHEMA_MARK)) != self._schema_mark:
                return False
            await connection.execute(_EMPTY_TABLES)
            return True
        except _LOST_OR_REFUSED:
            return False

    async def _dismiss_cleaner(self, url: str) -> None:
        if connection := self._cleaners.pop(url, None):
            with suppress(*_LOST_OR_REFUSED):
                await connection.close()


async def _is_left_alone(connection: asyncpg.Connection) -> bool:
    # A closed connection's server process takes a moment to go.
    for _ in range(20):
        if not await connection.fetchval(_OTHERS):
            return True
        await asyncio.sleep(0.005)
    return False


@contextmanager
def own_postgres(*, durable=True):
    """A server that nobody else uses, to stop and crash at will. `durable` keeps the bot's own settings."""
    with tempfile.TemporaryDirectory(prefix="debertz-test-") as folder:
        postgres = Postgres(Cluster(Path(folder), None if durable else FAST_SETTINGS))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()


def _run(coroutine, run=asyncio.run):
    """Works whether or not the caller is inside an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run, coroutine).result()
