"""Asks Telegram whether it holds updates that it cannot hand over, which a bot has no other sign of."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

import structlog
from aiogram import methods, types

from bot.clock import Countdown
from bot.match.timing import LONG_OUTAGE
from bot.services.work import Workshop
from bot.storage import inbox
from bot.telegram.failures import CallFailed
from bot.telegram.polling import WEBHOOK_IN_THE_WAY
from bot.telegram.wire import Wire

LONGEST_RETRY = timedelta(seconds=125)
"""Telegram waits up to 120 s before it tries an update again, and its sender's later ones wait behind it."""
FORGET_AFTER = 3 * LONG_OUTAGE
"""With nothing to deliver, nothing shows that a fault is over. By then no table counts on its people."""
_ASK_SECONDS = 5

_UNREACHABLE = "Cannot ask Telegram whether updates are getting through. Check the network."
_REMOVED = "The webhook has been removed. Stop whatever polls with this BOT_TOKEN, and restart the bot."
_REPLACED = "The webhook has been set to another address. Give every copy the same WEBHOOK_URL, and restart."
_REFUSED = "Telegram cannot deliver updates to WEBHOOK_URL ({}). Check the proxy."
_STUCK = "Updates are waiting at Telegram, and none is arriving. Check the network, and the proxy if any."

log = structlog.get_logger()


@dataclass(slots=True)
class _Fault:
    reason: str
    retrying: Countdown
    remembered: Countdown
    has_let_through: bool

    def is_over(self, *, waiting: bool) -> bool:
        """An empty queue alone proves nothing, since Telegram drops a tap after 150 s."""
        if self.has_let_through:
            return not waiting or self.retrying.is_over
        return not waiting and self.remembered.is_over


class Backlog:
    """Telegram's dates are compared only with each other, and arrivals are read from the shared inbox.

    So neither a wrong clock nor a copy that gets no share of the updates can pass for a fault.
    """

    def __init__(self, workshop: Workshop, wire: Wire, webhook_url: str | None) -> None:
        self._workshop, self._clock, self._wire, self._url = workshop, workshop.clock, wire, webhook_url or ""
        self.problem: str | None = None
        """For the host, once the trouble has outlasted a sweep."""
        self._trouble: str | None = None
        self._report_after: Countdown | None = None
        self._fault: _Fault | None = None
        self._stuck_after: Countdown | None = None
        self._error_date: object = None
        self._arrivals = 0
        self._waiting = False
        self._flows = False
        self._looks = 0
        self._looking = asyncio.Lock()

    @property
    def gets_through(self) -> bool:
        return self._trouble is None

    async def watch(self) -> None:
        """Once a sweep. A poller sees most of its faults by itself, so only a doubt is followed up."""
        if self._url or self._waiting or self._trouble:
            await self._look()

    async def is_clear(self) -> bool:
        """Whether what people have sent by now has arrived, as far as Telegram tells."""
        await self._look()
        return self.gets_through and (not self._waiting or self._flows)

    async def _look(self) -> None:
        """Those who ask during one call share the next."""
        begun = self._looks
        async with self._looking:
            if self._looks > begun:
                return
            self._looks += 1
            self._flows, was_waiting, self._waiting = False, self._waiting, True
            try:
                info = await self._wire.call(methods.GetWebhookInfo(), _ASK_SECONDS)
            except CallFailed:
                self._note(_UNREACHABLE)
                return
            async with self._workshop.autocommit() as work:
                arrivals = await inbox.arrival_mark(work)
            arrived, self._arrivals = arrivals > self._arrivals, arrivals
            self._waiting = info.pending_update_count > 0
            # A busy bot always has some on their way.
            self._flows = was_waiting and arrived
            self._follow_fault(info, arrived=arrived)
            self._note(self._wrong_address(info.url) or (self._fault.reason if self._fault else None))

    def _follow_fault(self, info: types.WebhookInfo, *, arrived: bool) -> None:
        is_new_error = info.last_error_date not in (None, self._error_date)
        self._error_date = info.last_error_date
        if not self._waiting or arrived:
            self._stuck_after = None
        if self._waiting and self._stuck_after is None:
            self._stuck_after = Countdown(self._clock, self._workshop.timing.sweep)

        fault = self._fault
        if self._url and is_new_error and (self._waiting or fault):
            fault = self._new_fault(_REFUSED.format(info.last_error_message), arrived=arrived)
        elif self._stuck_after is not None and self._stuck_after.is_over:
            fault = self._new_fault(fault.reason if fault else _STUCK, arrived=False)
        elif fault is not None:
            # A poller needs no arrival to show that it works again.
            fault.has_let_through |= arrived or not self._url
        self._fault = None if fault is None or fault.is_over(waiting=self._waiting) else fault

    def _new_fault(self, reason: str, *, arrived: bool) -> _Fault:
        return _Fault(
            reason, Countdown(self._clock, LONGEST_RETRY), Countdown(self._clock, FORGET_AFTER), arrived
        )

    def _wrong_address(self, url: str) -> str | None:
        """It is not set again, or two copies with different settings would take it from each other."""
        if url == self._url:
            return None
        if not self._url:
            return WEBHOOK_IN_THE_WAY
        return _REPLACED if url else _REMOVED

    def _note(self, trouble: str | None) -> None:
        self._trouble = trouble
        if trouble is None:
            if self.problem is not None:
                log.info("Updates are getting through again")
            self.problem = self._report_after = None
        elif self._report_after is None:
            self._report_after = Countdown(self._clock, self._workshop.timing.sweep)
        elif self._report_after.is_over and trouble != self.problem:
            self.problem = trouble
            log.error(trouble)
