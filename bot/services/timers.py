"""Takes the steps that fall due at tables: computers' moves, reminders, time-outs and endings."""

import contextlib
from collections.abc import Sequence
from datetime import datetime

from bot.computer import Level
from bot.computer.thinker import Thinker
from bot.match import game, schedule
from bot.rules import Deal, seat_view
from bot.services import tables
from bot.services.work import Workshop
from bot.storage import queues
from bot.storage.models import MatchRow
from bot.views.refusals import Refused
from bot.views.table import Author


class Timers:
    def __init__(self, workshop: Workshop, thinker: Thinker) -> None:
        self._workshop, self._thinker = workshop, thinker

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        async with self._workshop.autocommit() as work:
            return await queues.due_times(work, MatchRow.due_at, until)

    async def claim(self, most: int) -> Sequence[int]:
        async with self._workshop.autocommit() as work:
            return await queues.claim_tables(work, work.now, work.now + work.timing.lease, most)

    async def run(self, job: int) -> None:
        with contextlib.suppress(Refused):  # The table has ended meanwhile.
            if search := await self._advance(job):
                await self._search(job, *search)

    async def _advance(self, match_id: int) -> tuple[Deal, int] | None:
        async with self._workshop.begin() as work:
            async with tables.editing(work, match_id) as table:
                seat = schedule.advance(table, work.now, work.timing.pause)
                table.search_until = work.now + work.timing.lease
            await work.commit()
        return None if seat is None or table.deal is None else (table.deal, seat)

    async def _search(self, match_id: int, position: Deal, seat: int) -> None:
        move = await self._thinker.choose(seat_view(position, seat), Level.STRONG)
        async with self._workshop.begin() as work:
            async with tables.editing(work, match_id) as table:
                # Its owner may have taken the seat back, or another copy may have been quicker.
                if (
                    table.deal == position
                    and schedule.awaited_search(table, work.now, work.timing.pause) == seat
                ):
                    game.make_move(table, move, Author.COMPUTER, work.now)
            await work.commit()
