"""The whole bot in this process, on a real Postgres, against the sandbox, with a clock that tests move."""

import asyncio
import contextlib
import itertools
import time
from datetime import timedelta
from unittest import mock

import aiohttp
from bot.services.timing import Timing
from sqlalchemy import text
from structlog.testing import capture_logs

from bot.app import open_app
from bot.config import Settings
from bot.sandbox import Limits, Sandbox
from bot.sandbox.profile import Profile
from bot.storage import records
from tests.support import caches
from tests.support.clock import ManualClock

NAMES = ("North", "East", "South", "West", "Fifth", "Sixth")
UNLIMITED = 1_000_000
QUICK = {"group_calls_per_minute": UNLIMITED, "private_calls_per_minute": UNLIMITED, "pause_seconds": 0}
SWEEP = timedelta(seconds=30)
"""Longer than a real bot's, so that a simulated hour takes few queries."""
ANSWER_WITHIN = timedelta(seconds=15)

_published: list[Profile] = []
"""The menus that this process's first bot wrote. Later ones find them there, as after any real restart."""


class World:
    def __init__(self, sandbox, clock, settings, logs):
        self.sandbox, self.clock, self.settings, self.logs = sandbox, clock, settings, logs
        self.app = None
        self.sweep = SWEEP
        self._stack = contextlib.AsyncExitStack()

    async def start(self, **changes):
        """Starts the bot, or after `stop` starts it again. Its calls take no time until it has."""
        behaviour = self.sandbox.behaviour
        latency, behaviour.latency_seconds = behaviour.latency_seconds, 0
        try:
            await self._start(changes)
        finally:
            behaviour.latency_seconds = latency

    async def _start(self, changes):
        caches.install()
        self.settings = self.settings.model_copy(update=changes)
        timing = Timing(pause=timedelta(seconds=self.settings.pause_seconds), sweep=self.sweep)
        self.app = await self._stack.enter_async_context(open_app(self.settings, self.clock, timing))
        caches.keep_warm(self.app.workshop._engine)
        self._stop, ready = asyncio.Event(), asyncio.Event()
        self.serving = asyncio.create_task(self.app.serve(self._stop, ready.set))
        self.serving.add_done_callback(lambda _: ready.set())
        await ready.wait()
        await self.settle()

    async def stop(self):
        if self.app is not None:
            self._stop.set()
            app, self.app = self.app, None
            async with self._stack:
                while not (await asyncio.wait([self.serving], timeout=0.002))[0]:
                    if self.clock.is_still and 0 < len(app.jobs) <= self.sandbox.sleeping_calls:
                        self.clock.move_to(self.clock.next_wake)
                # Or aiogram would close it, and then wait a quarter of a second for TLS that is not in use.
                await (await app.wire.bot.session.create_session()).close()
                await self.serving

    async def settle(self, within=20):
        """Returns once nothing more will happen until someone acts or the clock moves."""
        give_up = time.monotonic() + within
        while self.app is not None and not self._is_at_rest():
            if self.serving.done():
                return await self.stop()
            assert time.monotonic() < give_up, f"the bot never came to rest: {self.logs[-3:]}"
            await asyncio.sleep(0.001)
        return None

    def _is_at_rest(self):
        if self.sandbox.pending_updates or not self.clock.is_still:
            return False
        if not self.sandbox.sleeping_calls:
            return not self.app.busy
        # The clock knows of the lease keepers, which are no jobs and may be renewing a lease.
        return not self.app.looking and len(self.app.jobs | self.clock.awake) == self.sandbox.sleeping_calls

    async def advance(self, seconds):
        """Moves the clock on, stopping wherever the bot has something to do."""
        end = self.clock.now() + timedelta(seconds=seconds)
        await self.settle()
        while self.clock.now() < end:
            await self.step(end)

    async def step(self, no_further_than=None):
        """Moves the clock to the bot's next due time."""
        self.clock.move_to(min(filter(None, (self.clock.next_wake, no_further_than))))
        await self.settle()

    async def until(self, condition, within=600):
        """Moves the clock on until the condition has a true value, and returns that."""
        end = self.clock.now() + timedelta(seconds=within)
        await self.settle()
        while not (value := condition()):
            assert self.clock.now() < end, f"still not so after {within} simulated seconds"
            await self.step(end)
        return value

    async def eventually(self, condition, within=20):
        """Waits in real time, for what the simulated clock does not govern."""
        async with asyncio.timeout(within):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def call_as_rival(self, method, **parameters):
        """A Bot API call with the bot's token, from outside the bot."""
        async with aiohttp.request(
            "POST", f"{self.sandbox.url}/bot{self.sandbox.token}/{method}", json=parameters
        ) as response:
            assert response.ok

    def people(self, count=4, language="en"):
        return [self.sandbox.person(name, language) for name in NAMES[:count]]

    def group(self, *members, **kwargs):
        """None of the members is an admin, unless `admins` says so."""
        return self.sandbox.group(self.sandbox.person("Owner", "en"), *members, **kwargs)

    async def send(self, person, command, group=None, **kwargs):
        person.send(command, group, **kwargs)
        await self.settle()

    async def tap(self, person, message, button):
        """Returns the tap's answer."""
        return await self.answer_to(person.tap(message, button))

    async def press(self, person, label, group=None, **kwargs):
        """Waits for a button with that label to show, taps it, and returns the answer."""
        return await self.tap(person, await self.until(lambda: person.find(label, group, **kwargs)), label)

    async def answer_to(self, tap):
        """Moves the clock on only while calls take time."""
        give_up = self.clock.now() + ANSWER_WITHIN
        await self.settle()
        while tap.answer is None and self.sandbox.sleeping_calls and self.clock.now() < give_up:
            await self.step(give_up)
        assert tap.answer is not None, "the tap was not answered"
        return tap.answer

    async def sql(self, statement, **parameters):
        async with self.app.workshop.begin() as work:
            result = await work.execute(text(statement), parameters)
            rows = result.all() if result.returns_rows else None
            await work.commit()
            return rows

    async def records(self):
        async with self.app.workshop.begin() as work:
            return [record async for record in records.all_finished(work)]

    def take_errors(self):
        """The errors logged so far. A test that expects some takes them; any left fail it."""
        errors = [entry for entry in self.logs if entry["log_level"] == "error"]
        self.logs[:] = [entry for entry in self.logs if entry["log_level"] != "error"]
        return errors


def _copy_of(profile: Profile) -> Profile:
    return Profile(dict(profile.commands), dict(profile.texts))


@contextlib.contextmanager
def fixed_shuffles(seed):
    """Stands in for the operating system's randomness, so that a test meets the same cards each time."""
    seeds = (f"{seed}:{number}".encode().ljust(32, b".") for number in itertools.count())
    days = (f"{seed}:day {number}".encode().ljust(32, b".") for number in itertools.count())
    with (
        mock.patch("bot.services.lobby.secrets", token_bytes=lambda _: next(seeds)),
        mock.patch("bot.services.daily.days.secrets", token_bytes=lambda _: next(days)),
    ):
        yield


@contextlib.asynccontextmanager
async def open_world(database_url, *, limits=None, seed=0, latency=0, **settings):
    """With Telegram's limits and the default budgets, unless told otherwise."""
    clock = ManualClock()
    async with Sandbox(now=clock.now, limits=limits or Limits(), wait=clock.wait) as sandbox:
        sandbox.behaviour.latency_seconds = latency
        if _published:
            sandbox.world.profile = _copy_of(_published[0])
        given = Settings(
            bot_token=sandbox.token,
            telegram_api_url=sandbox.url,
            database_url=database_url,
            host="127.0.0.1",
            **settings,
        )
        with capture_logs() as logs, fixed_shuffles(seed):
            world = World(sandbox, clock, given, logs)
            await world.start()
            if not _published:
                _published.append(_copy_of(sandbox.world.profile))
            try:
                yield world
            finally:
                await world.stop()
                for error in world.logs:
                    if isinstance(error.get("exc_info"), BaseException):
                        raise error["exc_info"]
            assert world.take_errors() == []
            assert sandbox.violations == []


def open_quick_world(database_url, **settings):
    """No limits and no pauses, for tests that are not about pace."""
    return open_world(database_url, limits=Limits.off(), **QUICK | settings)
