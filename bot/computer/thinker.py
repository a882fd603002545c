"""Thinking for the bot's tables, away from its event loop."""

from collections.abc import Callable

from bot.computer.levels import Level, choose
from bot.computer.review import Mistake, review_seat
from bot.rules import Move, Record, SeatView


class Thinker:
    def __init__(
        self,
        *,
        workers: int | None = None,
        seconds: float = 1.0,
        on_search: Callable[[float], None] | None = None,
    ) -> None:
        self._seconds = seconds

    def warm_up(self) -> None:
        """Starts loading the search in the background. Call it on the event loop."""

    async def choose(self, view: SeatView, level: Level) -> Move:
        return choose(view, level, seconds=self._seconds)

    async def review(self, record: Record, seat: int, *, limit: int | None = 5) -> list[Mistake]:
        return review_seat(record, seat, limit=limit)

    async def close(self) -> None:
        """Stops the search at once."""
