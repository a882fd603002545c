"""Whether the day's standings stay as fast as groups and months grow: `python -m tests.bench.daily`.

Eight people in each group have played every day. These screens read no move, so only the days, the attempts
and their results are generated. The method is that of `tests.bench.history`.
"""

import asyncio
import json
import sys
from contextlib import AsyncExitStack
from functools import partial

from bot.clock import SystemClock
from bot.match.daily import rules_from
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.rules import Options
from bot.screens.daily import attempt, standings
from bot.screens.daily import results as result_screens
from bot.screens.words import words_in
from bot.services.daily import playing, results
from bot.services.work import Workshop
from bot.storage import dailies, people
from bot.storage.database import open_database
from tests.bench.history import compare
from tests.bench.history_data import PLAYERS_IN_A_GROUP
from tests.support.postgres import own_postgres

GROUPS, WEEKS, TARGET = 30, 9, 1.5
WORDS = words_in("ru")

# Day by day, so that one group's rows lie scattered. The last day is a Sunday, so its week is whole.
_FILL = f"""
SET LOCAL session_replication_role = replica;
INSERT INTO chats (telegram_id, turn_seconds) SELECT -chat, 60 FROM generate_series(1, {{groups}}) chat;
INSERT INTO players (telegram_id, name)
SELECT n, 'Игрок ' || n FROM generate_series(1, {{groups}} * {PLAYERS_IN_A_GROUP}) n;
INSERT INTO dailies (chat_id, day, ends_at, seed, options, level, thread_id)
SELECT chat, day, day + 1, '', '{{options}}', 'normal', 0
FROM generate_series(1 - 7 * {{weeks}}, 0) back, LATERAL (SELECT date '2027-03-21' + back) days (day),
     generate_series(1, {{groups}}) chat ORDER BY day, chat;
INSERT INTO attempts (daily_id, player_id, match_id, ended_at, scores)
SELECT id, (chat_id - 1) * {PLAYERS_IN_A_GROUP} + one, id * {PLAYERS_IN_A_GROUP} + one, ends_at,
       ARRAY(SELECT (id * 31 + one * one * deal * 17) % 324 - 162 FROM generate_series(1, 6) deal)
FROM dailies, generate_series(1, {PLAYERS_IN_A_GROUP}) one ORDER BY day, one, id"""


class Group:
    def __init__(self, workshop, chat_id):
        self.workshop, self.chat_id = workshop, chat_id
        self.reader = chat_id * PLAYERS_IN_A_GROUP

    async def standings(self):
        async with self.workshop.begin() as work:
            view = await results.standings(work, await dailies.latest(work, self.chat_id))
        assert (len(view.placings), view.week.days) == (PLAYERS_IN_A_GROUP, 7)
        assert standings.standings(WORDS, view)

    async def week(self, daily_id):
        async with self.workshop.begin() as work:
            view = await results.week(work, daily_id, self.chat_id)
        assert view.days == 7 and standings.week(WORDS, view, None)

    async def own_results(self, daily_id):
        async with self.workshop.begin() as work:
            view = await results.of_day(work, await people.find_player(work, self.reader), daily_id)
        assert len(view.deals) == 6 and result_screens.of_day(WORDS, view)

    async def own_days(self):
        async with self.workshop.begin() as work:
            days = await playing.own_days(work, await people.find_player(work, self.reader))
        assert len(days) == 7 and attempt.own_days(WORDS, days, {})

    async def screens(self):
        async with self.workshop.begin() as work:
            today = (await dailies.latest(work, self.chat_id)).day.id
        return {
            "the standings": self.standings,
            "this week": partial(self.week, today),
            "the first week": partial(self.week, self.chat_id),
            "one's results": partial(self.own_results, today),
            "one's days": self.own_days,
        }


async def fill(database, groups, weeks):
    connection, options = await database.connect_raw(), json.dumps(rules_from(Options()).to_json())
    try:
        async with connection.transaction():
            await connection.execute(_FILL.format(groups=groups, weeks=weeks, options=options))
        await connection.execute("VACUUM ANALYZE")
        return await connection.fetchval("SELECT count(*) FROM attempts")
    finally:
        await connection.close()


async def measure(postgres, groups):
    async with AsyncExitStack() as stack:

        async def filled(times):
            database = await stack.enter_async_context(open_database(postgres.create_database(), None))
            attempts = await fill(database, groups * times, WEEKS * times)
            print(f"{groups * times} groups, {WEEKS * times} weeks and {attempts:,} attempts")
            workshop = Workshop(database.engine, SystemClock(), Timing(), Metrics())
            return await Group(workshop, (groups * times + 1) // 2).screens()

        small, large = await filled(1), await filled(10)
        return all([await compare(name, small[name], large[name], TARGET) for name in small])


if __name__ == "__main__":
    with own_postgres(durable=False) as server:
        sys.exit(not asyncio.run(measure(server, int(sys.argv[1]) if sys.argv[1:] else GROUPS)))
