"""Thinking for the bot's tables: a bounded pool of worker processes that no table ever waits for."""

import asyncio
import logging
import math
import os
import time
from collections.abc import Callable, Collection, Coroutine, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from bot.computer import hints, par
from bot.computer.levels import Level, choose, prepare
from bot.computer.review import Mistake, coach_seat, review_seat
from bot.computer.worker import Worker, WorkerLost
from bot.rules import Deal, Move, Record, SeatView
from bot.views.coach import Hint, Review

Result = TypeVar("Result")
logger = logging.getLogger(__name__)

_MOST_WORKERS = 4
_MOVE_NICENESS, _REVIEW_NICENESS = 10, 19
_SHARE = 0.5  # of the time that a move has left, so that those who queue behind it get some too
_TOO_LATE = 0.02  # seconds in which a search would not get started
_SEEDED_PATIENCE = 4.0  # seconds more for a search that cannot be cut short
_STUDY_PATIENCE = 1.0  # and for a hint's reasons
_STUCK = 30.0  # seconds after which a worker is given up
_RETRY = 30.0  # seconds before another worker is started, when one could not get ready


class _Request(NamedTuple):
    call: Callable[[float], Callable[[], object]]
    """Given the seconds that there are for it, what the worker is to run."""
    deadline: float
    answer: "asyncio.Future[Any]"
    """None when no search was made in time."""


class Thinker:
    """Starts nothing until `warm_up` or the first strong move. Use it from one event loop.

    `seconds` is the longest that a move may take, queueing included. `on_search` is told how long each
    search took. By default there is a worker for each processor but one, and at most four.
    """

    def __init__(
        self,
        *,
        workers: int | None = None,
        seconds: float = 1.0,
        on_search: Callable[[float], None] | None = None,
    ) -> None:
        self._most_workers = workers or max(1, min(_processors() - 1, _MOST_WORKERS))
        self._seconds, self._on_search = seconds, on_search
        self._requests: asyncio.Queue[_Request] = asyncio.Queue()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._background = asyncio.Lock()
        self._ready = self._busy = 0
        self._starting = self._closed = False
        self._retry_at = -math.inf

    @property
    def ready(self) -> bool:
        """Whether `strong` can search yet. Until then it plays as `normal`."""
        return self._ready > 0

    def warm_up(self) -> None:
        """Starts compiling or loading the search in the background."""
        if not self.ready:
            self._add_worker()

    async def choose(self, view: SeatView, level: Level) -> Move:
        """The more tables wait, the less each thinks. Whatever goes wrong, `normal` answers in time."""
        if level != Level.STRONG or len(view.legal) <= 1:
            return choose(view, level)
        return await self._search(view, None, self._seconds) or choose(view, Level.NORMAL)

    async def choose_seeded(self, view: SeatView, seed: int) -> Move | None:
        """`strong`'s move after a fixed amount of search. With no worker free there is none: ask again."""
        return await self._search(view, seed, self._seconds + _SEEDED_PATIENCE)

    async def explain(self, view: SeatView, move: Move) -> Hint:
        """While no worker is free, only what the position shows at a glance."""
        is_worth_a_search = self.ready and len(view.legal) > 1
        study = partial(hints.studied, view, move)
        hint = (
            await self._ask(lambda _: study, self._seconds + _STUDY_PATIENCE) if is_worth_a_search else None
        )
        return hint or hints.at_a_glance(view, move)

    async def coach(
        self, record: Record, seat: int, only: Collection[tuple[int, int]] | None = None
    ) -> Review:
        """`coach_seat`. It runs and fails as `review` does."""
        (found,) = await self._in_background([partial(coach_seat, record, seat, only=only)])
        return found

    async def review(self, record: Record, seat: int, *, limit: int | None = 5) -> list[Mistake]:
        """`review_seat`, one at a time, in a process of its own that gives way to moves.

        Raises `WorkerLost` if that process dies, or the thinker is closed first.
        """
        (found,) = await self._in_background([partial(review_seat, record, seat, limit=limit)])
        return found

    async def play_through(
        self, deals: Sequence[Deal], seat: int, others: Level, seed: int
    ) -> list[tuple[Move, ...]]:
        """`par.play_through` for each deal. It takes its turn with the reviews, and fails as they do."""
        return await self._in_background([partial(par.play_through, d, seat, others, seed) for d in deals])

    async def close(self) -> None:
        """Kills the workers. Moves that were waiting are answered by `normal`."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _search(self, view: SeatView, seed: int | None, patience: float) -> Move | None:
        def search(seconds: float) -> Callable[[], Move]:
            return partial(choose, view, Level.STRONG, seed=seed, seconds=seconds)

        return await self._ask(search, patience)

    async def _ask(self, call: Callable[[float], Callable[[], Result]], patience: float) -> Result | None:
        if self._busy + self._requests.qsize() >= self._ready:
            self._add_worker()
        if not self.ready:
            return None
        answer: asyncio.Future[Result | None] = asyncio.get_running_loop().create_future()
        self._requests.put_nowait(_Request(call, time.monotonic() + self._seconds, answer))
        try:
            return await asyncio.wait_for(answer, patience)
        except TimeoutError:
            return None

    async def _in_background(self, calls: Sequence[Callable[[], Result]]) -> list[Result]:
        if self._closed:
            raise WorkerLost("the thinker is closed")
        task = self._spawn(self._call_in_turn(calls))
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        if task.cancelled():
            raise WorkerLost("the thinker is closed")
        return task.result()

    def _spawn(self, work: Coroutine[Any, Any, Result]) -> "asyncio.Task[Result]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _add_worker(self) -> None:
        # One at a time, so that only the first compiles.
        wanted = self._ready < self._most_workers and not self._starting and not self._closed
        if wanted and time.monotonic() >= self._retry_at:
            self._starting = True
            self._spawn(self._run_worker())

    async def _run_worker(self) -> None:
        worker, ready = None, False
        try:
            worker = await Worker.start(_MOVE_NICENESS)
            await worker.call(prepare)
            ready, self._starting = True, False
            self._ready += 1
            while True:
                await self._answer(worker, await self._requests.get())
        except Exception:
            logger.exception("a search worker failed; strong plays as normal while there is none")
        finally:
            if ready:
                self._ready -= 1
            else:
                self._starting, self._retry_at = False, time.monotonic() + _RETRY
            while not self.ready and not self._requests.empty():
                _give_up(self._requests.get_nowait())
            if worker is not None:
                await worker.stop()

    async def _answer(self, worker: Worker, request: _Request) -> None:
        start = time.monotonic()
        self._busy += 1
        try:
            if request.answer.done() or request.deadline - start < _TOO_LATE:
                return
            seconds = _SHARE * (request.deadline - start) / (1 + self._requests.qsize() / self._ready)
            async with asyncio.timeout(seconds + _STUCK):
                found = await worker.call(request.call(seconds))
            if not request.answer.done():
                request.answer.set_result(found)
            if self._on_search:
                self._on_search(time.monotonic() - start)
        finally:
            self._busy -= 1
            _give_up(request)

    async def _call_in_turn(self, calls: Sequence[Callable[[], Result]]) -> list[Result]:
        async with self._background:
            worker = await Worker.start(_REVIEW_NICENESS)
            try:
                return [await worker.call(call) for call in calls]
            finally:
                await worker.stop()


def _give_up(request: _Request) -> None:
    if not request.answer.done():
        request.answer.set_result(None)


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
