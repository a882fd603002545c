"""How the history tells of people who came or went in mid-match."""

import re

from bot.match import game, putting_away, seats
from bot.storage import people
from bot.views.table import Pause
from tests.history.played import account_of, play_on
from tests.history.test_head_to_head import record_with
from tests.history.test_one_verdict import csv_row


async def test_a_latecomer_is_named_from_the_move_at_which_they_sat_down(club):
    world, (north, east, *_) = club.world, club.people
    match_id = await club.start([north, None, None, None], target=301)
    async with world.app.workshop.begin() as work:
        latecomer = await people.ensure_player(work, account_of(east))
        await work.commit()
    await club.finish(match_id, deals=1)
    async with club.table(match_id) as table:
        now = world.clock.now()
        while len(table.deal.tricks) < 3:
            play_on(table, now, until_seat=1)
            game.make_move(table, next(m for m in table.deal.legal_moves() if m.seat == 1), "computer", now)
        seats.take_over(table, latecomer, 1, now)
    assert (await club.finish(match_id)).deal_number > 2

    assert "against 🤖 computer → East, 🤖 computer" in (await club.ask(north, "/history")).text
    assert (await csv_row(club, north))["Opponent 1"] == "(computer) → East"
    row = await csv_row(club, east)
    assert (row["Result"], row["Remark"], row["Opponent 2"]) == ("Not counted", "joined late", "North")
    page = await club.ask(east, "/history")
    assert "Not counted · joined late" in page.text
    page = await club.tap(east, page, "1")
    assert "You took a computer’s seat" in page.text

    async def names_on(*labels):
        return set(re.findall(r"East|Gear", (await club.tap(east, page, *labels)).text))

    assert [await names_on(deal) for deal in "123"] == [{"Gear"}, {"Gear", "East"}, {"East"}]
    assert [await names_on("2", trick) for trick in "38"] == [{"Gear"}, {"East"}]
    assert "Matches: 1, not counted: 1" in (await record_with(club, north, "East")).text


async def test_resume_is_offered_to_someone_who_left_only_where_it_works(club):
    world, north = club.world, club.north
    async with club.table(await club.start()) as table:
        seats.give_up(table, table.at_seat(0), world.clock.now())
        putting_away.put_away(table, Pause.BREAK, world.clock.now())

    assert (await club.ask(club.east, "/history")).button("Resume")
    for chat in (None, world.group(north)):
        assert (await club.ask(north, "/history", chat)).text.startswith("No matches yet")
    await world.tap(north, await club.ask(north, "/history", club.group), "Resume")
    assert await world.sql("SELECT put_away FROM matches") == [(False,)]
