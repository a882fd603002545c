"""Wires the parts into a running bot."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import structlog
from aiogram.methods import GetMe
from aiogram.types import User
from aiohttp import web

from bot.clock import Clock, SystemClock
from bot.computer.thinker import Thinker
from bot.config import Settings
from bot.errors import SetupError
from bot.handlers import build_dispatcher
from bot.handlers.guard import Guard
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.monitoring import Monitoring
from bot.screens.app_links import AppLinks
from bot.services import upkeep
from bot.services.clock_steps import ClockSteps
from bot.services.daily.par import Pars
from bot.services.looking import Advisor
from bot.services.reviews import Reviews
from bot.services.timers import Timers
from bot.services.work import Duty, Workshop
from bot.storage.database import Database, open_database
from bot.storage.migrate import migrate
from bot.telegram import profile
from bot.telegram.backlog import Backlog
from bot.telegram.broadcasts import Broadcasts
from bot.telegram.budget import USUAL_CALLS, Allowance
from bot.telegram.client import new_bot, why_unreachable
from bot.telegram.delivery import Delivery
from bot.telegram.exchange import Outlet
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.flood import FloodLimit
from bot.telegram.gate import Gate
from bot.telegram.handling import Handling
from bot.telegram.inbox import Inbox
from bot.telegram.outcomes import Outcomes
from bot.telegram.polling import TOKEN_REFUSED, Poller
from bot.telegram.webhook import MAX_BODY_BYTES, Webhook
from bot.telegram.wire import Wire
from bot.web.requests import Requests
from bot.web.server import MiniApp
from bot.worker import Chore, Worker

FINISH_SECONDS = 7
_CHATS_AT_ONCE = 500
"""Each has one call in flight. With its sockets, this stays within the usual limit of 1,024 open files."""
_GATHERING = timedelta(seconds=0.1)
"""A thirtieth of the gap between a group's calls."""
_TABLES_AT_ONCE = 32
_REVIEWS_AT_ONCE = 1
_PUBLISH_EVERY = timedelta(days=1)

log = structlog.get_logger()


@contextlib.asynccontextmanager
async def open_app(
    settings: Settings, clock: Clock | None = None, timing: Timing | None = None
) -> AsyncIterator["App"]:
    """Checks the token and migrates the database. A fault that the host can mend is a `SetupError`."""
    async with new_bot(settings) as bot:
        wire = Wire(bot)
        me = await _identify(wire)
        async with open_database(settings.database_dsn, settings.data_dir) as database:
            await migrate(database)
            timing = timing or Timing.with_pause(settings.pause_seconds)
            workshop = Workshop(database.pool, clock or SystemClock(), timing, Metrics())
            yield App(settings, workshop, database, wire, me.username or "", bool(me.has_main_web_app))


class App:
    def __init__(
        self,
        settings: Settings,
        workshop: Workshop,
        database: Database,
        wire: Wire,
        username: str,
        has_main_app: bool = False,
    ) -> None:
        links = AppLinks(settings.app_url, username, has_main_app) if settings.app_url else None
        self.settings, self.workshop, self.wire, self.username = settings, workshop, wire, username
        self.port: int | None = None
        self._stop = asyncio.Event()
        self._fatal: SetupError | None = None
        clock, sweep = workshop.clock, workshop.timing.sweep

        self.thinker = Thinker(on_search=workshop.metrics.search_seconds.observe)
        allowance = Allowance(
            settings.group_calls_per_minute,
            settings.private_calls_per_minute,
            separate_ephemerals=settings.ephemeral_budget == "separate",
            learns=settings.ephemeral_budget == "auto",
        )
        wire.broadcasts = Broadcasts(workshop, allowance.private_calls)
        wire.watching = Outcomes(workshop.troubles, clock).watching
        gate = Gate(settings.allowed_chats, wire)
        self._flood = FloodLimit(allowance.group_calls)
        guard = Guard(gate, self._flood)
        advisor = Advisor(self.thinker)
        self.dispatcher = build_dispatcher(guard, gate, advisor)
        self._mini_app: MiniApp | None = None
        if settings.app_url:
            self._mini_app = MiniApp(
                settings, workshop, database, gate, Requests(workshop, advisor, self._flood, gate)
            )
        self._handling = Handling(workshop, self.dispatcher, Outlet(wire, username, allowance, links))
        self._inbox = Inbox(workshop, self._handling.handle)
        self._intake: Poller | Webhook = Poller(wire, self._inbox, database, clock)
        if settings.webhook_url and settings.webhook_secret:
            self._intake = Webhook(
                settings.webhook_url, settings.webhook_secret.get_secret_value(), self._inbox
            )
        self._backlog = Backlog(
            workshop, wire, self._intake.url if isinstance(self._intake, Webhook) else None
        )
        self._steps = ClockSteps(workshop, self._stepped_back)

        timers = Timers(workshop, self.thinker, self._all_has_arrived)
        delivery = Delivery(workshop, wire, allowance, self._token_refused, username, links)
        workers: dict[Duty, Worker[Any]] = {
            Duty.DELIVERY: Worker(Duty.DELIVERY, delivery, clock, sweep, _CHATS_AT_ONCE),
            Duty.TIMERS: Worker(Duty.TIMERS, timers, clock, sweep, _TABLES_AT_ONCE),
            Duty.PARS: Worker(Duty.PARS, Pars(workshop, self.thinker), clock, sweep, _REVIEWS_AT_ONCE),
            Duty.REVIEWS: Worker(
                Duty.REVIEWS, Reviews(workshop, self.thinker), clock, sweep, _REVIEWS_AT_ONCE
            ),
        }
        most_calls = max(allowance.group_calls, allowance.private_calls, USUAL_CALLS)
        workers[Duty.DELIVERY].gathering = _GATHERING * USUAL_CALLS / most_calls
        workshop.wakers = {duty: worker.wake for duty, worker in workers.items()}
        self._pulse = upkeep.Pulse(workshop, self._hears_players)
        self._loops: list[Worker[Any] | Chore] = [
            *workers.values(),
            self._inbox.sweep,
            Chore("pulse", self._beat, clock, sweep),
            Chore("clean_up", lambda: upkeep.clean_up(workshop), clock, upkeep.CLEAN_UP_EVERY),
            Chore("profile", lambda: profile.publish(wire, links), clock, _PUBLISH_EVERY),
            *([self._mini_app.chore] if self._mini_app else []),
        ]
        for loop in self._loops:
            loop.on_failure = workshop.troubles.failed

    @property
    def busy(self) -> bool:
        """Whether anything is in hand or due. When not, only an update or the clock can cause more work."""
        in_hand = self._inbox.busy or bool(self._handling.answering) or self._serves_an_app
        return in_hand or any(loop.busy for loop in self._loops)

    @property
    def jobs(self) -> set[asyncio.Task[None]]:
        """The work in hand. A job makes one call to Telegram at a time."""
        return self._handling.answering.union(self._inbox.jobs, *(loop.jobs for loop in self._loops))

    @property
    def looking(self) -> bool:
        """Whether more jobs may be about to begin."""
        return self._serves_an_app or any(loop.looking for loop in self._loops)

    @property
    def _serves_an_app(self) -> bool:
        return self._mini_app is not None and self._mini_app.busy

    async def serve(self, stop: asyncio.Event, on_ready: Callable[[], None] | None = None) -> None:
        """Serves until `stop` is set, and then finishes the work in hand."""
        self._stop = stop
        loops: list[asyncio.Task[None]] = []
        try:
            async with self._listening(), self._receiving():
                # Not before: a copy that keeps failing to start must not keep resetting the others' clocks.
                await self._steps.follow()
                await self._backlog.watch()
                if self._backlog.gets_through:
                    await self._pulse.restart()
                loops += [asyncio.create_task(loop.run()) for loop in self._loops]
                log.info("The bot is running", username=self.username, port=self.port)
                if on_ready is not None:
                    on_ready()
                await stop.wait()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(FINISH_SECONDS):
                    await self._finish(loops)
        finally:
            self._inbox.abandon()
            unfinished = [*loops, *self._handling.answering]
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, self.thinker.close(), return_exceptions=True)
        if self._fatal is not None:
            raise self._fatal

    async def _finish(self, loops: list[asyncio.Task[None]]) -> None:
        await self._inbox.finish()
        for loop in self._loops:
            loop.stop()
        await asyncio.gather(*loops, *self._handling.answering)

    @contextlib.asynccontextmanager
    async def _listening(self) -> AsyncIterator[None]:
        host, port = self.settings.host, self.settings.port
        if port is None:
            yield
            return
        site = web.Application(client_max_size=MAX_BODY_BYTES)
        site.add_routes(Monitoring(self.workshop, self._health, self._problems).routes())
        if isinstance(self._intake, Webhook):
            site.router.add_post(urlsplit(self._intake.url).path or "/", self._intake.receive)
        if self._mini_app is not None:
            self._mini_app.install(site)
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise SetupError(
                    f"Cannot listen on {host}:{port} ({error.strerror}). Set another PORT or HOST."
                ) from None
            self.port = runner.addresses[0][1]
            yield
        finally:
            await runner.cleanup()

    @contextlib.asynccontextmanager
    async def _receiving(self) -> AsyncIterator[None]:
        if isinstance(self._intake, Webhook):
            await self._intake.register(self.wire)
            yield
            return
        polling = asyncio.create_task(self._poll(self._intake))
        try:
            yield
        finally:
            polling.cancel()
            await asyncio.gather(polling, return_exceptions=True)

    async def _poll(self, poller: Poller) -> None:
        with contextlib.suppress(SetupError):
            await poller.run()
        self._token_refused()

    def _token_refused(self) -> None:
        self._fatal = SetupError(TOKEN_REFUSED)
        self._stop.set()

    async def _beat(self) -> None:
        self.workshop.troubles.review()
        await upkeep.end_stalls(self.workshop)
        await self._steps.follow()
        await self._backlog.watch()
        await self._pulse.beat()

    def _stepped_back(self) -> None:
        self._pulse.forget()
        self._flood.forget()
        self._inbox.sweep.wake()

    def _hears_players(self) -> bool:
        receives = isinstance(self._intake, Webhook) or self._intake.receives
        return receives and self._backlog.gets_through and self._inbox.keeps_up

    async def _all_has_arrived(self) -> bool:
        if self._polling_problem() is not None:
            return False
        return await self._backlog.is_clear() and not self._steps.is_pending

    def _polling_problem(self) -> str | None:
        return self._intake.problem if isinstance(self._intake, Poller) else None

    def _health(self) -> dict[str, bool]:
        return {loop.name: loop.healthy for loop in self._loops}

    def _problems(self) -> dict[str, str | None]:
        return {"telegram": self._polling_problem() or self._backlog.problem, "clock": self._steps.problem}


async def _identify(wire: Wire) -> User:
    try:
        me = await wire.insist(GetMe())
    except CallFailed as error:
        if error.failure is Failure.UNAUTHORIZED:
            raise SetupError(TOKEN_REFUSED) from None
        raise SetupError(why_unreachable(error)) from None
    # aiogram asks for this when it meets `/command@bot`, which must not happen inside a transaction.
    wire.bot._me = me
    return me
