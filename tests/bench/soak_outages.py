"""What goes wrong around the soak's bot: Telegram's passing faults, and each kind of long outage."""

import asyncio
import contextlib
import signal
from functools import partial

from bot.sandbox import Fault
from bot.sandbox.api.routes import HANDLERS

REPEAT_RATE = 0.1
_FAULT_RATES = {"flood": 0.005, "server_error": 0.005, "bad_gateway": 0.005, "lost_response": 0.005}
_SENDS = HANDLERS.keys() - {"getUpdates", "getWebhookInfo"}
"""With these two answered, the bot hears its players and keeps its pulse, which is the harder case."""
_RETRY_AFTER = 20


class Outages:
    def __init__(self, sandbox, copies, postgres, seed):
        self._sandbox, self._copies, self._postgres = sandbox, copies, postgres
        self.passing = [
            Fault(kind, rate=rate, seed=seed + number, retry_after=1)
            for number, (kind, rate) in enumerate(_FAULT_RATES.items())
        ] + [Fault("server_error", "getUpdates", rate=0.002)]
        sandbox.repeat_updates(REPEAT_RATE, seed)
        self._inject(self.passing)

    @contextlib.asynccontextmanager
    async def copies_down(self):
        await self._copies.kill(self._copies.numbers)
        yield
        await self._copies.start()

    @contextlib.asynccontextmanager
    async def copies_frozen(self):
        """As on a suspended machine. Unlike new ones, these copies wake with their work in hand."""
        self._copies.signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._copies.signal(signal.SIGCONT)

    @contextlib.asynccontextmanager
    async def postgres_down(self):
        await asyncio.to_thread(self._postgres.stop)
        try:
            yield
        finally:
            await asyncio.to_thread(self._postgres.start)

    @contextlib.asynccontextmanager
    async def telegram(self, *, sends=None, intake=None):
        """Each direction fails with that kind of fault, if one is given."""
        faults = [Fault(sends, _SENDS, rate=1, retry_after=_RETRY_AFTER)] if sends else []
        if intake:
            faults.append(Fault(intake, "getUpdates", rate=1))
        if sends and intake:
            faults.append(Fault(sends, "getWebhookInfo", rate=1))
        self._inject(faults)
        with self._copies.proxy.broken(hangs=intake == "hang") if intake else contextlib.nullcontext():
            yield
        self._inject(self.passing)

    def _inject(self, faults):
        self._sandbox.clear_faults()
        for fault in faults:
            self._sandbox.inject(fault)


KINDS = {
    "copies-down": Outages.copies_down,
    "copies-frozen": Outages.copies_frozen,
    "postgres-down": Outages.postgres_down,
    "sends-refused": partial(Outages.telegram, sends="server_error"),
    "sends-flooded": partial(Outages.telegram, sends="flood"),
    "sends-hang": partial(Outages.telegram, sends="hang"),
    "responses-lost": partial(Outages.telegram, sends="lost_response"),
    "intake-refused": partial(Outages.telegram, intake="bad_gateway"),
    "intake-hangs": partial(Outages.telegram, intake="hang"),
    "cut-off": partial(Outages.telegram, sends="bad_gateway", intake="bad_gateway"),
}
"""Each takes the `Outages`, and lasts for as long as it is entered."""
