"""Whether the history stays as fast as it grows: `python -m tests.bench.history`.

A time is that of a screen's queries and its text, on a real Postgres. The two sides of a ratio take turns,
call by call, so that other load on the machine falls on both, and their medians are compared.
"""

import asyncio
import statistics
import sys
import time
from contextlib import AsyncExitStack
from functools import partial

from bot.clock import SystemClock
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.rules import Mode
from bot.screens.history import charts, files, listing, stats, top
from bot.screens.words import words_in
from bot.services.history import browsing, exporting
from bot.services.season import browsing as months
from bot.services.work import Workshop
from bot.storage.database import open_database
from bot.views.history import Bookmark, Company, Selection, Verdict
from bot.views.people import Player
from bot.views.season import TopChoice
from tests.bench import history_data
from tests.bench.history_data import MATCHES_IN_A_GROUP, PLAYERS_IN_A_GROUP
from tests.support.postgres import own_postgres

GROUPS, KEEN_MATCHES, EXPORTED = 100, 5000, 300
ROUNDS, WARM_UP = 120, 20
WORDS = words_in("ru")
LAST_PAGE = 10**5
RARE = Selection(here=True, verdict=Verdict.LOST, company=Company.COMPUTERS, mode=Mode.PAIRS)


class Reader:
    """The first player of a group."""

    def __init__(self, workshop, chat_id):
        self.workshop, self.chat_id = workshop, chat_id
        self.player = Player((chat_id - 1) * PLAYERS_IN_A_GROUP + 1, None, "Север")

    async def history(self, bookmark):
        async with self.workshop.begin() as work:
            view = await browsing.history(work, self.player, self.chat_id, bookmark)
        assert view.entries and listing.page(WORDS, view, in_group=True)
        return view

    async def middle(self):
        async with self.workshop.begin() as work:
            own = await exporting.entries_after(work, self.player, 0, 2 * KEEN_MATCHES)
        return Bookmark(page=len(own) // 10, anchor=own[len(own) // 2].id)

    async def stats(self):
        async with self.workshop.begin() as work:
            view = await browsing.statistics(work, self.player, None)
        assert view.rivals and stats.stats_page(WORDS, view)

    async def top(self):
        async with self.workshop.begin() as work:
            view = await months.table(work, self.chat_id, TopChoice())
        assert view.table.lines and top.top_page(WORDS, *view)

    async def export(self):
        async with self.workshop.begin() as work:
            own = await exporting.entries_after(work, self.player, 0, EXPORTED)
            async for batch in exporting.records_of(work, own):
                assert batch[0].deals and await asyncio.to_thread(files.json_lines, batch)

    async def draw(self):
        async with self.workshop.begin() as work:
            points = await browsing.rating_points(work, self.player, Mode.PAIRS)
        await asyncio.to_thread(charts.rating_chart, WORDS, self.player, Mode.PAIRS, points)


async def timed(call):
    start = time.perf_counter()
    await call()
    return 1000 * (time.perf_counter() - start)


async def compare(name, small, large, target):
    times = [[await timed(call) for call in (small, large)] for _ in range(WARM_UP + ROUNDS)]
    less, more = map(statistics.median, zip(*times[WARM_UP:], strict=True))
    print(f"  {name:<22}{less:7.2f} ms {more:7.2f} ms   ratio {more / less:.2f} (target at most {target})")
    return more / less <= target


async def beside(name, job, tap):
    """How long someone else's page takes while the job runs, and just before."""
    await job()
    idle, busy, lengths = [], [], []
    for _ in range(3):
        idle += [await timed(tap) for _ in range(50)]
        running = asyncio.create_task(timed(job))
        while not running.done():
            busy.append(await timed(tap))
        lengths.append(running.result())
    calm, loaded = (statistics.quantiles(times, n=20, method="inclusive")[-1] for times in (idle, busy))
    length = statistics.median(lengths)
    print(f"  {name:<22}takes {length:.0f} ms; 95% of other pages: {loaded:.1f} ms, idle {calm:.1f} ms")


async def measure(postgres):
    sizes = [MATCHES_IN_A_GROUP] * GROUPS
    async with AsyncExitStack() as stack:

        async def filled(group_sizes):
            database = await stack.enter_async_context(open_database(postgres.create_database(), None))
            await history_data.fill(database, group_sizes, SystemClock().now())
            return database, Workshop(database.engine, SystemClock(), Timing(), Metrics())

        (_, few), (database, many) = await filled(sizes), await filled([*sizes * 10, 2 * KEEN_MATCHES])
        small, large, keen = Reader(few, GROUPS // 2), Reader(many, GROUPS * 5), Reader(many, GROUPS * 10 + 1)
        ends = {"/history, first page": Bookmark(), "/history, last page": Bookmark(page=LAST_PAGE)}
        print(f"{sum(sizes):,} matches, and ten times the matches, players and groups:")
        met = [
            await compare(name, partial(small.history, at), partial(large.history, at), 1.5)
            for name, at in ends.items()
        ]
        met += [await compare("/stats", small.stats, large.stats, 1.5)]
        met += [await compare("/top", small.top, large.top, 1.5)]

        usual, most = [(await reader.history(Bookmark())).total for reader in (large, keen)]
        print(f"A player with {usual} matches, and one with {most:,}:")
        pages = {name: (at, at) for name, at in ends.items()}
        pages["/history, middle page"] = (await large.middle(), await keen.middle())
        pages["/history, all filters"] = (Bookmark(RARE), Bookmark(RARE))
        for name, (near, far) in pages.items():
            met.append(await compare(name, partial(large.history, near), partial(keen.history, far), 2))
        summing_up = statistics.median([await timed(keen.stats) for _ in range(20)])
        print(f"  /stats with {most:,} matches takes {summing_up:.0f} ms")

        print("Slow work beside someone else's taps:")
        await history_data.add_cards(database, many, keen.player.id, EXPORTED)
        await beside(f"{EXPORTED} records", keen.export, partial(large.history, Bookmark()))
        await beside("a picture", keen.draw, partial(large.history, Bookmark()))
        return all(met)


if __name__ == "__main__":
    with own_postgres(durable=False) as server:
        sys.exit(not asyncio.run(measure(server)))
