"""Real Postgres servers and databases for tests and benchmarks."""

import asyncio
import itertools
import secrets
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import asyncpg

from bot.storage.database import open_database
from bot.storage.embedded import Cluster
from bot.storage.migrate import migrate

# Enough for anything short of a power cut.
FAST_SETTINGS = {"fsync": "off", "full_page_writes": "off", "shared_buffers": "32MB"}


class Postgres:
    """Makes databases on a cluster. Its methods block: during play, call them through `asyncio.to_thread`."""

    def __init__(self, cluster):
        self.cluster = cluster
        prefix = f"test_{secrets.token_hex(4)}"
        self._names = (f"{prefix}_{number}" for number in itertools.count())
        self._template = None

    def create_database(self, *, migrated=True):
        """Returns the new database's URL."""
        if migrated and self._template is None:
            template = self._create("template0")
            _run(self._migrate(template))
            self._template = template
        return self.cluster.url(self._create(self._template if migrated else "template0"))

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


def _run(coroutine):
    """Works whether or not the caller is inside an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
