"""The rule between two people, and the migration that applies it to the matches that came before."""

import json
import random
from collections import Counter
from datetime import UTC, datetime, timedelta

from sqlalchemy import insert, text

from bot.match import meetings
from bot.match.timing import Timing
from bot.match.verdict import Ended, Participant, judge
from bot.metrics import Metrics
from bot.rules import Mode
from bot.services.work import Workshop
from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from bot.storage.history import endings
from bot.storage.models import ChatRow, MatchRow, PlayerRow, ResultRow, SeatRow
from bot.views.head_to_head import Fortune
from bot.views.history import Counts
from bot.views.table import Ending
from tests.bench import meetings_data
from tests.storage.test_released import RELEASED
from tests.support.clock import ManualClock

END = datetime(2027, 3, 1, tzinfo=UTC)
MIRRORED = {"won": "lost", "lost": "won", "level": "level", "void": "void"}
STORED = """SELECT match_id, meetings.player_id, other_id, together, fortune, place, other_place
    FROM meetings JOIN results ON results.id = result_id"""


def some_ending(match_id):
    """Any mode, ending and edition, with level totals, leavers, absentees, computers and stand-ins."""
    chance = random.Random(match_id)
    mode = chance.choice([*Mode, Mode.THREE, Mode.FOUR])

    def left_at():
        return END - timedelta(minutes=chance.randrange(4)) if chance.random() < 0.25 else None

    seats = [seat for seat in range(mode.seats) if seat == 0 or chance.random() < 0.9]
    people = [Participant(seat + 1, seat, False, left_at(), chance.random() < 0.04) for seat in seats]
    kept = {person.seat for person in people if person.left_at is None}
    free = [seat for seat in range(mode.seats) if seat not in kept and chance.random() < 0.3]
    people += [Participant(seat + 5, seat, True, left_at()) for seat in free]
    totals = tuple(chance.choice((-100, 40, 40, 90, 130)) for _ in range(mode.sides))
    ending = chance.choice((Ending.WON, Ending.WON, Ending.CONCEDED, Ending.STOPPED, Ending.IDLE))
    match = Ended(match_id, mode, ending, END, tuple(people), totals, rule=chance.choice((1, 2)))
    side, other = chance.sample(range(mode.sides), 2)
    return {
        Ending.WON: match._replace(winner=totals.index(max(totals))),
        Ending.CONCEDED: match._replace(conceded_by=side, winner=chance.choice((other, None))),
        Ending.STOPPED: match._replace(ended_by=chance.choice(people).player_id),
        Ending.IDLE: match._replace(stalling=(side,)),
    }[ending]


def test_two_peoples_records_mirror_each_other_however_a_match_ends():
    seen = Counter()
    for match in map(some_ending, range(1500)):
        met, rulings = {(m.player_id, m.other_id): m for m in meetings.of_match(match)}, judge(match).rulings
        for (player, other), own in met.items():
            theirs = met[other, player]
            assert theirs.fortune == (own.fortune if own.together else MIRRORED[own.fortune])
            assert (theirs.together, theirs.place) == (own.together, own.other_place)
            if rulings[player].remark in ("took_over", "no_show"):
                assert own.fortune is Fortune.VOID
            if (rulings[player].verdict, rulings[other].verdict) == ("won", "lost") and own.other_place:
                assert own.fortune is Fortune.WON
            seen[own.together, own.fortune] += 1
    assert len(seen) == 7


def counted_by_the_bot(matches):
    return {(match.match_id, *met) for match in matches for met in meetings.of_match(match)}


def stored_rows(match):
    """What a release without meetings wrote for it."""
    mode, rulings, key = match.mode, judge(match).rulings, {"match_id": match.match_id}
    times = dict.fromkeys(("created_at", "started_at", "asked_at", "ended_at"), END)
    setup = {"chat_id": 1, "thread_id": 0, "options": {}, "turn_seconds": 0, "level": "easy", "seed": b""}
    end = {name: getattr(match, name) for name in ("ending", "winner", "conceded_by")}
    yield MatchRow, {"id": match.match_id, "deal_number": 1, "verdict_rule": match.rule} | times | setup | end
    for person in match.people:
        yield SeatRow, key | person._asdict() | {"presence": "gone" if person.left_at else "present"}
        side = mode.side_of(person.seat)
        result = {"player_id": person.player_id, "seat": person.seat, "chat_id": 1, "mode": mode}
        result |= {"company": "people" if match.rated else "computers", "partner_ids": [], "rival_ids": []}
        result |= {"totals": [*match.totals[side:], *match.totals[:side]], "ending": match.ending}
        result |= {"ended_at": END, **rulings[person.player_id]._asdict(), **Counts()._asdict()}
        yield ResultRow, key | result


async def test_the_migration_counts_every_kind_of_ending_as_the_bot_does(database_url, tmp_path):
    matches = [some_ending(key) for key in range(1, 600)]
    rows = [row for match in matches for row in stored_rows(match)]
    async with open_database(database_url, tmp_path) as database, database.engine.begin() as connection:
        await connection.execute(insert(ChatRow).values(id=1, turn_seconds=0))
        await connection.execute(insert(PlayerRow), [{"id": key} for key in range(1, 9)])
        for model in (MatchRow, SeatRow, ResultRow):
            await connection.execute(insert(model), [values for kind, values in rows if kind is model])

        for statement in meetings_data.statements():
            await connection.execute(text(statement))

        stored = set(map(tuple, await connection.execute(text(STORED))))
    assert stored == counted_by_the_bot(matches)


async def test_a_releases_matches_count_stay_private_and_outlast_a_backup(empty_database_url, tmp_path):
    old = json.loads((RELEASED / "2c49e16.json").read_text("utf-8"))
    between = """JOIN players own ON own.id = counted.player_id JOIN players other ON other.id = other_id
        WHERE own.name = 'North' AND other.name = 'East'"""
    async with open_database(empty_database_url, tmp_path) as database:
        await restore(database, RELEASED / "2c49e16.backup")
        await backup(database, tmp_path / "again")
        await restore(database, tmp_path / "again", overwrite=True)
        async with Workshop(database.engine, ManualClock(), Timing(), Metrics()).begin() as work:
            ended = await endings.load(work, [record["id"] for record in old["records"]])
        async with database.engine.connect() as connection:

            async def ask(query):
                return (await connection.execute(text(query))).all()

            assert set(map(tuple, await ask(STORED))) == counted_by_the_bot(ended.values())
            fortunes = dict(await ask(f"SELECT match_id, fortune FROM ({STORED}) counted {between}"))
            sums = await ask(
                f"SELECT fortune, sum(matches) FROM meeting_tallies counted {between} GROUP BY 1"
            )
            assert await ask("SELECT id FROM matches WHERE open_to_group") == []

    # Both lost the second match, in which North's rating fell less. North walked out of 5, 6, 7, 9 and 11.
    second = {name: verdict for key, name, verdict, *_ in old["results"] if key == 2}
    assert second["North"] == second["East"] == "lost"
    expected = {"won": (1, 2, 4, 10), "lost": (5, 6, 7, 9, 11), "void": (8, 12)}
    assert fortunes == {key: fortune for fortune, keys in expected.items() for key in keys}
    assert dict(sums) == {fortune: len(keys) for fortune, keys in expected.items()}
