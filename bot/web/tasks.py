"""The app's work in the background."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot.storage.database import is_outage
from bot.worker import log_failure


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()

    def start(
        self, job: Coroutine[Any, Any, None], among: set[asyncio.Task[None]] | None = None
    ) -> asyncio.Task[None]:
        """It stays in `among` while it runs."""
        task = asyncio.create_task(job)
        if among is not None:
            among.add(task)
            task.add_done_callback(among.discard)
        self.running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        error = None if task.cancelled() else task.exception()
        # The regular chore reports an outage once, rather than each socket for itself.
        if isinstance(error, Exception) and not is_outage(error):
            log_failure("app", error)
