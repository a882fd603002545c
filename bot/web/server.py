"""Wires the app's parts together."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from datetime import timedelta

import structlog
from aiohttp import web

from bot.config import Settings
from bot.services.changes import Herald
from bot.services.work import Workshop
from bot.storage import changes
from bot.storage.database import Database
from bot.telegram.gate import Gate
from bot.web.page import Page
from bot.web.requests import Requests
from bot.web.rooms import Rooms
from bot.web.sockets import Sockets
from bot.web.tasks import Tasks
from bot.worker import Chore

_TEND_EVERY = timedelta(seconds=3)
"""With a ping that may be 2.5 s old, a held seat is renewed with nearly half of its lease to spare."""
_RELISTEN_SECONDS = 1

log = structlog.get_logger()


class MiniApp:
    def __init__(
        self, settings: Settings, workshop: Workshop, database: Database, gate: Gate, requests: Requests
    ) -> None:
        assert settings.app_url is not None
        self._database, self._tasks = database, Tasks()
        self._page = Page(settings.app_url, settings.app_path, settings.telegram_api_url)
        self._rooms = Rooms(workshop, self._tasks)
        self._herald = workshop.herald = Herald(self._rooms)
        self._sockets = Sockets(
            workshop, self._rooms, self._tasks, gate, requests, settings.require_token(), self._page.build
        )
        self._is_deaf = False
        self.chore = Chore("app", self._rooms.tend, workshop.clock, _TEND_EVERY)

    @property
    def busy(self) -> bool:
        return bool(self._tasks.running)

    def install(self, site: web.Application) -> None:
        site.add_routes([*self._page.routes(), web.get(self._page.socket_path, self._sockets.serve)])
        site.on_shutdown.append(lambda _: self._sockets.close_all())
        site.cleanup_ctx.append(self._running)

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        listening = asyncio.create_task(self._listen())
        yield
        listening.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await listening
        await self._tasks.cancel()

    async def _listen(self) -> None:
        while True:
            try:
                await changes.listen(self._database, self._herald.hear, self._listening)
            except Exception as error:
                if not self._is_deaf:
                    log.warning("Other copies' changes will reach the app late for now", reason=repr(error))
                self._is_deaf = True
            await asyncio.sleep(_RELISTEN_SECONDS)

    def _listening(self) -> None:
        self._is_deaf = False
        self._rooms.reload()
