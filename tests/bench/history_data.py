"""Fills a database with finished matches, in SQL, since playing a hundred thousand would take hours."""

from datetime import timedelta

from bot.services import tables
from bot.views.people import Account
from tests.bench import meetings_data
from tests.history.played import open_match, play_on

MATCHES_IN_A_GROUP, PLAYERS_IN_A_GROUP = 100, 8
_SPAN = timedelta(days=90)

# The groups take turns, so that one person's rows lie scattered, as they do in life.
_PLAN = f"""
CREATE TEMPORARY TABLE plan ON COMMIT DROP AS
SELECT row_number() OVER (ORDER BY turn::float / size, chat) AS id, chat, turn,
       $1::timestamptz - $2::interval * (1 - turn::float / size) AS at,
       (turn * turn + chat) % 7 % 2 AS winner,
       CASE WHEN turn % 20 = 0 THEN 'computers' ELSE 'people' END AS company,
       ARRAY(SELECT (chat - 1) * {PLAYERS_IN_A_GROUP} + 1 + ((turn - 1) / 2 + (turn - 1) % 2 * 4 + seat)
             % {PLAYERS_IN_A_GROUP} FROM generate_series(0, 3) seat)::bigint[] AS people
FROM unnest($3::int[]) WITH ORDINALITY AS groups (size, chat), generate_series(1, size) turn"""

_FILL = f"""
INSERT INTO chats (telegram_id, turn_seconds) SELECT -chat, 60 FROM plan GROUP BY chat ORDER BY chat;
INSERT INTO players (telegram_id, name)
SELECT n, 'Игрок ' || n FROM generate_series(1, (SELECT max(chat) FROM plan) * {PLAYERS_IN_A_GROUP}) n;
INSERT INTO matches (chat_id, thread_id, options, turn_seconds, level, seed, created_at, started_at, ended_at,
                     asked_at, ending, winner, deal_number)
SELECT chat, 0, '{{}}', 60, 'normal', '', at, at, at, at, 'won', winner, 6 FROM plan ORDER BY id;
INSERT INTO seats (match_id, player_id, seat, presence)
SELECT id, people[seat + 1], seat, 'present' FROM plan, generate_series(0, 3) seat;
INSERT INTO results (match_id, player_id, chat_id, mode, company, verdict, ending, ended_at, seat, totals,
                     partner_ids, rival_ids, deals, points, declared, made, baits, terzes, fifties, bellas,
                     best_deal, best_points, rating_before, rating_after)
SELECT id, people[seat + 1], chat, 'pairs', company, CASE WHEN seat % 2 = winner THEN 'won' ELSE 'lost' END,
       'won', at, seat, ARRAY[520, 410], ARRAY[people[(seat + 2) % 4 + 1]],
       ARRAY[people[(seat + 1) % 4 + 1], people[(seat + 3) % 4 + 1]], 6, 480, 2, 1, 1, 1, 0, 1,
       3, 100 + turn % 90, 1500 + turn % 70, 1500 + (turn + 1) % 70
FROM plan, generate_series(0, 3) seat ORDER BY id, seat;
INSERT INTO tallies (player_id, chat_id, mode, company, verdict, matches)
SELECT player_id, chat_id, mode, company, verdict, count(*) FROM results GROUP BY 1, 2, 3, 4, 5;
INSERT INTO standings (chat_id, month, company, mode, player_id, partner_id, won, lost)
SELECT chat_id, month, company, mode, player_id, partner,
       count(*) FILTER (WHERE verdict = 'won'), count(*) FILTER (WHERE verdict = 'lost')
FROM results, unnest(ARRAY[0, to_char(ended_at, 'YYYYMM')::int]) month,
     unnest(player_id || partner_ids) partner
WHERE partner >= player_id GROUP BY 1, 2, 3, 4, 5, 6;
INSERT INTO ratings (player_id, mode, mu, sigma, matches) SELECT id, 'pairs', 25, 5, 50 FROM players"""

_COPY_PLAY = """
UPDATE matches SET seed = source.seed FROM matches source
WHERE source.id = {source} AND matches.id IN ({own});
INSERT INTO deals (match_id, number, dealer, layout, opening, outcome, totals)
SELECT own.match_id, number, dealer, layout, opening, outcome, totals
FROM deals, ({own}) own WHERE deals.match_id = {source};
INSERT INTO moves (match_id, deal_number, number, move, author, made_at)
SELECT own.match_id, deal_number, number, move, author, made_at
FROM moves, ({own}) own WHERE moves.match_id = {source}; ANALYZE deals, moves"""


async def fill(database, group_sizes, now, span=_SPAN):
    """Each group has eight players, each of whom sits in half of its matches. Ids count from 1."""
    connection = await database.connect_raw()
    try:
        async with connection.transaction():
            # Checking foreign keys would take most of the time.
            await connection.execute(
                "SET LOCAL session_replication_role = replica; SET LOCAL work_mem = '64MB'"
            )
            await connection.execute(_PLAN, now, span, group_sizes)
            await connection.execute(_FILL)
            await meetings_data.fill(connection)
        await connection.execute("VACUUM ANALYZE")
    finally:
        await connection.close()


async def add_cards(database, workshop, player_id, matches):
    """Plays one real match to 501, and copies its deals and moves into the player's oldest matches."""
    async with workshop.begin() as work:
        source = await open_match(work, [Account(10**9, "North"), None, None, None], 10**9, 0, target=501)
        async with tables.editing(work, source) as table:
            play_on(table, work.now)
        await work.commit()
    own = f"SELECT match_id FROM results WHERE player_id = {player_id} ORDER BY id LIMIT {matches}"
    connection = await database.connect_raw()
    try:
        await connection.execute(_COPY_PLAY.format(source=source, own=own))
    finally:
        await connection.close()
