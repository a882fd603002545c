"""The group's one message, the week, and the turn of the day."""

from collections import Counter

from bot.screens.daily.buttons import OpenWeek
from tests.daily.support import Rivals, at_random, counted, hand_of, of_the_day, shown
from tests.season.support import set_zone, travel
from tests.support.players import Script, play_until
from tests.table.support import said


def posts(world, group, since=0):
    calls = world.sandbox.calls[since:]
    return [c for c in calls if c.method == "sendMessage" and c.chat_id == group.id and c.audience == "group"]


async def test_two_play_on_their_keyboards_at_telegrams_limits_under_one_message(paced_world):
    world, rivals = paced_world, Rivals(paced_world)
    north, east = rivals.north, rivals.east
    await rivals.begin(north)
    await rivals.begin(east)
    await world.advance(5)
    assert "Not finished yet: North, East" in rivals.standings().text

    scripts = [Script(north), Script(east)]
    await play_until(world, scripts, lambda: len(of_the_day(rivals.standings())) == 2, 1)
    await world.advance(60)

    (results,) = (await rivals.results()).values()
    assert [len(own) for own in results.values()] == [6, 6]
    assert (
        of_the_day(rivals.standings()) == counted(results) and "Not finished" not in rivals.standings().text
    )
    assert len(posts(world, rivals.group)) == 1
    assert all("Your deals" in person.last().text for person in (north, east)) and hand_of(north) is None
    assert await rivals.ratings() == {} and not any(call.status == 429 for call in world.sandbox.calls)


async def test_days_and_weeks_agree_with_a_count_through_a_change_of_the_clocks_and_a_months_turn(rivals):
    world, group, people = rivals.world, rivals.group, rivals.people
    await set_zone(rivals, group.owner, "Kyiv")
    # Kyiv's clocks go forward on Sunday 28 March. Each moment is a minute from a midnight there.
    moments = {
        "2027-03-27T22:01Z": ("2027-03-28", people[:3]),
        "2027-03-28T21:01Z": ("2027-03-29", people[:2]),
        "2027-03-31T20:59Z": ("2027-03-31", people[1:]),
        "2027-03-31T21:01Z": ("2027-04-01", people[2:]),
    }
    for moment, (day, players) in moments.items():
        await travel(world, moment)
        tables = [await rivals.begin(person) for person in players]
        for match_id in tables:
            await rivals.finish(match_id, pick=at_random(match_id))
        await world.advance(1)
        assert of_the_day(rivals.standings()) == counted((await rivals.results())[day])

    first, *later = (counted(results) for _, results in sorted((await rivals.results()).items()))
    week = await rivals.tap(rivals.north, rivals.standings(), "🗓 The week", group=group)
    total = Counter()
    for day in later:
        total.update(day)
    assert "29.03–04.04" in week.text and shown(week.text) == dict(total)
    week = await rivals.tap(rivals.north, week, "◀ Earlier", group=group)
    assert "22.03–28.03" in week.text and shown(week.text) == first
    assert len(rivals.posted()) == len(moments)


async def test_a_day_that_ends_counts_finished_deals_and_posts_nothing_until_someone_asks(rivals):
    world, group, north, east = rivals.world, rivals.group, rivals.north, rivals.east
    unfinished = await rivals.attempt(north, deals=2)
    await rivals.attempt(east, pick=at_random(0))
    await rivals.begin(rivals.south)
    await world.advance(5)
    calls, yesterday = len(world.sandbox.calls), rivals.standings()

    for moment in ("2027-03-16T00:00:01Z", "2027-03-17T12:00Z"):
        await travel(world, moment)
        await world.advance(60)

    assert [call.text for call in world.sandbox.calls[calls:] if call.method.startswith("send")] == []
    (results,) = (await rivals.results()).values()
    assert len(results["North"]) == 2 and of_the_day(rivals.standings()) == counted(results)
    assert "2 of 6 deals" in rivals.standings().text and "South" not in rivals.standings().text
    assert (await rivals.state(unfinished)).ending is not None and hand_of(north) is None

    await rivals.begin(north)
    assert [m.message_id for m in rivals.posted()][:-1] == [yesterday.message_id]
    assert "17.03" in rivals.standings().text and len(posts(world, group, calls)) == 1


async def test_asking_again_moves_the_one_message_and_a_deleted_one_stays_away_until_then(rivals):
    world, group = rivals.world, rivals.group
    north, east = await rivals.begin(rivals.north), await rivals.begin(rivals.east)
    first = rivals.standings()
    await world.send(rivals.south, "/daily", group)
    await world.advance(1)
    assert len(rivals.posted()) == 1 and rivals.standings().message_id > first.message_id

    group.delete(rivals.standings())
    await rivals.finish(north)
    await rivals.finish(east)
    await world.advance(60)
    assert rivals.posted() == []

    await world.send(rivals.south, "/daily", group)
    assert of_the_day(rivals.standings()) == {"North": 3, "East": 3}


async def test_the_day_follows_its_group_into_a_supergroup(rivals):
    world = rivals.world
    group = world.group(*rivals.people, kind="group")
    north, east = await rivals.begin(rivals.north, group), await rivals.begin(rivals.east, group)
    await rivals.finish(north)

    group.migrate()
    await world.advance(1)
    await rivals.finish(east)
    await world.send(rivals.south, "/daily", group)
    await world.advance(1)

    assert of_the_day(rivals.standings(group)) == {"North": 3, "East": 3}
    assert (await rivals.tap_play(rivals.north, group)).text == said("refused-no-second-try")


async def test_another_groups_week_cannot_be_read(rivals):
    other = rivals.world.group(rivals.west)
    await rivals.begin(rivals.north)
    await rivals.world.send(rivals.west, "/daily", other)
    assert (await rivals.forge(rivals.west, OpenWeek(1), other)).text == said("refused-stale")


async def test_the_standings_catch_up_once_the_bot_may_write_again(rivals):
    world, group = rivals.world, rivals.group
    tables = [await rivals.begin(rivals.north), await rivals.begin(rivals.east)]
    group.mute_bot()
    for table in tables:
        await rivals.finish(table)
    await world.advance(60)
    group.unmute_bot()
    await world.advance(1)
    assert of_the_day(rivals.standings()) == {"North": 3, "East": 3}


async def test_someone_in_two_groups_can_tell_their_days_apart(rivals):
    other = rivals.world.group(rivals.north)
    for group, title in ((rivals.group, "Family"), (other, "<b>Work")):
        group.rename(title)
        await rivals.tap_play(rivals.north, group)
    page = await rivals.ask(rivals.north, "/daily")
    assert page.labels == ["▶️ 15.03 · <b>Work · Play", "▶️ 15.03 · Family · Play"]
