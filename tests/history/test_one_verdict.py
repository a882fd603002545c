"""The sheet, the history, the figures and both files tell the same of each ending."""

import csv
import io
import json

import pytest

from bot.cli.sheets import score_text
from bot.match import game, votes
from bot.rules import Record, replay
from bot.storage import people
from bot.views.table import Ending, Presence, Vote
from tests.history.played import account_of, play_on


async def after_a_deal(club, seats=None, **options):
    """Returns the match, and its people from the lowest total to the highest."""
    match_id = await club.start(seats, target=1001, **options)
    table = await club.finish(match_id, deals=1)
    assert len(set(table.totals)) == len(table.totals)
    seats = sorted(range(table.mode.seats), key=lambda seat: table.totals[table.mode.side_of(seat)])
    return match_id, [club.people[seat] for seat in seats]


def sitter_of(table, person):
    return next(sitter for sitter in table.sitters if sitter.player.telegram_id == person.id)


async def final_sheet(club):
    return (await club.world.until(lambda: club.north.find("Rematch", club.group))).text


async def csv_row(club, person):
    file = await club.tap(person, await club.ask(person, "/export"), "CSV")
    (row,) = csv.DictReader(io.StringIO(file.document.data.decode("utf-8-sig")))
    return row


async def exported(club):
    """The only match's record, once it has been written, read again and checked move by move."""
    (record,) = await club.world.records()
    data = json.loads(json.dumps(record.to_json()))
    assert replay(Record.from_json(data)).deals
    return data | {"players": {player.pop("name"): player for player in data["players"]}}


async def test_among_three_a_leader_who_gives_up_comes_last_everywhere(club):
    match_id, (third, second, leader) = await after_a_deal(club, club.people[:3], mode="three")
    for person in (leader, second):
        async with club.table(match_id) as table:
            votes.propose(table, sitter_of(table, person), Vote.CONCEDE, club.world.clock.now())

    told, places, *_ = (await final_sheet(club)).split("\n\n")
    assert told.startswith("🏆") and told.splitlines()[0].endswith(f" {third.name}")
    order = [person.name for person in (third, second, leader)]
    assert [(line[0], line.split()[-2]) for line in places.splitlines()] == [
        (str(place), f"{name}:") for place, name in enumerate(order, 1)
    ]
    assert "\nPlace 2 of 3 (+" in (await club.ask(second, "/history")).text
    assert "\nLost (−" in (await club.ask(leader, "/history")).text
    row = await csv_row(club, second)
    assert (row["Result"], row["Place"], list(row)[-1]) == ("Lost", "2", "Place")
    assert "only first place is a win" in (await club.ask(second, "/stats")).text
    top = (await club.ask(second, "/top", club.group)).text
    assert f"{third.name} — 1:0" in top and "only first place is a win" in top
    record = await exported(club)
    assert record["winner"] == club.people.index(third)
    assert [(record["players"][name]["verdict"], record["players"][name]["place"]) for name in order] == [
        *(("won", 1), ("lost", 2), ("lost", 3))
    ]
    assert record["rating_weight"] == pytest.approx((1001 / 501) ** 0.5)


async def test_someone_who_never_comes_back_is_told_so_everywhere(club):
    match_id, (*_, absent) = await after_a_deal(club)
    async with club.table(match_id) as table:
        sitter_of(table, absent).presence = Presence.AWAY
        game.end(table, Ending.LAPSED, club.world.clock.now())

    assert f"Lost by not coming back: {absent.name}\n" in await final_sheet(club)
    page = await club.ask(absent, "/history")
    assert "Lost (−56) · not resumed · you did not come back" in page.text
    assert "You did not come back to finish it" in (await club.tap(absent, page, "1")).text
    assert (await csv_row(club, absent))["Remark"] == "you did not come back"
    assert (await exported(club))["players"][absent.name]["cause"] == "stayed_away"
    (record,) = await club.world.records()
    assert f"{absent.name}: lost (stayed away)." in score_text(record, replay(record))


@pytest.mark.parametrize("anonymous", [False, True])
async def test_an_admin_with_no_seat_is_named_on_the_sheet_unless_anonymous(club, anonymous):
    match_id = await club.start()
    async with club.world.app.workshop.begin() as work:
        admin = await people.ensure_player(work, account_of(club.group.owner))
        await work.commit()
    async with club.table(match_id) as table:
        table.stopped_anonymously = anonymous
        game.end(table, Ending.STOPPED, club.world.clock.now(), None if anonymous else admin.id)

    who = "an anonymous admin." if anonymous else "an admin: Owner"
    assert (await final_sheet(club)).startswith(f"✋ The match was stopped by {who}\nIt counts for nobody.")
    assert "Not counted · stopped" in (await club.ask(club.north, "/history")).text
    assert (await exported(club))["stopped_by"] == ("anonymous_admin" if anonymous else "admin")


async def test_someone_who_never_played_leaves_the_match_unrated_and_is_still_named(club):
    async with club.table(await club.start()) as table:
        table.at_seat(1).presence, table.at_seat(1).no_show = Presence.AWAY, True
        play_on(table, club.world.clock.now())

    assert "missed the start: East\nThe match is unrated" in await final_sheet(club)
    assert await club.ratings() == {}
    assert "with South against East, West" in (await club.ask(club.north, "/history")).text
    assert "with East against North, South" in (await club.ask(club.west, "/history")).text
    page = await club.ask(club.east, "/history")
    assert "Not counted · you missed the start" in page.text
    assert "You took a seat but missed the start" in (await club.tap(club.east, page, "1")).text
    record = await exported(club)
    assert record["players"]["East"]["cause"] == "no_show" and "rating_weight" not in record
