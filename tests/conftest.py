"""Fixtures for every test: one real Postgres for the session, and an empty database for each test."""

import gc
import os

import pytest

from bot import near_names
from bot.config import SETTING_NAMES
from bot.proxy import USUAL_VARIABLES
from bot.storage.database import open_database
from bot.storage.embedded import Cluster, Lease, locks
from tests.support.postgres import SHARED_SETTINGS, Postgres

# Importing makes many objects and little garbage.
gc.set_threshold(1_000_000)


def pytest_collection_finish():
    """As the bot does when it starts: aiogram's models are too many to walk at each collection."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def _no_host_settings():
    """A developer's real token, database and proxy must not reach the commands that tests start."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in dict(os.environ).items():
            is_ours = near_names.claims_to_be_ours(name, value)
            if is_ours or near_names.resembled_setting(name, SETTING_NAMES) or name in USUAL_VARIABLES:
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def _shared_folder(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def compiled_search(_shared_folder):
    """One worker compiles for all. The bot's own search processes would, at a priority that load starves."""
    from bot.computer.levels import prepare

    with locks.holding(_shared_folder / "search.lock"):
        prepare()


@pytest.fixture(scope="session")
def postgres(_shared_folder):
    """Shared by all workers: a test that stops its server takes `own_postgres` instead."""
    with Lease(Cluster(_shared_folder / "shared-postgres", SHARED_SETTINGS)) as lease:
        shared = Postgres(lease.cluster)
        yield shared
        shared.stop_lending()


@pytest.fixture
def database_url(postgres):
    with postgres.lend_database() as url:
        yield url


@pytest.fixture
def empty_database_url(postgres):
    url = postgres.create_database(migrated=False)
    yield url
    postgres.drop_database(url)


@pytest.fixture
async def database(database_url, tmp_path):
    async with open_database(database_url, tmp_path) as opened:
        yield opened


@pytest.fixture
async def world(database_url):
    """The running bot with no limits and no pauses."""
    from tests.support.world import open_quick_world

    async with open_quick_world(database_url) as opened:
        yield opened


@pytest.fixture
async def paced_world(database_url):
    """The running bot with Telegram's limits, and its default budgets and pauses."""
    from tests.support.world import open_world

    async with open_world(database_url) as opened:
        yield opened
