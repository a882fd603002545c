import pytest
from sqlalchemy import event

from bot.sandbox import Fault
from tests.season.support import announced, announcements, on_the_roll, travel, write_months
from tests.support.players import next_question, start_match
from tests.support.world import World

NORTH_WINS, EAST_WINS = [(4, 1), (1, 4)], [(2, 3), (3, 2)]
APRIL = "2027-04-02T09:00:00Z"


async def north_wins_march(club, group=None):
    await write_months(club.world, group or club.group, club.people[:2], {0: NORTH_WINS, 2027_03: NORTH_WINS})


async def test_it_waits_for_activity_outlasts_a_closed_chat_and_a_restart_and_forgets_a_name(club):
    world, group, north, south = club.world, club.group, club.north, club.south
    await north_wins_march(club)
    table = await club.ask(south, "/top", group)
    await travel(world, APRIL)
    await world.send(south, "Good morning", group)
    await club.ask(north, "/stats")
    assert not announcements(group)

    group.mute_bot()
    await world.tap(south, table, "Pairs")
    await world.advance(1)
    assert not announcements(group) and not await world.sql("SELECT 1 FROM notices")
    group.unmute_bot()
    await world.stop()
    await world.start()

    world.sandbox.inject(Fault("flood", "sendMessage", chat_id=group.id, retry_after=20))
    await world.send(south, "/top", group)
    assert not announcements(group)
    await world.tap(north, await club.ask(north, "/forget"), "Yes")
    await world.advance(21)

    assert [announced(one) for one in announcements(group)] == [(["Anonymous"], [])]
    roll = await club.tap(south, await club.ask(south, "/top", group), "Honours", group=group)
    assert on_the_roll(roll) == {"March 2027": (["Anonymous"], [])} and len(announcements(group)) == 1


@pytest.mark.parametrize("fault", ["lost_response", "server_error"])
async def test_a_send_that_fails_or_gets_no_answer_leaves_one_announcement(club, fault):
    world, group = club.world, club.group
    await north_wins_march(club)
    await travel(world, APRIL)
    world.sandbox.inject(injected := Fault(fault, "sendMessage", chat_id=group.id))
    for _ in range(2):
        await world.send(club.south, "/top", group)
        await world.advance(20)
    assert injected.hits == 1 and [announced(one) for one in announcements(group)] == [(["North"], [])]


async def test_an_announcement_that_waits_follows_the_group_into_a_supergroup(club):
    world, group = club.world, club.world.group(*club.people, kind="group")
    await north_wins_march(club, group)
    await travel(world, "2027-04-01T00:00:01Z")
    await world.send(club.south, "/top", group)
    assert not announcements(group)
    group.migrate()
    await world.advance(10)
    await world.send(club.south, "/top", group)
    assert [announced(one) for one in announcements(group)] == [(["North"], [])]


async def test_two_copies_announce_the_latest_month_once_and_old_months_not_at_all(club):
    world, group, silent = club.world, club.group, club.world.group(*club.people)
    await north_wins_march(club, silent)
    months = {0: [(7, 4), (4, 7)], 2027_05: NORTH_WINS, 2027_06: EAST_WINS, 2027_07: [(1, 0), (0, 1)]}
    await write_months(world, group, club.people[:2], months)
    table = await club.ask(club.south, "/top", group)
    await travel(world, "2027-08-01T00:00:00Z")
    other = World(world.sandbox, world.clock, world.settings, world.logs)
    await other.start()
    try:
        # Taps on the history have a line each, so these are handled at once.
        for person in club.people:
            person.tap(table, "Honours")
            person.send("/top", silent)
        for _ in range(2):
            await world.advance(31)
            await other.settle()
    finally:
        await other.stop()

    (only,) = announcements(group)
    assert only.text.startswith("🗓 June 2027") and not announcements(silent)
    assert on_the_roll(club.south.last(group)) == {"June 2027": (["East"], []), "May 2027": (["North"], [])}
    roll = await club.tap(club.south, club.south.last(silent), "Honours", group=silent)
    assert on_the_roll(roll).keys() == {"March 2027"}


async def test_a_match_that_ends_with_no_tap_in_the_group_brings_the_news_to_its_topic(club):
    world, forum = club.world, club.world.group(*club.people, kind="forum")
    topic = forum.create_topic()
    await north_wins_march(club, forum)
    await travel(world, APRIL)
    await club.play([club.north, club.east], forum, mode="two", topic=topic)
    assert [one.topic for one in announcements(forum)] == [topic]


async def test_a_move_costs_no_query_until_midnight_and_the_first_after_it_brings_the_news(club):
    world, group = club.world, club.group
    await north_wins_march(club)
    await travel(world, "2027-03-31T23:59:40Z")
    scripts = await start_match(world, [club.north, club.east], group)
    statements = []
    pool = world.app.workshop._engine
    event.listen(pool.engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for link in pool._links:
        link.driver.add_query_logger(lambda query: statements.append(query.query))

    async def move():
        script = await next_question(world, scripts)
        statements.clear()
        assert (await world.answer_to(script.act())).text.startswith("✓")
        return sum("seasons" in statement for statement in statements)

    assert await move() == 0 and statements
    await travel(world, "2027-04-01T00:00:06Z")
    assert not announcements(group)
    assert await move() > 0 and len(announcements(group)) == 1
    assert await move() == 0
