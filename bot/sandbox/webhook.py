"""Delivery of updates to a webhook. It connects to loopback addresses only."""

import asyncio
import contextlib
import ipaddress
from collections import deque
from collections.abc import Awaitable, Callable
from datetime import datetime
from urllib.parse import urlsplit

import aiohttp

from bot.sandbox.errors import conflict
from bot.sandbox.updates import Pending, UpdateQueue
from bot.sandbox.wire import Json, present

_FIRST_RETRY_SECONDS = 0.05
_LONGEST_RETRY_SECONDS = 2.0


def is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Webhook:
    def __init__(self, queue: UpdateQueue, now: Callable[[], datetime]) -> None:
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        # Addresses that take the deliveries in turn, as a proxy before several replicas would.
        self.targets: list[str] = []
        self.on_reply: Callable[[Json], Awaitable[object]] | None = None
        self._queue = queue
        self._now = now
        self._last_error: Json = {}
        self._attempts = 0
        self._lanes: dict[str, deque[Pending]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._connections = asyncio.Semaphore(self.max_connections)
        self._session: aiohttp.ClientSession | None = None

    def register(self, url: str, secret: str, max_connections: int) -> None:
        self.remove()
        self.url, self.secret, self.max_connections = url, secret, max_connections
        self._connections = asyncio.Semaphore(max_connections)
        self._queue.end_poll(conflict("terminated by setWebhook request"))
        self._queue.on_queued = self._accept
        for entry in self._queue.waiting():
            self._accept(entry)

    def remove(self) -> None:
        self.url, self._last_error, self._lanes = "", {}, {}
        self._queue.on_queued = None
        for task in self._tasks:
            task.cancel()

    async def close(self) -> None:
        self.remove()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def info(self) -> Json:
        return present(
            url=self.url,
            has_custom_certificate=False,
            pending_update_count=len(self._queue.waiting()),
            max_connections=self.max_connections if self.url else None,
            allowed_updates=self._queue.allowed or None,
            **self._last_error,
        )

    def _accept(self, entry: Pending) -> None:
        if entry.lane not in self._lanes:
            self._lanes[entry.lane] = deque()
            task = asyncio.create_task(self._drain(entry.lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[entry.lane].append(entry)

    async def _drain(self, lane: str) -> None:
        entries = self._lanes[lane]
        while entries:
            entry, pause = entries.popleft(), _FIRST_RETRY_SECONDS
            while self._queue.holds(entry):
                async with self._connections:
                    failure = await self._post(entry.update)
                if failure is None:
                    self._queue.confirm(entry)
                    break
                date = int(self._now().timestamp())
                self._last_error = {"last_error_date": date, "last_error_message": failure}
                await asyncio.sleep(pause)
                pause = min(pause * 2, _LONGEST_RETRY_SECONDS)
        del self._lanes[lane]

    async def _post(self, update: Json) -> str | None:
        """Deliver one update. Returns what went wrong, if anything did."""
        url = self.targets[self._attempts % len(self.targets)] if self.targets else self.url
        self._attempts += 1
        if not is_loopback(url):
            return "The sandbox delivers to loopback addresses only"
        self._session = self._session or aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60))
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            async with self._session.post(url, json=update, headers=headers, allow_redirects=False) as reply:
                await reply.read()
                if not 200 <= reply.status < 300:
                    return f"Wrong response from the webhook: {reply.status} {reply.reason}"
                with contextlib.suppress(aiohttp.ContentTypeError, ValueError):
                    call = await reply.json()
                    if isinstance(call, dict) and "method" in call and self.on_reply:
                        await self.on_reply(call)
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection refused"
        return None
