"""Takes the steps that fall due at tables: computers' moves, reminders, time-outs and endings."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.computer import Level
from bot.computer.thinker import Thinker
from bot.match import game, schedule
from bot.rules import Deal, seat_view
from bot.services import reviving, tables
from bot.services.work import Duty, Workshop
from bot.storage import inbox, queues
from bot.storage.models import MatchRow
from bot.views.refusals import Refusal, Refused
from bot.views.table import Author

_HOLD = timedelta(seconds=1)


class _Unconfirmed(Exception):
    """Leaves the table as it was claimed, until it is known that these people were silent."""

    def __init__(self, telegram_ids: set[int]) -> None:
        self.telegram_ids = telegram_ids


class _Search(NamedTuple):
    position: Deal
    seat: int
    seed: int | None
    """With one, the table would sooner wait than have another move than everyone else got."""


class Timers:
    def __init__(
        self,
        workshop: Workshop,
        thinker: Thinker,
        all_has_arrived: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        self._workshop, self._thinker, self._all_has_arrived = workshop, thinker, all_has_arrived

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        async with self._workshop.autocommit() as work:
            return await queues.due_times(work, MatchRow.due_at, until)

    async def claim(self, most: int) -> Sequence[int]:
        async with self._workshop.autocommit() as work:
            return await queues.claim_tables(work, work.now, work.now + work.timing.lease, most)

    async def run(self, job: int) -> None:
        try:
            await self._take_steps(job)
        except Refused as refused:  # Usually, the table has ended meanwhile.
            if refused.reason is Refusal.SET_ASIDE:
                await reviving.try_to_revive(self._workshop, job)

    async def _take_steps(self, match_id: int) -> None:
        try:
            search = await self._advance(match_id, confirmed=False)
        except _Unconfirmed as blamed:
            if not await self._were_silent(blamed.telegram_ids):
                await self._hold(match_id)
                return
            search = await self._advance(match_id, confirmed=True)
        if search:
            await self._search(match_id, *search)

    async def _were_silent(self, telegram_ids: set[int]) -> bool:
        """The pulse takes seconds to lapse, and a tap in a turn's last moment counts too."""
        if self._all_has_arrived is not None and not await self._all_has_arrived():
            return False
        async with self._workshop.autocommit() as work:
            return not await inbox.holds_word_from(work, telegram_ids)

    async def _hold(self, match_id: int) -> None:
        async with self._workshop.autocommit() as work:
            await queues.retry_table(work, match_id, work.now + _HOLD)
            work.expect(Duty.TIMERS, work.now + _HOLD)

    async def _advance(self, match_id: int, *, confirmed: bool) -> _Search | None:
        async with self._workshop.begin() as work:
            async with tables.editing(work, match_id) as table:
                seat = schedule.advance(table, work.now, work.timing.pause, may_blame=confirmed)
                blamed = schedule.about_to_be_blamed(table, work.now, work.timing.pause)
                if blamed and not confirmed:
                    raise _Unconfirmed({s.player.telegram_id for s in blamed if s.player.telegram_id})
                table.search_until = work.now + work.timing.lease
            await work.commit()
        if seat is None or table.deal is None:
            return None
        return _Search(table.deal, seat, table.daily.computer_seed if table.daily else None)

    async def _search(self, match_id: int, position: Deal, seat: int, seed: int | None) -> None:
        view, thinker = seat_view(position, seat), self._thinker
        move = await (
            thinker.choose(view, Level.STRONG) if seed is None else thinker.choose_seeded(view, seed)
        )
        if move is None:
            await self._hold(match_id)
            return
        async with self._workshop.begin() as work:
            async with tables.editing(work, match_id) as table:
                # Its owner may have taken the seat back, or another copy may have been quicker.
                if (
                    table.deal == position
                    and schedule.awaited_search(table, work.now, work.timing.pause) == seat
                ):
                    game.make_move(table, move, Author.COMPUTER, work.now)
            await work.commit()
