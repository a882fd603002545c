"""The ends of months are written out here in UTC, so no zone data or query of the bot's is in the count."""

import json
from collections import Counter
from datetime import datetime

from bot.services import chats
from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from tests.history.played import Club
from tests.season.support import (
    STALE,
    announced,
    announcements,
    counted,
    crowned,
    exported,
    first_in,
    on_the_roll,
    page_of,
    set_zone,
    shown,
    titles,
    travel,
    write_months,
)
from tests.storage.test_released import RELEASED


async def test_tables_and_titles_agree_with_the_records_through_kyivs_changes_of_the_clocks(club, tmp_path):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    group.promote(north)
    crossed = [north, south, east, west]
    for seats in (None, None, None, None, crossed):
        await club.play(seats)
    for moment in ("2027-03-31T20:59:59Z", "2027-03-31T21:00:00Z"):
        await travel(world, moment)
        await club.play()
    in_utc = await club.tap(east, await club.ask(east, "/top", group), "This month", group=group)
    assert shown(in_utc) == counted(await exported(world)) and not announcements(group)

    # In Kyiv it is April already, so the last match moves there, and March is over.
    await travel(world, "2027-03-31T21:30:00Z")
    asked = await set_zone(club, north, "Kyiv")
    assert "Kyiv, UTC+3" in asked and "00:30 on 01.04" in asked
    march = await exported(world, until="2027-03-31T21")
    assert len(march) == 6 and [announced(one) for one in announcements(group)] == [titles(march)]

    await travel(world, "2027-09-30T21:00:00Z")
    empty = await club.tap(east, await club.ask(east, "/top", group), "This month", group=group)
    assert "October 2027" in empty.text and on_the_roll(empty) == {"March 2027": titles(march)}
    assert "‹ April 2027" in empty.labels
    for _ in range(5):
        await club.play(crossed)
    await club.play([north, east], mode="two")
    await club.play([north, None, south, None])
    # By summer time this would be November, but the clocks went back in the morning.
    await travel(world, "2027-10-31T21:59:59Z")
    await club.play()
    await club.ask(east, "/top", group)
    assert len(announcements(group)) == 1
    await travel(world, "2027-10-31T22:00:00Z")
    await club.play()
    await travel(world, "2027-10-31T22:10:00Z")
    await club.ask(east, "/top", group)
    october = await exported(world, "2027-09-30T21", "2027-10-31T22")
    october = [record for record in october if len(record["players"]) == 4]
    assert [announced(one) for one in announcements(group)] == [titles(march), titles(october)]

    # It is still October in New York, but October has its champion, so it stays closed.
    page = await page_of(club, north, "America", "New York")
    await set_zone(club, north, "All cities", "America", page, "New York")
    await club.play()
    november = await exported(world, "2027-10-31T22")
    april = await exported(world, "2027-03-31T21", "2027-04-30T21")
    months = {"November": november, "October": october, "April": april, "March": march}
    assert [len(records) for records in months.values()] == [2, 6, 1, 6]

    await world.stop()
    async with open_database(world.settings.database_dsn, tmp_path) as database:
        await backup(database, tmp_path / "saved")
        await restore(database, tmp_path / "saved", overwrite=True)
    await world.start()

    for kind, pairs in (("✅ Players", False), ("Pairs", True)):
        reader = west if pairs else south
        page = await club.tap(reader, await club.ask(reader, "/top", group), kind, "This month", group=group)
        assert "(New York)" in page.text
        for month, records in months.items():
            if month != "November":
                page = await club.tap(reader, page, f"‹ {month} 2027", group=group)
            expected = counted(records, pairs=pairs)
            assert f"{month} 2027" in page.text and shown(page) == expected
            assert crowned(page) == first_in(expected)
        assert [label for label in page.labels if "2027" in label] == ["April 2027 ›"]
    roll = await club.tap(east, announcements(group)[0], "Honours", group=group)
    assert on_the_roll(roll) == {"October 2027": titles(october), "March 2027": titles(march)}
    of_two = await club.tap(east, roll, "October 2027", "Two", group=group)
    assert shown(of_two).keys() == {"North", "East"} and "‹ April 2027" not in of_two.labels
    assert len(announcements(group)) == 2


async def test_zones_chosen_back_and_forth_round_the_turn_lose_and_repeat_nothing(club):
    world, group, north = club.world, club.group, club.north
    group.promote(north)

    async def play(moment, matches=1):
        await travel(world, moment)
        for _ in range(matches):
            await club.play([north, club.east], mode="two")

    async def move_to(zone, march_ends, news):
        await set_zone(club, north, "UTC ± hours", zone)
        await world.advance(6)
        lines = await world.sql("SELECT month, sum(won) FROM standings GROUP BY 1")
        march, april = await exported(world, until=march_ends), await exported(world, march_ends)
        assert dict(lines) == +Counter({0: len(march + april), 2027_03: len(march), 2027_04: len(april)})
        assert [announced(one)[0] for one in announcements(group)] == [first_in(counted(march))] * news

    await play("2027-03-31T09:00:00Z", matches=4)
    await play("2027-03-31T12:00:00Z")
    # March ends, but a match short of a champion, and so it can begin again.
    await move_to("UTC+14", "2027-03-31T10", news=0)
    await move_to("UTC−12", "2027-04-01T12", news=0)
    await play("2027-04-01T03:00:00Z")
    await move_to("UTC+3", "2027-03-31T21", news=1)
    for zone in ("UTC−12", "UTC+14"):
        await move_to(zone, "2027-03-31T21", news=1)
    await play("2027-04-01T13:00:00Z")
    await move_to("UTC", "2027-03-31T21", news=1)


async def test_the_roll_turns_its_pages_past_the_months_that_gave_no_title(club):
    world, group, people = club.world, club.group, club.people[:2]
    won = {month: [(3, 2), (2, 3)] for month in range(2026_01, 2026_07)}
    no_title = {2026_08: [(4, 0), (0, 4)], 2026_09: [(0, 5), (1, 0)]}
    await write_months(world, group, people, {0: [(9, 9)]} | won | no_title)
    with_computers = {2026_10: [(5, 0), (4, 0)], 2026_11: [(3, 2), (3, 2)]}
    await write_months(world, group, people, with_computers, company="computers")

    roll = await club.tap(club.south, await club.ask(club.south, "/top", group), "Honours", group=group)
    months = on_the_roll(roll)
    assert [name[:3] for name in months] == ["Nov", "Jun", "May", "Apr", "Mar", "Feb"]
    assert months["November 2026"] == (["East", "North"], [])
    roll = await club.tap(club.south, roll, "▶", group=group)
    assert on_the_roll(roll) == {"January 2026": (["North"], [])}
    assert crowned(await club.tap(club.south, roll, "January 2026", group=group)) == ["North"]


async def test_a_supergroup_keeps_the_honours_and_counts_the_newcomers_matches_by_one_calendar(club):
    world, newer = club.world, club.world.group(*club.people)
    club.group.promote(club.north)
    await set_zone(club, club.north, "UTC ± hours", "UTC+3")
    for _ in range(5):
        await club.play()
    await travel(world, "2027-03-31T22:00:00Z")
    await club.play()
    await club.play(chat=newer)
    for group in (club.group, newer):
        await club.ask(club.east, "/top", group)
    assert len(announcements(club.group)) == 1

    async with world.app.workshop.begin() as work:
        await chats.upgrade(work, club.group.id, newer.id)
        await work.commit()

    march, april = await exported(world, until="2027-03-31T21"), await exported(world, "2027-03-31T21")
    page = await club.ask(club.east, "/top", newer)
    assert shown(page) == counted(march + april)
    page = await club.tap(club.east, page, "This month", group=newer)
    assert shown(page) == counted(april) and len(april) == 2
    assert shown(await club.tap(club.east, page, "‹ March 2027", group=newer)) == counted(march)
    assert not announcements(newer)


async def test_a_released_databases_months_are_browsed_from_old_buttons_and_new(world, tmp_path):
    old = json.loads((RELEASED / "2c49e16.json").read_text("utf-8"))
    await world.stop()
    async with open_database(world.settings.database_dsn, tmp_path) as database:
        await restore(database, RELEASED / "2c49e16.backup", overwrite=True)
    club = Club.__new__(Club)
    club.world, club.people = world, world.people()
    north, group = club.people[0], world.group(*club.people, admins=club.people[:1])
    group.chat.next_message_id = group.chat.next_ephemeral_id = 10_000
    world.sandbox.restart_update_ids(10_000)
    world.clock.move_to(datetime.fromisoformat("2027-04-01T09:00:00Z"))
    await world.start()
    stored = "SELECT * FROM standings ORDER BY 1, 2, 3, 4, 5, 6"
    released = await world.sql(stored)

    table = await club.ask(north, "/top", group)
    await world.answer_to(north.forge_tap(table, "ht:101:0:0"))
    this_month = north.last(group)
    assert "April 2027" in this_month.text and "all modes" in this_month.text and not shown(this_month)
    march = await club.tap(north, this_month, "‹ March 2027", group=group)
    rated = {key for key, *_, rating in old["results"] if rating}
    verdicts = [(name, verdict) for key, name, verdict, *_ in old["results"] if key in rated]
    assert {name: line[1:] for name, line in shown(march).items()} == {
        name: (verdicts.count((name, "won")), verdicts.count((name, "lost"))) for name, _ in verdicts
    }
    await set_zone(club, north, "Berlin", group=group)
    assert await world.sql(stored) == released

    for data in ("htm:202713::0:0", "htm:-2::0:0", "htm:5::0:0", "htr:7", f"htr:{10**17}"):
        assert (await world.answer_to(north.forge_tap(table, data))).text == STALE
        await world.advance(1)
    await world.answer_to(north.forge_tap(table, f"htm:{10**17 + 1}:x:1:{10**17}"))
    assert "April 2027" in north.last(group).text
