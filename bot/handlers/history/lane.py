"""A bound on slow work that people can ask for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.telegram.exchange import Exchange


class Lane:
    """One job at a time, and a short queue. Neither a job nor its wait holds a database connection."""

    def __init__(self, most_waiting: int) -> None:
        self._room = most_waiting + 1
        self._running = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, ex: Exchange) -> AsyncIterator[bool]:
        """Yields False, having told the asker, when the queue is full. Commits what the update did so far."""
        if self._room == 0:
            await ex.tell((await ex.words()).plain("history-busy"), alert=True)
            yield False
            return
        self._room -= 1
        try:
            await ex.work.commit()
            async with self._running:
                yield True
        finally:
            self._room += 1
