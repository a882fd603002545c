"""Telegram's one overall limit: about 30 new messages a second to private chats, from all copies together."""

from datetime import datetime, timedelta

from bot.clock import Countdown
from bot.services.work import Workshop
from bot.storage import broadcasts
from bot.telegram.failures import CallFailed, Failure

_WINDOW = timedelta(seconds=0.2)
"""For five messages. A short window, and 25 a second, let a call be 0.2 s late and still not bunch up."""
_MOST_THAT_TELEGRAM_TAKES = 60
"""Calls a minute in one chat. A higher budget is for another server, and the pace grows with it."""
_NEGLIGIBLE = timedelta(milliseconds=10)


class Postponed(CallFailed):
    """Our own refusal. The call was not made, so it spends no budget."""

    def __init__(self) -> None:
        super().__init__(BlockingIOError())
        self.failure, self.may_have_worked = Failure.FLOOD, False


class Broadcasts:
    def __init__(self, workshop: Workshop, private_calls_per_minute: int) -> None:
        self._workshop, self._clock = workshop, workshop.clock
        self._window = _WINDOW / max(1, private_calls_per_minute / _MOST_THAT_TELEGRAM_TAKES)
        self._end_of_line = Countdown(self._clock)

    async def take_turn(self) -> None:
        if self._window < _NEGLIGIBLE:
            return
        # A turn that a stall has made late would bunch up with the next ones. Only once, for a slow database.
        if await self._take_one() > self._window / 2:
            await self._take_one()

    async def _take_one(self) -> timedelta:
        """Returns how long ago the turn began."""
        async with self._workshop.autocommit() as work:
            await work.connection()  # The time is read after any wait for one.
            if not await broadcasts.take_turn(work, began := self._clock.now(), self._window):
                raise Postponed
        return self._clock.now() - began

    def next_try(self, *, is_playing: bool) -> datetime:
        """Chats come back one after another, rather than all at each opening. A table does not queue."""
        now = self._clock.now()
        if is_playing:
            return now + self._window / 2
        wait = max(self._end_of_line.end - now + self._window / broadcasts.AT_ONCE, self._window)
        self._end_of_line = Countdown(self._clock, wait)
        return now + wait
