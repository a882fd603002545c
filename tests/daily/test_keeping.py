from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from tests.daily.support import at_random, counted, hand_of, of_the_day
from tests.history.test_forgetting import NAME, newcomer, tables_that_know
from tests.season.support import travel
from tests.season.test_keeping import every_row


async def test_forgetting_takes_the_name_from_the_standings_and_leaves_everyones_points(rivals):
    world, person = rivals.world, await newcomer(rivals)
    north, own = await rivals.begin(rivals.north), await rivals.begin(person)
    await rivals.finish(north)
    await rivals.finish(own, pick=at_random(0), deals=3)
    (results,) = (await rivals.results()).values()

    await world.tap(person, await rivals.ask(person, "/forget"), "Yes")
    await world.advance(5)

    assert await tables_that_know(world) == set()
    points = counted(results)
    assert of_the_day(rivals.standings()) == {"North": points["North"], "Anonymous": points[NAME]}
    assert len(await world.sql("SELECT * FROM daily_marks")) == 1
    await travel(world, "2027-03-17T12:00Z")
    await world.advance(3600)
    assert await world.sql("SELECT * FROM daily_marks") == []


async def test_a_backup_brings_back_the_day_its_message_and_an_attempt_in_mid_play(rivals, tmp_path):
    world, east = rivals.world, rivals.east
    unfinished = await rivals.attempt(east, deals=2)
    await rivals.attempt(rivals.north)
    await world.advance(5)
    hand, message = hand_of(east).labels, rivals.standings()
    await world.stop()
    async with open_database(world.settings.database_dsn, tmp_path) as database:
        await backup(database, tmp_path / "saved")
        before = await every_row(database)
        await restore(database, tmp_path / "saved", overwrite=True)
        assert await every_row(database) == before and before["dailies"] and before["attempts"]
    await world.start()

    east.open_link((await rivals.tap_play(east)).url)
    await world.advance(1)
    assert hand_of(east).labels == hand
    await rivals.finish(unfinished)
    await world.advance(1)
    assert of_the_day(rivals.standings()) == {"North": 3, "East": 3}
    assert [one.message_id for one in rivals.posted()] == [message.message_id]
