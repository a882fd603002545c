"""Notices from a group's commands and taps that its month has turned."""

from datetime import datetime

from bot.services.season import turning
from bot.telegram.exchange import Exchange


class MonthWatch:
    def __init__(self) -> None:
        self._month_ends: dict[int, datetime] = {}

    async def note(self, ex: Exchange, *, is_move: bool) -> None:
        """A move goes by the end of the month that this copy remembers, and so costs no query."""
        origin, work = ex.origin, ex.work
        if origin.private or (is_move and work.now < self._month_ends.get(origin.chat, work.now)):
            return
        if ends_at := await turning.notice_activity(work, origin.chat, origin.thread):
            work.after_commit(lambda: self._month_ends.update({origin.chat: ends_at}))
