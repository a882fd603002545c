from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox import Limits, Sandbox
from tests.support import caches


@dataclass
class Time:
    now: datetime = datetime(2030, 1, 1, tzinfo=UTC)

    def advance(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def time():
    return Time()


@pytest.fixture
async def sandbox(time):
    async with Sandbox(now=lambda: time.now, limits=Limits.off()) as running:
        yield running


@pytest.fixture
async def bot(sandbox):
    caches.install()
    session = AiohttpSession(api=TelegramAPIServer.from_base(sandbox.url))
    # aiogram's own close() sleeps a quarter of a second for TLS, which there is none of here.
    async with await session.create_session():
        yield Bot(sandbox.token, session, DefaultBotProperties(parse_mode="HTML"))


@pytest.fixture
def north(sandbox):
    return sandbox.person("North")


@pytest.fixture
def east(sandbox):
    return sandbox.person("East")


@pytest.fixture
def group(sandbox, north, east):
    return sandbox.group(north, east)
