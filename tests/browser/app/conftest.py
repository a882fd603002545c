"""One browser for all of these tests, which therefore share an event loop."""

import pytest
import pytest_asyncio

from bot.computer import Level, choose
from bot.computer.thinker import Thinker
from bot.rules import Deal, replay, seat_view
from tests.browser.app.phone import open_phones
from tests.history.test_reviews import review_of
from tests.sandbox.browser import chromium
from tests.support.app import open_app_world
from tests.table.conftest import searches as searches


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def browser():
    async with chromium() as opened:
        yield opened


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def context(browser):
    """Shared, since the app keeps nothing in a browser. Fewer pixels make its many redraws cheaper."""
    async with await browser.new_context(device_scale_factor=0.5) as opened:
        await opened.new_page()  # It keeps the window open, which is costly to make.
        yield opened


@pytest_asyncio.fixture(loop_scope="package")
async def world(database_url):
    """The app is on, with no limits and no pauses."""
    async with open_app_world(database_url) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="package")
async def phones(context, world):
    async with open_phones(context, world) as opened:
        yield opened


@pytest.fixture
def quick_review(monkeypatch):
    """Faults each card that the normal player would not have played. The real search is too slow here."""

    async def review(_, record, seat, only):
        mistakes = []
        for number, ended in enumerate(replay(record).deals, start=1):
            deal = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
            for place, move in enumerate(ended.moves, start=1):
                is_own_card = move.seat == seat and move.card is not None
                if is_own_card and (better := choose(seat_view(deal, seat), Level.NORMAL)) != move:
                    mistakes.append((number, place, better, move))
                deal = deal.apply(move)
        return review_of(mistakes)

    monkeypatch.setattr(Thinker, "coach", review)
