"""One table as this copy last knew it, and those who have it open here."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from bot.match.table import Table
from bot.screens.app.view import Stage
from bot.services import scenes
from bot.services.scenes import Scene
from bot.services.work import Workshop
from bot.views.app import TurnedAway
from bot.web.tasks import Tasks

if TYPE_CHECKING:
    from bot.web.visitor import Visitor


class Room:
    def __init__(
        self, scene: Scene, workshop: Workshop, tasks: Tasks, on_change: Callable[["Room"], Awaitable[None]]
    ) -> None:
        self.id = scene.table.id
        self.visitors: list[Visitor] = []
        self._workshop, self._tasks, self._on_change = workshop, tasks, on_change
        self._saved: Table | None = None
        self._must_load = False
        self._catching_up: asyncio.Task[None] | None = None
        self._set(scene)

    @property
    def is_behind(self) -> bool:
        return self._must_load or self._saved is not None

    def stage(self, language: str) -> Stage:
        if language not in self._stages:
            self._stages[language] = Stage(self.shared, language)
        return self._stages[language]

    def changed(self, table: Table | None = None) -> None:
        """With the table as it was saved, or else it is loaded."""
        if table is None:
            self._must_load = True
        elif self._saved is None or table.version > self._saved.version:
            self._saved = table
        if self._catching_up is None or self._catching_up.done():
            self._catching_up = self._tasks.start(self._catch_up())

    async def caught_up(self) -> None:
        """Returns once every change so far has been sent, or has failed to load."""
        if self._catching_up is not None and not self._catching_up.done():
            await asyncio.wait([self._catching_up])

    async def _catch_up(self) -> None:
        while self.is_behind:
            table = None if self._must_load else self._saved
            self._saved, self._must_load = None, False
            try:
                async with self._workshop.autocommit() as work:
                    scene = await scenes.load(work, self.id, table, self.scene)
            except TurnedAway as turned:
                for visitor in self.visitors:
                    self._tasks.start(visitor.line.turn_away(turned.farewell, visitor.reader.language))
                return
            except Exception:
                self._must_load = True
                raise
            if scene.table.version >= self.scene.table.version:
                self._set(scene)
                await self._on_change(self)

    def _set(self, scene: Scene) -> None:
        self.scene, self.shared = scene, scene.view(self._workshop.clock.now())
        self._stages: dict[str, Stage] = {}
