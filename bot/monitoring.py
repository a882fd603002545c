"""`/healthz`, `/readyz` and `/metrics`. None shows a name or a card."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.services.work import Work, Workshop
from bot.storage import inbox, lateness, queues, table_reading
from bot.storage.lateness import Lateness
from bot.storage.models import ChatRow, MatchRow
from bot.telegram.outcomes import ANSWERING, SENDING
from bot.troubles import DATABASE, PATIENCE

_DATABASE_SECONDS = 3
_SILENT = "The database does not answer."
_READ_ONLY = "The database is read-only. Free some space, or point DATABASE_URL at the primary server."

log = structlog.get_logger()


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
        late, troubles = await self._look(), self._workshop.troubles
        problems = {SENDING: None, ANSWERING: None, **self._problems(), **troubles.problems}
        # A fault of the database explains any lateness.
        if late is not None and not late.is_read_only and DATABASE not in problems:
            for part, reason in _late_parts(late, has_known_cause=any(problems.values())).items():
                problems[part] = problems.get(part) or reason
                if troubles.is_news(reason):
                    log.warning(reason)
        return self._report(late, problems)

    async def _readiness(self, _: web.Request) -> web.Response:
        """For a proxy. One that went by `/healthz` would keep out the update that ends a webhook's fault."""
        return self._report(await self._look(), {})

    def _report(self, late: Lateness | None, problems: Mapping[str, str | None]) -> web.Response:
        if late is None or late.is_read_only:
            problems = {**problems, DATABASE: _SILENT if late is None else _READ_ONLY}
        parts = {DATABASE: True, **self._parts()}
        parts |= {name: reason is None and parts.get(name, True) for name, reason in problems.items()}
        body = {"ok": all(parts.values()), **{name: "ok" if ok else "failing" for name, ok in parts.items()}}
        if reasons := [reason for reason in problems.values() if reason is not None]:
            body["reason"] = " ".join(reasons)
        return web.json_response(body, status=200 if body["ok"] else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        await self._count()
        body = generate_latest(self._workshop.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _look(self) -> Lateness | None:
        """None if the database does not answer."""
        async with self._asking() as work:
            return await lateness.since(work, work.now - PATIENCE)
        return None

    async def _count(self) -> None:
        metrics = self._workshop.metrics
        async with self._asking() as work:
            metrics.live_tables.set(await table_reading.count_live(work))
            metrics.queue_depth.labels("inbox").set(await inbox.count_unhandled(work))
            for queue, column in (("delivery", ChatRow.due_at), ("timers", MatchRow.due_at)):
                metrics.queue_depth.labels(queue).set(await queues.count_due(work, column, work.now))

    @asynccontextmanager
    async def _asking(self) -> AsyncIterator[Work]:
        """The pages answer whatever has become of the database."""
        try:
            async with asyncio.timeout(_DATABASE_SECONDS), self._workshop.autocommit() as work:
                yield work
        except TimeoutError:
            pass
        except Exception as error:
            self._workshop.troubles.failed("monitoring", error)


def _late_parts(late: Lateness, *, has_known_cause: bool) -> dict[str, str]:
    waited = f"for over {PATIENCE.seconds} s"
    found = {
        "inbox": late.updates and f"Updates have waited {waited} to be handled.",
        "delivery": late.chats and f"Chats have waited {waited} for their messages.",
        "timers": late.tables and f"Tables have waited {waited} for a computer's move or a clock.",
        "telegram": late.pulse and not has_known_cause and f"No copy has kept up with the updates {waited}.",
    }
    return {part: reason for part, reason in found.items() if reason}
