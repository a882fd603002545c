"""`/healthz`, `/readyz` and `/metrics`. None shows a name or a card."""

import asyncio
from collections.abc import Callable, Mapping

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.services.work import Workshop
from bot.storage import inbox, queues, table_reading
from bot.storage.database import is_outage
from bot.storage.models import ChatRow, MatchRow

_DATABASE_SECONDS = 3


class Monitoring:
    def __init__(
        self,
        workshop: Workshop,
        parts: Callable[[], Mapping[str, bool]],
        problems: Callable[[], Mapping[str, str | None]] = dict,
    ) -> None:
        """`parts` are this copy's own, and `problems` are with what lies around it."""
        self._workshop, self._parts, self._problems = workshop, parts, problems

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/readyz", self._readiness),
            web.get("/metrics", self._metrics),
        ]

    async def _health(self, _: web.Request) -> web.Response:
        return await self._report(self._problems())

    async def _readiness(self, _: web.Request) -> web.Response:
        """For a proxy. One that went by `/healthz` would keep out the update that ends a webhook's fault."""
        return await self._report({})

    async def _report(self, problems: Mapping[str, str | None]) -> web.Response:
        parts = {"database": await self._count(), **self._parts()}
        parts |= {name: reason is None for name, reason in problems.items()}
        body = {"ok": all(parts.values()), **{name: "ok" if ok else "failing" for name, ok in parts.items()}}
        if reasons := [reason for reason in problems.values() if reason is not None]:
            body["reason"] = " ".join(reasons)
        return web.json_response(body, status=200 if body["ok"] else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        await self._count()
        body = generate_latest(self._workshop.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _count(self) -> bool:
        """Refreshes the gauges, and returns whether the database answered."""
        metrics = self._workshop.metrics
        try:
            async with asyncio.timeout(_DATABASE_SECONDS), self._workshop.autocommit() as work:
                metrics.live_tables.set(await table_reading.count_live(work))
                metrics.queue_depth.labels("inbox").set(await inbox.count_unhandled(work))
                for queue, column in (("delivery", ChatRow.due_at), ("timers", MatchRow.due_at)):
                    metrics.queue_depth.labels(queue).set(await queues.count_due(work, column, work.now))
        except Exception as error:
            if not (isinstance(error, TimeoutError) or is_outage(error)):
                raise
            return False
        return True
