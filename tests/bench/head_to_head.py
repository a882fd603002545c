"""Whether head to head stays as fast as it grows: `python -m tests.bench.head_to_head [GROUPS]`.

The larger database has ten times the groups, and each group has played for ten times as long, so the two
people have ten times the matches too. The method is that of `tests.bench.history`.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from datetime import timedelta
from functools import partial

from sqlalchemy import text

from bot.clock import SystemClock
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.screens.history import head_to_head as screens
from bot.screens.words import words_in
from bot.services.history import head_to_head
from bot.services.work import Workshop
from bot.storage.database import open_database
from bot.views.head_to_head import Place
from bot.views.history import PAGE_SIZE
from bot.views.people import Player
from tests.bench import history_data
from tests.bench.history import compare
from tests.support.postgres import own_postgres

GROUPS, MATCHES_IN_A_GROUP, TARGET = 20, 60, 1.5
SPAN = timedelta(days=90)
WORDS = words_in("ru")


class Rivals:
    """The first two players of a group."""

    def __init__(self, workshop, chat_id):
        self.workshop, self.chat_id = workshop, chat_id
        self.player = Player((chat_id - 1) * history_data.PLAYERS_IN_A_GROUP + 1, None, "Север")
        self.other_id = self.player.id + 1

    async def look(self, place, **scope):
        async with self.workshop.begin() as work:
            view = await head_to_head.look(work, self.player, self.other_id, self.chat_id, place, **scope)
        assert view.place == place and len(view.meetings) == PAGE_SIZE
        return view

    async def people(self):
        async with self.workshop.begin() as work:
            people = await head_to_head.acquaintances(work, self.player)
        assert people and screens.people_page(WORDS, people, 0, "/play")

    async def page(self, place):
        assert screens.own_page(WORDS, await self.look(place), in_group=True)

    async def public(self):
        assert screens.public_page(WORDS, await self.look(Place(), only_here=True), SystemClock().now())

    async def deepest(self):
        """The last full page, and the number of their matches."""
        view = await self.look(Place())
        while (view.place.page + 2) * PAGE_SIZE <= view.total:
            view = await self.look(Place(view.place.page + 1, view.meetings[-1].id))
        return view.place, view.total


async def measure(postgres, groups):
    async with AsyncExitStack() as stack:

        async def filled(times):
            database = await stack.enter_async_context(open_database(postgres.create_database(), None))
            sizes = [MATCHES_IN_A_GROUP * times] * groups * times
            await history_data.fill(database, sizes, SystemClock().now(), SPAN * times)
            rivals = Rivals(
                Workshop(database.engine, SystemClock(), Timing(), Metrics()), groups * times // 2
            )
            place, own = await rivals.deepest()
            async with database.engine.connect() as connection:
                matches = await connection.scalar(text("SELECT count(*) FROM matches"))
            print(f"{groups * times} groups and {matches:,} matches, of which the two people played {own}")
            return rivals, place

        (small, near), (large, far) = await filled(1), await filled(10)
        sides = {
            "the people": (small.people, large.people),
            "the record": (partial(small.page, Place()), partial(large.page, Place())),
            "its oldest matches": (partial(small.page, near), partial(large.page, far)),
            "shown to the group": (small.public, large.public),
        }
        return all([await compare(name, *calls, TARGET) for name, calls in sides.items()])


if __name__ == "__main__":
    with own_postgres(durable=False) as server:
        sys.exit(not asyncio.run(measure(server, int(sys.argv[1]) if sys.argv[1:] else GROUPS)))
