"""The review of a player's match: asked for by a tap, computed once in the background, and then stored."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.computer import Mistake
from bot.computer.thinker import Thinker
from bot.match import views
from bot.match.table import Table
from bot.rules import Deal, Move, seat_view
from bot.services.history import browsing, counting, replays
from bot.services.work import Duty, Work, Workshop
from bot.storage import queues, records
from bot.storage.history import endings, reviews
from bot.storage.history.reviews import Job
from bot.storage.models import ReviewRow
from bot.storage.models.base import Json
from bot.views.history import Lesson, ReviewState, ReviewView
from bot.views.people import Player

MOST_MISTAKES = 5
MOST_WAITING = 3
"""For one person, so that nobody can fill the queue."""
MOST_ATTEMPTS = 3
LEASE = timedelta(minutes=1)
"""Renewed while the search runs. A review whose process has died is taken up again when it runs out."""


async def look(work: Work, player: Player, match_id: int, place: int) -> ReviewView:
    """One of the review's findings. Queues the review if nobody has yet."""
    table, state, found = await _ask_for(work, player, match_id)
    place = place if 0 <= place < len(found) else 0
    if not found:
        return ReviewView(views.table_view(table, work.now), state)
    replay = await replays.of_deal(work, table, found[place]["deal"])
    lesson = _lesson(replay.deal, found[place])
    return ReviewView(replay.table_after(lesson.move_number), state, place, len(found), lesson)


async def lessons(work: Work, player: Player, match_id: int) -> tuple[ReviewState, list[Lesson]]:
    """All that `look` shows one at a time."""
    table, state, found = await _ask_for(work, player, match_id)
    return state, [_lesson((await replays.of_deal(work, table, one["deal"])).deal, one) for one in found]


async def _ask_for(work: Work, player: Player, match_id: int) -> tuple[Table, ReviewState, list[Json]]:
    entry = await browsing.own_entry(work, player, match_id)
    table, stored = await browsing.table_of(work, entry), await reviews.find(work, entry.id)
    if stored is not None and stored.mistakes is not None:
        return table, ReviewState.READY, stored.mistakes
    if stored is not None and stored.due_at is not None:
        return table, ReviewState.WAITING, []
    if await reviews.count_waiting(work, player.id) >= MOST_WAITING:
        return table, ReviewState.QUEUE_FULL, []
    work.expect(Duty.REVIEWS, work.now)
    if stored is None:
        await reviews.add(work, entry.id, work.now)
        return table, ReviewState.WAITING, []
    await reviews.change(work, entry.id, due_at=work.now, attempts=0)
    return table, ReviewState.FAILED, []


class Reviews:
    def __init__(self, workshop: Workshop, thinker: Thinker) -> None:
        self._workshop, self._thinker = workshop, thinker

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        async with self._workshop.autocommit() as work:
            return await queues.due_times(work, ReviewRow.due_at, until)

    async def claim(self, most: int) -> Sequence[Job]:
        async with self._workshop.autocommit() as work:
            return await reviews.claim(work, work.now, work.now + LEASE, most)

    async def run(self, job: Job) -> None:
        if job.attempts > MOST_ATTEMPTS:
            return await self._change(job, due_at=None)
        grading = asyncio.create_task(self._grade(job))
        try:
            while not (await asyncio.wait([grading], timeout=LEASE.total_seconds() / 3))[0]:
                await self._change(job, due_at=self._workshop.clock.now() + LEASE)
        finally:
            grading.cancel()
        stored = [m._asdict() | {"played": str(m.played), "better": str(m.better)} for m in grading.result()]
        return await self._change(job, due_at=None, mistakes=stored)

    async def _grade(self, job: Job) -> list[Mistake]:
        """Leaves out what a computer, a time-out or another person played from the same seat."""
        async with self._workshop.autocommit() as work:
            (record,) = await records.finished(work, [job.match_id])
            match = (await endings.load(work, [job.match_id]))[job.match_id]
        place = [person.player_id for person in match.people].index(job.player_id)
        own = [counting.own_moves(deal, place) for deal in record.deals]
        found = await self._thinker.review(record, job.seat, limit=None) if any(own) else []
        return [mistake for mistake in found if mistake.move in own[mistake.deal - 1]][:MOST_MISTAKES]

    async def _change(self, job: Job, **changes: object) -> None:
        async with self._workshop.autocommit() as work:
            await reviews.change(work, job.result_id, **changes)


def _lesson(ended: Deal, mistake: Json) -> Lesson:
    start = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
    played, better = Move.parse(mistake["played"]), Move.parse(mistake["better"])
    position = seat_view(start.apply_all(ended.moves[: mistake["move"] - 1]), played.seat)
    return Lesson(
        mistake["deal"], position, played, better, mistake["points"], mistake["noise"], mistake["move"]
    )
