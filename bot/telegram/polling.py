"""Long polling. Of several copies, the one that holds a lock in Postgres polls, and the rest stand by."""

import asyncio
import contextlib
import json
from datetime import timedelta

import aiohttp
import structlog
from aiogram import methods

from bot.clock import Clock, Countdown, SystemClock
from bot.errors import SetupError
from bot.storage.database import Database, is_outage
from bot.storage.leadership import leadership
from bot.telegram.failures import CallFailed, proxy_fault
from bot.telegram.inbox import Inbox, RawUpdate, is_update
from bot.telegram.origin import ALLOWED_UPDATES
from bot.telegram.wire import Wire

TOKEN_REFUSED = "Telegram refused BOT_TOKEN. Get the current one from @BotFather (/mybots), and start again."
WEBHOOK_IN_THE_WAY = (
    "A webhook is set, so this copy cannot poll. Give every copy the same WEBHOOK_URL, or none."
)
_RIVAL = "Another program is polling with this BOT_TOKEN. Stop it, or give both the same DATABASE_URL."
_RIVAL_GONE_AFTER = timedelta(seconds=30)
"""Two pollers take turns, so a poll that succeeds does not show that the other has stopped taking taps."""
_POLL_SECONDS = 10
"""Also the longest that a dead connection can pass for silence."""
_RETRY_SECONDS = (0.2, 1, 2, 5)
_STORE_AGAIN_SECONDS = 0.5

log = structlog.get_logger()


class _PollFailed(Exception):
    pass


class Poller:
    def __init__(self, wire: Wire, inbox: Inbox, database: Database, clock: Clock | None = None) -> None:
        self._wire, self._inbox, self._database = wire, inbox, database
        self._clock = clock or SystemClock()
        self.leads = False
        self._is_held_up = False
        """By the database, so that it is not fetching anything."""
        self._failure: str | None = None
        self._rival = Countdown(self._clock)
        self._webhook_removed = False

    @property
    def problem(self) -> str | None:
        return self._failure or (None if self._rival.is_over else _RIVAL)

    @property
    def receives(self) -> bool:
        return self.leads and self.problem is None and not self._is_held_up

    async def run(self) -> None:
        """Runs until it is cancelled. Raises `SetupError` when the token is refused."""
        while True:
            try:
                async with leadership(self._database):
                    self.leads = True
                    await self._poll()
            except SetupError:
                raise
            except Exception as error:
                self._inbox.troubles.failed("polling", error)
                await asyncio.sleep(1)
            finally:
                self.leads, self._failure = False, None

    async def _poll(self) -> None:
        offset, failures = None, 0
        while True:
            try:
                await self._remove_webhook()
                updates = await self._fetch(offset, _POLL_SECONDS if self._failure is None else 0)
            except _PollFailed as error:
                if self._inbox.troubles.is_news(str(error)) and str(error) != self.problem:
                    log.error(str(error))
                self._failure = str(error)
                if self._failure == _RIVAL:
                    self._rival = Countdown(self._clock, _RIVAL_GONE_AFTER)
                await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])
                failures += 1
                continue
            self._failure, failures = None, 0
            if updates:
                await self._store(updates)
            self._is_held_up = False
            # An offset is sent once. Ids restart after a quiet week, and an old offset would discard them.
            offset = updates[-1]["update_id"] + 1 if updates else None

    async def _store(self, updates: list[RawUpdate]) -> None:
        """Waits out an outage without giving up the lock, whose connection might never be had again."""
        while True:
            try:
                return await self._inbox.accept(updates)
            except Exception as error:
                if not is_outage(error):
                    raise
                self._inbox.troubles.failed("polling", error)
            self._is_held_up = True
            await asyncio.sleep(_STORE_AGAIN_SECONDS)

    async def _remove_webhook(self) -> None:
        """Only at the start. One that is set later is another copy's doing, and is reported."""
        if not self._webhook_removed:
            with contextlib.suppress(CallFailed):
                self._webhook_removed = await self._wire.call(
                    methods.DeleteWebhook(drop_pending_updates=False)
                )

    async def _fetch(self, offset: int | None, wait: int) -> list[RawUpdate]:
        """Raw JSON, since aiogram would stall on one update that it cannot parse."""
        request = {"timeout": wait, "allowed_updates": ALLOWED_UPDATES} | (
            {} if offset is None else {"offset": offset}
        )
        try:
            limit = aiohttp.ClientTimeout(total=wait + 5)
            status, answer = await self._wire.request("getUpdates", request, limit)
            body = json.loads(answer)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            why = proxy_fault(error) or "Trying again."
            raise _PollFailed(f"Cannot reach Telegram ({type(error).__name__}). {why}") from None
        if status == 401:
            raise SetupError(TOKEN_REFUSED)
        if status != 200:
            raise _PollFailed(_explain(status, str(body.get("description"))))
        return [update for update in body["result"] if is_update(update)]


def _explain(status: int, description: str) -> str:
    if status != 409:
        return f"Telegram answered getUpdates with {status}. Trying again."
    return WEBHOOK_IN_THE_WAY if "webhook" in description else _RIVAL
