import asyncio

import pytest

from bot.computer import Level, choose
from bot.computer.thinker import Thinker
from tests.support.world import open_quick_world


class Searches:
    """Stands in for the search's processes, which take longer to compile than these tests take to run."""

    def __init__(self):
        self.views, self.warmed = [], False
        self.may_finish = asyncio.Event()
        self.may_finish.set()

    def warm_up(self):
        self.warmed = True

    async def choose(self, view, level):
        assert level is Level.STRONG
        self.views.append(view)
        await self.may_finish.wait()
        return choose(view, Level.NORMAL)


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    stand_in = Searches()
    monkeypatch.setattr(Thinker, "warm_up", stand_in.warm_up)
    monkeypatch.setattr(Thinker, "choose", stand_in.choose)
    return stand_in


@pytest.fixture
async def pausing_world(database_url):
    """No limits, but computers take their usual time."""
    async with open_quick_world(database_url, pause_seconds=1) as opened:
        yield opened
