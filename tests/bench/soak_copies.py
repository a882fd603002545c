"""The soak's copies of the bot, and the proxy that stands before them when they use a webhook."""

import asyncio
import contextlib
import itertools

import aiohttp
from aiohttp import web

from tests.support.crowd import together

_PATH, _SECRET_HEADER = "/hook", "X-Telegram-Bot-Api-Secret-Token"


class Proxy:
    """Hands each update to the copies in turn, and answers 502 if none takes it."""

    def __init__(self, session):
        self.url = None
        self.ports = {}
        """Of the copies that serve, by their number."""
        self._session, self._turns = session, itertools.count()
        self._mended, self._hangs = None, False

    @contextlib.contextmanager
    def broken(self, *, hangs):
        """It answers 502: at once, or if it `hangs`, only when it is mended."""
        self._mended, self._hangs = asyncio.Event(), hangs
        try:
            yield
        finally:
            self._mended.set()
            self._mended = None

    async def forward(self, request):
        body, ports = await request.read(), list(self.ports.values())
        if self._mended:
            if self._hangs:
                await self._mended.wait()
            raise web.HTTPBadGateway
        headers = {name: request.headers[name] for name in (_SECRET_HEADER, "Content-Type")}
        first = next(self._turns) % (len(ports) or 1)
        for port in ports[first:] + ports[:first]:
            url = f"http://127.0.0.1:{port}{_PATH}"
            with contextlib.suppress(aiohttp.ClientError):
                async with self._session.post(url, data=body, headers=headers) as reply:
                    return web.Response(status=reply.status)
        raise web.HTTPBadGateway


@contextlib.asynccontextmanager
async def open_proxy():
    async with aiohttp.ClientSession() as session:
        proxy, app = Proxy(session), web.Application()
        app.router.add_post(_PATH, proxy.forward)
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.2)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            proxy.url = f"http://127.0.0.1:{runner.addresses[0][1]}{_PATH}"
            yield proxy
        finally:
            await runner.cleanup()


class Copies:
    """Each has a number, which its successor takes over."""

    def __init__(self, host, proxy, count):
        self._host, self.proxy, self.numbers = host, proxy, range(count)
        self.by_webhook = False
        """How those that start from now on get their updates."""
        self._running = {}

    async def start(self):
        """Those that are not running."""
        await together(self._start(number) for number in self.numbers if number not in self._running)

    async def kill(self, numbers):
        for copy in self._running.values():
            assert copy.exit_code is None, f"the bot ended by itself: {copy.stderr}"
        for number in numbers:
            self.proxy.ports.pop(number, None)
        await together([self._running.pop(number).kill() for number in numbers])

    async def kill_one_that_starts(self, after):
        starting = await self._host.launch("run", **self._settings())
        await asyncio.sleep(after)
        await starting.kill()

    def signal(self, number):
        for copy in self._running.values():
            copy.signal(number)

    async def _start(self, number):
        self._running[number] = copy = await self._host.start(**self._settings())
        if self.by_webhook:
            self.proxy.ports[number] = copy.port

    def _settings(self):
        webhook = {"WEBHOOK_URL": self.proxy.url, "WEBHOOK_SECRET": "hook-secret", "PORT": 0}
        return webhook if self.by_webhook else {}
