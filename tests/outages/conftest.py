from datetime import timedelta

import pytest

from tests.outages.support import open_proxy
from tests.support import world as worlds
from tests.support.clock import WallClock
from tests.telegram.test_serving import webhook_settings


@pytest.fixture(autouse=True)
def _short_sweeps(monkeypatch):
    """Short enough that the pulse lapses within a turn, as a real bot's does."""
    monkeypatch.setattr(worlds, "SWEEP", timedelta(seconds=5))


@pytest.fixture
async def world(database_url):
    async with worlds.open_quick_world(database_url, port=0) as opened:
        yield opened


@pytest.fixture
async def hooked(database_url):
    """A world whose updates come through `world.proxy`."""
    settings = webhook_settings()
    async with (
        open_proxy(settings["port"]) as proxy,
        worlds.open_quick_world(database_url, **settings | {"webhook_url": proxy.url}) as opened,
    ):
        opened.proxy = proxy
        yield opened


@pytest.fixture
async def stepping(database_url):
    """With Telegram's limits, and a bot whose clock can be stepped while Telegram's goes on."""
    async with worlds.open_world(database_url, port=0, pause_seconds=0) as opened:
        await opened.stop()
        opened.clock = WallClock(opened.clock)
        await opened.start()
        yield opened
