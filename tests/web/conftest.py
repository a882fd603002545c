import pytest

from tests.support.app import open_app_world, open_apps
from tests.table.conftest import searches as searches


@pytest.fixture
async def world(database_url):
    """The app is on, with no limits and no pauses."""
    async with open_app_world(database_url) as opened:
        yield opened


@pytest.fixture
async def paced_world(database_url):
    async with open_app_world(database_url, paced=True) as opened:
        yield opened


@pytest.fixture
async def apps(world):
    async with open_apps(world) as opened:
        yield opened


@pytest.fixture
async def paced_apps(paced_world):
    async with open_apps(paced_world) as opened:
        yield opened
