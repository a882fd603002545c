"""The machine's own Chromium, kept off the network, for tests of the demo's page."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

PHONE = {"width": 375, "height": 780}
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@asynccontextmanager
async def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not installed, so the demo's page is not tested")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=_OFFLINE) as browser,
    ):
        yield browser
