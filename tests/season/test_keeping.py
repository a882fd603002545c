"""`/forget` and a backup, for someone in a queue, a hold, an evening, the honours and a head to head."""

import gzip
from typing import NamedTuple

import pytest

from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from bot.storage.models import Base
from tests.history.test_forgetting import NAME, TELEGRAM_ID, newcomer, tables_that_know
from tests.history.test_head_to_head import record_on, record_with
from tests.season.support import announced, announcements, on_the_roll, set_zone, travel, write_months
from tests.table.support import Game, prefer, said, start_game

OF_A_COMPANY = {"waiters", "seasons", "standings", "meetings", "meeting_tallies", "showings"}


class Regular(NamedTuple):
    person: object
    lobby: Game
    """It holds a seat for them, and South waits for one."""
    elsewhere: Game
    """A match in another group, where they are in the queue."""


@pytest.fixture
async def regular(club):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    person = await newcomer(club)
    group.promote(person)
    await set_zone(club, person, "Kyiv")
    await prefer(world, person, shares_replays=False)
    await write_months(world, group, [person, east], {2027_03: [(4, 1), (1, 4)]})
    await travel(world, "2027-04-02T09:00:00Z")

    game = await start_game(world, [person, east], group, mode="two", rotation="same")
    await game.press(south, "I'm next")
    await game.send(east, "/concede")
    await world.tap(person, await record_with(club, person, "East", group), "Show to the group")
    await game.press(east, "Rematch")
    ((lobby_id,),) = await world.sql("SELECT max(id) FROM matches")
    lobby = Game(world, lobby_id, [east, south], group)
    elsewhere = await start_game(world, [north, west], world.group(north, west, person), mode="two")
    await elsewhere.press(person, "I'm next")
    await world.advance(5)

    assert [announced(one) for one in announcements(group)] == [([NAME], [])]
    assert NAME in lobby.board().text and "I'm next (1)" in elsewhere.board().labels
    return Regular(person, lobby, elsewhere)


async def test_forgetting_frees_their_places_and_leaves_their_wins_to_nobody(club, regular, tmp_path):
    world, group, east, south = club.world, club.group, club.east, club.south
    person, lobby, elsewhere = regular

    await world.tap(person, await club.ask(person, "/forget"), "Yes")

    assert await tables_that_know(world) == set()
    async with open_database(world.settings.database_dsn, tmp_path) as database:
        await backup(database, tmp_path / "saved")
    saved = gzip.decompress((tmp_path / "saved").read_bytes()).decode()
    assert "East" in saved and NAME not in saved and str(TELEGRAM_ID) not in saved
    await world.advance(5)
    assert "I'm next" in elsewhere.board().labels and not (await elsewhere.state()).waiters
    assert NAME not in lobby.board().text and south.id in lobby.board().mentions

    await lobby.press(south, "Join")
    await lobby.press(east, "Start")
    await lobby.send(south, "/concede")
    assert "Anonymous: 1 of 1" in lobby.scripts[0].final_sheet().text
    roll = await club.tap(east, announcements(group)[0], "Honours", group=group)
    assert on_the_roll(roll) == {"March 2027": (["Anonymous"], [])}
    assert record_on(await record_with(club, east, "Anonymous")) == (0, 1, 0, 0, 1)


async def test_a_backup_brings_it_all_back_and_repeats_nothing(club, regular, tmp_path):
    world, group, east = club.world, club.group, club.east
    person, lobby, elsewhere = regular
    await world.stop()
    async with open_database(world.settings.database_dsn, tmp_path) as database:
        await backup(database, tmp_path / "saved")
        before = await every_row(database)
        await restore(database, tmp_path / "saved", overwrite=True)
        assert await every_row(database) == before and all(before[table] for table in OF_A_COMPANY)
    await world.start()

    assert (await lobby.press(club.south, "Join")).text == said("refused-still-queued")
    assert [waiter.player.name for waiter in (await elsewhere.state()).queue] == [NAME]
    page = await record_with(club, person, "East", group)
    assert (await world.tap(person, page, "Show to the group")).text == said("rivals-answer-repeat")
    assert (await lobby.press(club.west, "All the deals")).text == said("refused-not-shared")
    page = await club.tap(east, await club.ask(east, "/top", group), "This month", group=group)
    assert "(Kyiv)" in page.text and len(announcements(group)) == 1


async def every_row(database):
    async with database.engine.connect() as connection:
        return {
            table: sorted((await connection.exec_driver_sql(f"SELECT t::text FROM {table} t")).scalars())
            for table in Base.metadata.tables
        }
