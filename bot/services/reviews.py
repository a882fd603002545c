"""The review of a player's match: asked for by a tap, computed once in the background, and then stored."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.computer.thinker import Thinker
from bot.match import views
from bot.match.table import Table
from bot.match.timing import NOTICE_LIFE
from bot.rules import Deal, seat_view
from bot.services.history import browsing, counting, replays
from bot.services.work import Duty, Work, Workshop
from bot.storage import notices, queues, records
from bot.storage.history import endings, entries, reviews
from bot.storage.history.review_json import columns_of, review_from
from bot.storage.history.reviews import Job, Stored, Watcher
from bot.storage.models import ReviewRow
from bot.storage.notices import Notice, NoticeKind
from bot.views.coach import Comment, Review, Summary, Written
from bot.views.history import Lesson, ReviewState, ReviewView, WholeReview
from bot.views.people import Player
from bot.views.table import TableView

MOST_MISTAKES = 5
MOST_WAITING = 3
"""For one person, so that nobody can fill the queue."""
MOST_ATTEMPTS = 3
LEASE = timedelta(minutes=1)
"""Renewed while the search runs. A review whose process has died is taken up again when it runs out."""


async def look(
    work: Work, player: Player, match_id: int, place: int, watcher: Watcher | None = None
) -> ReviewView:
    """One of the review's pages. Queues the review if nobody has yet, and `watcher` is told of its end."""
    return await _page(work, *await _ask_for(work, player, match_id, watcher), place)


async def whole(work: Work, player: Player, match_id: int) -> WholeReview:
    """All that `look` shows a page at a time."""
    table, state, review = await _ask_for(work, player, match_id, None)
    lessons = [await _lesson(work, table, review, comment) for comment in _comments(review)]
    return WholeReview(state, review.summary, lessons)


async def outcome(work: Work, player_id: int, match_id: int) -> ReviewView:
    """The first page of a review that has ended. It asks for nothing."""
    entry = await entries.find(work, player_id, match_id)
    assert entry is not None
    state, review = _read(await reviews.find(work, entry.id))
    return await _page(work, await browsing.table_of(work, entry), state, review, 0)


async def stop_watching(work: Work, player: Player, match_id: int, chat_id: int, message_id: int) -> None:
    await reviews.unwatch(work, (await browsing.own_entry(work, player, match_id)).id, chat_id, message_id)


async def _ask_for(
    work: Work, player: Player, match_id: int, watcher: Watcher | None
) -> tuple[Table, ReviewState, Review]:
    entry = await browsing.own_entry(work, player, match_id)
    table, stored = await browsing.table_of(work, entry), await reviews.find(work, entry.id)
    state, review = _read(stored)
    if state is ReviewState.GIVEN_UP:
        state = await _queue(work, player, entry.id, has_failed=stored is not None)
    is_under_way = state in (ReviewState.WAITING, ReviewState.FAILED)
    if is_under_way and watcher is not None and not await reviews.watch(work, entry.id, watcher):
        state, review = _read(await reviews.find(work, entry.id))
    return table, state, review


async def _queue(work: Work, player: Player, result_id: int, *, has_failed: bool) -> ReviewState:
    if await reviews.count_waiting(work, player.id) >= MOST_WAITING:
        return ReviewState.QUEUE_FULL
    work.expect(Duty.REVIEWS, work.now)
    if has_failed:
        await reviews.change(work, result_id, due_at=work.now, attempts=0)
        return ReviewState.FAILED
    await reviews.add(work, result_id, work.now)
    return ReviewState.WAITING


def _read(stored: Stored | None) -> tuple[ReviewState, Review]:
    if stored is not None and stored.mistakes is not None:
        return ReviewState.READY, review_from(stored.mistakes, stored.summary)
    return ReviewState.WAITING if stored and stored.due_at else ReviewState.GIVEN_UP, Review(None, ())


def _comments(review: Review) -> list[Comment]:
    return [*review.mistakes, *filter(None, [review.best])]


async def _page(work: Work, table: Table, state: ReviewState, review: Review, place: int) -> ReviewView:
    has_opening = review.summary is not None or not review.mistakes
    pages = [*([None] if has_opening else []), *_comments(review)]
    place = place if 0 <= place < len(pages) else 0
    best = review.best and (await _lesson(work, table, review, review.best))[0]
    comment = pages[place]
    lesson, then = await _lesson(work, table, review, comment) if comment else (None, None)
    shown = then or views.table_view(table, work.now)
    return ReviewView(shown, state, place, len(pages), lesson, review.summary, best)


async def _lesson(work: Work, table: Table, review: Review, comment: Comment) -> tuple[Lesson, TableView]:
    replay = await replays.of_deal(work, table, comment.deal)
    ended, is_praise = replay.deal, comment is review.best
    advised, passed_over, points, noise, written, explanations = comment.comparison
    start = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
    position = seat_view(start.apply_all(ended.moves[: comment.move - 1]), advised.seat)
    moves = (advised, passed_over) if is_praise else (passed_over, advised)
    lesson = Lesson(
        comment.deal, position, *moves, points, noise, comment.move, written, explanations, is_praise
    )
    return lesson, replay.table_after(comment.move)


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
            return await self._end(job)
        grading = asyncio.create_task(self._grade(job))
        try:
            while not (await asyncio.wait([grading], timeout=LEASE.total_seconds() / 3))[0]:
                await self._change(job, due_at=self._workshop.clock.now() + LEASE)
        finally:
            grading.cancel()
        return await self._end(job, **columns_of(grading.result()))

    async def _grade(self, job: Job) -> Review:
        """Leaves out what a computer, a time-out or another person played from the same seat."""
        async with self._workshop.autocommit() as work:
            (record,) = await records.finished(work, [job.match_id])
            match = (await endings.load(work, [job.match_id]))[job.match_id]
        place = [person.player_id for person in match.people].index(job.player_id)
        own = {
            (number, move)
            for number, deal in enumerate(record.deals, 1)
            for move in counting.own_moves(deal, place)
        }
        if not own:
            return Review(Summary(0, 0, Written(0, 0)), ())
        review = await self._thinker.coach(record, job.seat, own)
        return review._replace(mistakes=review.mistakes[:MOST_MISTAKES])

    async def _end(self, job: Job, **columns: object) -> None:
        async with self._workshop.begin() as work:
            watchers = await reviews.end(work, job.result_id, **columns)
            player = (await entries.players_by_id(work, [job.player_id]))[job.player_id]
            is_forgotten = player.telegram_id is None
            for chat_id, message_id, thread_id, details in [] if is_forgotten else watchers:
                notice = Notice(chat_id, thread_id, NoticeKind.REVIEW, work.now, work.now + NOTICE_LIFE)
                notice.player_id = player.id
                notice.details = details | {"match": job.match_id, "message_id": message_id}
                await notices.add(work, [notice])
                await work.wake_chats([chat_id])
            await work.commit()

    async def _change(self, job: Job, **changes: object) -> None:
        async with self._workshop.autocommit() as work:
            await reviews.change(work, job.result_id, **changes)
