import asyncio
import contextlib
import sys

import psutil
import pytest

from bot.computer import Level, choose, review_seat
from bot.computer.levels import prepare
from bot.computer.thinker import Thinker
from bot.computer.worker import WorkerLost
from bot.rules import Move, RecordError
from tests.computer.positions import HANDS, mover_view, record_of, written_deal

VIEW = mover_view(written_deal(HANDS, "0 pass,1 trump H"))
RECORD = record_of(written_deal(HANDS, "0 pass,1 pass"))


def workers(parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with contextlib.suppress(psutil.NoSuchProcess):
            found += [child] * ("bot.computer.worker" in child.cmdline())
    return found


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@pytest.fixture
def searches():
    return []


@pytest.fixture
async def thinker(searches):
    prepare()  # so that the workers find the machine code in the cache
    thinker = Thinker(workers=1, seconds=20, on_search=searches.append)
    yield thinker
    await thinker.close()
    assert not workers()


async def test_easy_and_normal_start_no_process(thinker):
    assert await thinker.choose(VIEW, Level.EASY) in VIEW.legal
    assert await thinker.choose(VIEW, Level.NORMAL) == choose(VIEW, Level.NORMAL)
    await asyncio.sleep(0.05)
    assert not workers()


async def test_during_the_first_compile_normal_answers_and_closing_does_not_wait(
    thinker, searches, monkeypatch, tmp_path
):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert await thinker.choose(VIEW, Level.STRONG) == choose(VIEW, Level.NORMAL)
    await until(workers)
    assert await thinker.choose(VIEW, Level.STRONG) == choose(VIEW, Level.NORMAL)
    await thinker.close()
    assert not searches and not workers() and not list(tmp_path.rglob("*solve*"))


async def test_ten_tables_share_one_worker_and_a_killed_worker_is_replaced(thinker, searches):
    view = mover_view(written_deal(HANDS, "0 pass"))
    thinker.warm_up()
    await until(lambda: thinker.ready)
    moves = await asyncio.gather(*(thinker.choose(view, Level.STRONG) for _ in range(10)))
    assert moves == [Move.parse("1 trump H")] * 10 and len(searches) == 10
    (worker,) = workers()
    assert worker.nice() > psutil.Process().nice() or worker.nice() == 19

    worker.kill()
    moves = await asyncio.gather(*(thinker.choose(VIEW, Level.STRONG) for _ in range(2)))
    assert moves == [choose(VIEW, Level.NORMAL)] * 2 and len(searches) == 10
    await thinker.choose(view, Level.STRONG)
    await until(lambda: thinker.ready)
    await thinker.choose(view, Level.STRONG)
    assert len(searches) == 11


async def test_a_frozen_worker_costs_a_table_no_more_than_the_deadline():
    prepare()
    thinker = Thinker(workers=1, seconds=0.1)
    thinker.warm_up()
    await until(lambda: thinker.ready)
    workers()[0].suspend()
    async with asyncio.timeout(10):
        assert await thinker.choose(VIEW, Level.STRONG) == choose(VIEW, Level.NORMAL)
        await thinker.close()


async def test_a_review_in_the_background_is_the_same_review(thinker):
    assert await thinker.review(RECORD, 1) == review_seat(RECORD, 1) != []
    with pytest.raises(RecordError, match="deal 1, move 1"):
        await thinker.review(record_of(written_deal(HANDS)._replace(moves=(Move.parse("2 pass"),))), 0)


async def test_closing_ends_a_review(thinker):
    review = asyncio.create_task(thinker.review(RECORD, 1))
    await until(workers)
    await thinker.close()
    with pytest.raises(WorkerLost):
        await review


async def test_a_worker_dies_with_a_bot_that_is_killed(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    code = (
        "import asyncio\nfrom bot.computer.thinker import Thinker\n"
        "async def main():\n thinker = Thinker()\n thinker.warm_up()\n await asyncio.sleep(120)\n"
        "asyncio.run(main())"
    )
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", code)
    await until(lambda: any(tmp_path.iterdir()))
    (worker,) = workers(bot.pid)
    bot.kill()
    await bot.wait()
    await until(lambda: not is_alive(worker))
    assert not list(tmp_path.rglob("*solve*"))


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
