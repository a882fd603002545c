import asyncio
import os
import sys

import pytest
from openskill.models import PlackettLuce
from sqlalchemy.exc import IntegrityError

from bot.screens.names import SIDE_MARKS
from bot.services import results, tables
from bot.services.history import rating
from tests.history.played import play_on

AFTER_A_SHORT_MATCH = [1482, 1482, 1518, 1518]
EVERYTHING = """SELECT player_id, mode, mu, sigma, matches, ARRAY(
    SELECT ARRAY[rating_before, rating_after] FROM results
    WHERE player_id = ratings.player_id AND mode = ratings.mode ORDER BY id) FROM ratings ORDER BY 1, 2"""


async def test_the_final_sheet_shows_the_change_that_openskill_gives(club):
    model = PlackettLuce()
    sides = [[model.rating(), model.rating()] for _ in range(2)]
    for _ in range(2):
        table = await club.play(target=501)
        before, sides = sides, model.rate(sides, ranks=[table.winner, 1 - table.winner])

    for seat, person in enumerate(club.people):
        old, new = (round(1500 + 20 * (state[seat % 2][seat // 2].mu - 25)) for state in (before, sides))
        change = f"{new - old:+}".replace("-", "−")
        assert f"{person.name}: rating {new} ({change})" in club.north.last(club.group).text


async def test_a_match_with_a_computer_is_not_rated_and_each_mode_has_its_own_rating(club):
    await club.play([club.north, club.east, club.south, None])
    assert await club.ratings() == {}
    assert "rating" not in club.north.last(club.group).text

    await club.play()
    await club.play([club.north, club.east], mode="two")

    rows = await club.world.sql("SELECT mode, count(*), max(matches) FROM ratings GROUP BY 1 ORDER BY 1")
    assert rows == [("pairs", 4, 1), ("two", 2, 1)]


async def test_a_match_is_rated_with_its_ending_or_not_at_all_and_never_twice(club):
    match_id = await club.start()
    async with club.world.app.workshop.begin() as work, tables.editing(work, match_id) as table:
        play_on(table, work.now)
    assert await club.ratings() == {}

    table = await club.finish(match_id)
    async with club.world.app.workshop.begin() as work:
        with pytest.raises(IntegrityError):
            await results.record(work, table)
    assert sorted((await club.ratings()).values()) == AFTER_A_SHORT_MATCH


@pytest.mark.parametrize("way", ["/leave", "leaves the group", "/stop", "/forget", "times out"])
async def test_walking_out_of_a_losing_match_costs_the_leaver_and_not_the_partner(club, way):
    world, group = club.world, club.group
    match_id = await club.start(target=501)
    totals = (await club.finish(match_id, deals=1)).deal.standing.totals
    seat = totals.index(min(totals))
    leaver, partner = club.people[seat], club.people[seat + 2]

    if way == "leaves the group":
        leaver.leave(group)
    elif way == "/forget":
        await world.tap(leaver, await club.ask(leaver, way), "Yes")
    elif way == "times out":
        await time_out(club, match_id, seat)
    else:
        group.promote(leaver)
        await world.send(leaver, way, group)
        if way == "/stop":
            await world.press(leaver, "Stop now", group)
    await world.settle()
    if way != "/stop":
        for person in club.people:
            if person is not leaver:
                await world.send(person, "/concede" if person is partner else "/table", group)

    rivals = {person.name: 1539 for person in club.people[1 - seat :: 2]}
    assert await club.ratings() == {
        None if way == "/forget" else leaver.name: 1461,
        partner.name: 1500,
        **rivals,
    }
    sheet = (await world.until(lambda: partner.find("Rematch", group))).text
    assert sheet.startswith(f"🏆 Won by {SIDE_MARKS[1 - seat]} {', '.join(rivals)}\n")
    how = "stopping it while behind" if way == "/stop" else "not playing on"
    assert f"Lost by {how}: {'Anonymous' if way == '/forget' else leaver.name}\n" in sheet
    assert "partner left" in (await club.ask(partner, "/history")).text


async def time_out(club, match_id, seat):
    """The others move at once, until the clock has taken this seat."""
    await club.world.sql("UPDATE matches SET turn_seconds = 30")
    await club.world.send(club.people[seat], "/start hand")
    for _ in range(20):
        async with club.table(match_id) as table:
            if not table.at_seat(seat).present:
                return
            play_on(table, club.world.clock.now(), until_seat=seat)
        await club.world.advance(31)
    raise AssertionError("the clock never took the seat")


async def test_someone_who_takes_a_seat_over_neither_gains_nor_loses(club):
    world, fifth = club.world, club.world.sandbox.person("Fifth", "en")
    fifth.join(club.group)
    match_id = await club.start()
    await world.send(club.north, "/leave", club.group)
    await world.press(fifth, "North", club.group)
    await club.finish(match_id)

    ratings = await club.ratings()
    assert "Fifth" not in ratings and ratings["North"] == AFTER_A_SHORT_MATCH[0]
    assert "Not counted · stood in" in (await club.ask(fifth, "/history", club.group)).text


async def test_matches_that_end_at_once_are_all_rated_and_a_rebuild_comes_out_the_same(club):
    world, people = club.world, club.people
    seatings = [people, people[::-1], people[1:] + people[:1], people[::2] + people[1::2]] * 2
    started = [await club.start(seats, world.group(*people)) for seats in seatings]
    walked_out = await club.start(people[:3], mode="three")
    await world.send(club.east, "/leave", club.group)

    await asyncio.gather(*map(club.finish, [walked_out, *reversed(started)]))

    assert await world.sql("SELECT DISTINCT matches FROM ratings WHERE mode = 'pairs'") == [(8,)]
    rated = await world.sql(EVERYTHING)
    await world.sql("DELETE FROM ratings WHERE mode = 'three'")
    await world.sql("UPDATE ratings SET mu = 1")
    await world.sql("UPDATE results SET rating_before = 0, rating_after = 0")
    async with world.app.workshop.begin() as work:
        assert await rating.rebuild(work) == (9, 7)
        await work.commit()
    assert await world.sql(EVERYTHING) == rated


async def test_the_command_rebuilds_the_ratings_while_the_bot_runs(club, database_url, tmp_path):
    await club.play()
    await club.world.sql("UPDATE ratings SET mu = 1 WHERE player_id = 1")

    command = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "rebuild-ratings"),
        cwd=tmp_path,
        env=os.environ | {"DATABASE_URL": database_url},
        stdout=asyncio.subprocess.PIPE,
    )

    assert (await command.communicate())[0] == b"Matches rated: 1. Ratings that came out differently: 1.\n"
    assert sorted((await club.ratings()).values()) == AFTER_A_SHORT_MATCH
