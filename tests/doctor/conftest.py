import asyncio
from datetime import UTC, datetime

import pytest

from bot.config import Settings
from bot.doctor import run_doctor
from bot.sandbox import Sandbox
from tests.support import caches


class SkippingClock:
    """Jumps to the end of each wait, which is exact for the doctor since it does one thing at a time."""

    def __init__(self):
        self.time = datetime(2030, 1, 1, tzinfo=UTC)
        self.on_wait = lambda: None

    def now(self):
        return self.time

    async def wait(self, event, until):
        self.time = max(self.time, until)
        self.on_wait()
        await asyncio.sleep(0)


@pytest.fixture
def clock():
    return SkippingClock()


@pytest.fixture
async def sandbox(clock):
    async with Sandbox(now=clock.now, wait=clock.wait) as running:
        yield running
    assert running.violations == []


@pytest.fixture
def doctor(sandbox, clock, database_url):
    """Runs the doctor, and returns its verdict with all that it printed."""
    caches.install()

    async def run(chat_id=None, *, on_line=lambda line: None, **changes):
        lines = []
        fields = {"bot_token": sandbox.token, "telegram_api_url": sandbox.url, "database_url": database_url}
        settings = Settings(**fields | changes)
        healthy = await run_doctor(settings, chat_id, lambda line: (lines.append(line), on_line(line)), clock)
        printed = "\n".join(lines)
        assert sandbox.token not in printed
        return healthy, printed

    return run
