"""Whether `/top` stays as fast with ten times the groups and months: `python -m tests.bench.season [GROUPS]`.

These screens read no match, so only the standings are generated. The method is that of `tests.bench.history`.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from functools import partial

from bot.clock import SystemClock
from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.rules import Mode
from bot.screens.history import honours, top
from bot.screens.words import words_in
from bot.services.season import browsing
from bot.services.work import Workshop
from bot.storage.database import open_database
from bot.storage.history.standings import month_of
from bot.views.history import Company, Scope
from bot.views.season import ALL_TIME, ROLL_SIZE, THIS_MONTH, TopChoice, months_after
from tests.bench.history import compare
from tests.bench.history_data import PLAYERS_IN_A_GROUP
from tests.support.postgres import own_postgres

GROUPS, MONTHS, TARGET = 30, 12, 1.5
WORDS = words_in("ru")
NEVER_PLAYED = Scope(Company.COMPUTERS, Mode.FOUR)

# Month by month, so that one group's rows lie scattered, as they do in life.
_FILL = f"""
SET LOCAL session_replication_role = replica;
INSERT INTO chats (telegram_id, turn_seconds) SELECT -chat, 60 FROM generate_series(1, {{groups}}) chat;
INSERT INTO players (telegram_id, name)
SELECT n, 'Игрок ' || n FROM generate_series(1, {{groups}} * {PLAYERS_IN_A_GROUP}) n;
INSERT INTO standings (chat_id, month, company, mode, player_id, partner_id, won, lost)
SELECT chat, month, 'people', mode, before + one, before + other,
       1 + (one * 5 + other * 3 + month) % 11, 1 + (one + other * 7 + chat) % 9
FROM unnest(ARRAY{{months}}) month, generate_series(1, {{groups}}) chat,
     unnest(ARRAY['pairs', 'two']) mode, LATERAL (SELECT (chat - 1) * {PLAYERS_IN_A_GROUP}) ids (before),
     generate_series(1, {PLAYERS_IN_A_GROUP}) one, generate_series(one, {PLAYERS_IN_A_GROUP}) other
WHERE other = one OR mode = 'pairs' AND other - one < 3 ORDER BY month, chat"""


class Group:
    """Eight people, who have played in pairs and in twos in every month up to this one."""

    def __init__(self, workshop, chat_id, months):
        self.workshop, self.chat_id, self.months = workshop, chat_id, months

    async def table(self, choice):
        async with self.workshop.begin() as work:
            view = await browsing.table(work, self.chat_id, choice)
        assert (view.table.lines or view.season.reigning) and top.top_page(WORDS, *view)

    async def roll(self, page):
        async with self.workshop.begin() as work:
            view = await browsing.roll(work, self.chat_id, page)
        assert len(view.months) == ROLL_SIZE and honours.roll(WORDS, view)

    def screens(self):
        oldest, latest = self.months[0], self.months[-1]
        choices = {
            "/top": TopChoice(),
            "this month": TopChoice(THIS_MONTH),
            "last month": TopChoice(latest),
            "the oldest month": TopChoice(oldest),
            "its pairs": TopChoice(oldest, pairs=True),
            "a mode never played": TopChoice(THIS_MONTH, NEVER_PLAYED),
        }
        return {name: partial(self.table, choice) for name, choice in choices.items()} | {
            "the roll of honour": partial(self.roll, 0),
            "its last page": partial(self.roll, len(self.months) // ROLL_SIZE - 1),
        }


async def fill(database, groups, months):
    connection = await database.connect_raw()
    try:
        async with connection.transaction():
            await connection.execute(_FILL.format(groups=groups, months=months))
        await connection.execute("VACUUM ANALYZE")
        return await connection.fetchval("SELECT count(*) FROM standings")
    finally:
        await connection.close()


async def measure(postgres, groups):
    this_month = month_of(SystemClock().now())
    async with AsyncExitStack() as stack:

        async def filled(times):
            database = await stack.enter_async_context(open_database(postgres.create_database(), None))
            past = [months_after(this_month, count) for count in range(-MONTHS * times, 0)]
            lines = await fill(database, groups * times, [ALL_TIME, *past, this_month])
            print(f"{groups * times} groups, {len(past)} past months and {lines:,} lines of standings")
            workshop = Workshop(database.engine, SystemClock(), Timing(), Metrics())
            return Group(workshop, (groups * times + 1) // 2, past).screens()

        small, large = await filled(1), await filled(10)
        return all([await compare(name, small[name], large[name], TARGET) for name in small])


if __name__ == "__main__":
    with own_postgres(durable=False) as server:
        sys.exit(not asyncio.run(measure(server, int(sys.argv[1]) if sys.argv[1:] else GROUPS)))
