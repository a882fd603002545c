"""One browser for the tests of a module, which therefore share an event loop."""

import pytest_asyncio

from tests.sandbox.browser import chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def context(browser):
    async with await browser.new_context(reduced_motion="reduce") as opened:
        opened.set_default_timeout(30_000)
        yield opened
