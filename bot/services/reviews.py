from collections.abc import Sequence
from datetime import datetime

from bot.computer.thinker import Thinker
from bot.services.work import Workshop


class Reviews:
    def __init__(self, workshop: Workshop, thinker: Thinker) -> None:
        self._workshop, self._thinker = workshop, thinker

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        return []

    async def claim(self, most: int) -> Sequence[int]:
        return []

    async def run(self, job: int) -> None:
        pass
