"""Rows that cannot be read: damaged, or written by a newer version."""

import pytest

from bot.views.table import Ending
from tests.table.support import said

NEWER_OPTION = """UPDATE matches SET options = options || '{"jokers": true}' WHERE id = 1"""
MENDED = "UPDATE matches SET options = options - 'jokers'"
DAMAGE = [
    NEWER_OPTION,
    "UPDATE matches SET level = 'expert'",
    "UPDATE matches SET pause = 'lunch'",
    "UPDATE moves SET move = 'nonsense' WHERE number = 1",
    "UPDATE moves SET move = '3 AS'",
    "UPDATE deals SET layout = '{}'",
    """UPDATE deals SET opening = opening || '{"totals": [0]}'""",
    "UPDATE seats SET chosen_card = '??'",
]
STORED = "SELECT (SELECT json_agg(m) FROM moves m)::text, (SELECT json_agg(d) FROM deals d)::text"


def shown(person, group, words):
    return [message for message in person.sees(group) if words in message.text]


def set_aside_once(world):
    return [error["event"] for error in world.take_errors()] == ["A table cannot be read, and is set aside"]


@pytest.mark.parametrize("damage", DAMAGE)
async def test_the_table_is_set_aside_with_its_data_and_the_group_goes_on(match, damage):
    world, group, (north, east) = match.world, match.group, match.people
    await world.sql(damage)
    stored = await world.sql(STORED)

    await world.send(north, "/help", group)

    assert north.find("Open", group)
    assert len(shown(east, group, said("set-aside-match"))) == 1
    assert not [script for script in match.scripts if script.panel()]
    await world.send(east, "/play", group)
    assert east.find("Start", group)
    assert await world.sql(STORED) == stored
    assert set_aside_once(world)


@pytest.mark.parametrize("first", ["tap", "stop", "timer"])
async def test_whatever_meets_it_first_sets_it_aside(match, first):
    world, group = match.world, match.group
    script = next(script for script in match.scripts if script.question())
    await world.sql(NEWER_OPTION)

    if first == "tap":
        assert (await world.answer_to(script.act())).text == said("refused-set-aside")
    elif first == "stop":
        await world.send(group.owner, "/stop", group)
        assert shown(group.owner, group, said("refused-no-table"))
    await world.advance(60)

    assert len(shown(script.person, group, said("set-aside-match"))) == 1
    assert set_aside_once(world)


async def test_once_it_can_be_read_again_its_players_finish_it(match):
    world, group, (north, east) = match.world, match.group, match.people
    await world.sql(NEWER_OPTION)
    await world.advance(25 * 60)
    assert set_aside_once(world) and len(shown(north, group, said("set-aside-match"))) == 1

    await world.sql(MENDED)
    await world.advance(10 * 60)
    assert shown(east, group, "put away")
    for person in (north, east):
        await world.send(person, "/resume", group)
        await world.advance(1)
    for person in (north, east):
        await world.press(person, "My cards", group)

    await match.goes_on()


async def test_someone_who_was_forgotten_meanwhile_has_no_seat_in_it(match):
    world, (north, _) = match.world, match.people
    await world.sql(NEWER_OPTION)
    await world.send(north, "/forget")
    await world.press(north, "Yes, erase for good")
    assert set_aside_once(world)
    assert await world.sql("SELECT 1 FROM players WHERE name IS NULL")

    await world.sql(MENDED)
    await world.advance(11 * 60)

    seats = "SELECT name FROM seats JOIN players ON id = player_id WHERE presence = 'present'"
    assert await world.sql(seats) == [("East",)]


async def test_a_lobby_is_set_aside_in_its_own_words_and_closed_when_mended(world):
    north = world.sandbox.person("Оля", "uk")
    group = world.group(north)
    await world.send(north, "/play", group)
    await world.sql(NEWER_OPTION)

    await world.send(north, "/table", group)

    assert shown(north, group, "Не вдається прочитати стіл") and set_aside_once(world)
    await world.sql(MENDED)
    await world.advance(11 * 60)
    assert await world.sql("SELECT ending FROM matches") == [(Ending.CANCELLED,)]


@pytest.mark.parametrize(
    "change",
    [
        """UPDATE chats SET options = '{"jokers": true, "target": 301}', level = 'expert', rotation = 'x'""",
        "UPDATE chats SET options = '[]', language = 'pl'",
        "UPDATE players SET language = 'pl'",
        """UPDATE chats SET delivery = delivery || '{"newer": 1}'""",
        """UPDATE chats SET delivery = delivery || '{"calls": {"chat": "x"}}'""",
        """UPDATE chats SET delivery = '{"shown": {"x": {}}}'""",
        "UPDATE chats SET delivery = '[]'",
        """INSERT INTO notices (chat_id, thread_id, kind, details, due_at, expires_at)
           SELECT id, 0, 'newer', '{}', '2027-01-01', '2030-01-01' FROM chats""",
        "INSERT INTO inbox VALUES (0, '{', '2027-01-01', '2027-01-01')",
    ],
)
async def test_other_rows_that_cannot_be_read_cost_no_table(match, change):
    world, north = match.world, match.people[0]
    await world.sql(change)
    before = len(north.sees(match.group))

    await world.send(north, "/help", match.group)
    await world.advance(31)

    assert len(north.sees(match.group)) > before + 1
    assert await world.sql("SELECT set_aside_at FROM matches") == [(None,)]
    assert await world.sql("SELECT 1 FROM inbox WHERE due_at IS NOT NULL") == []


async def test_a_reply_with_a_newer_key_is_sent_and_a_damaged_one_is_skipped(world):
    (north,) = world.people(1)
    await world.send(north, "/start")
    for details in (
        "{}",
        '{"screen": ["Hello", [], false], "open_button": null, "without_media": null, "x": 1}',
    ):
        await world.sql(
            """INSERT INTO notices (chat_id, thread_id, kind, details, due_at, expires_at)
               SELECT id, 0, 'reply', CAST(:details AS text)::jsonb, '2027-01-01', '2030-01-01' FROM chats""",
            details=details,
        )

    await world.send(north, "/help")

    assert [message.text for message in north.sees()][-2] == "Hello"
    assert [error["event"] for error in world.take_errors()] == ["A notice cannot be drawn, and is skipped"]


async def test_a_finished_match_that_cannot_be_read_spoils_no_history(match):
    world, north = match.world, match.people[0]
    for person in match.people:
        await world.send(person, "/stop", match.group)
    assert await match.ending() is not None
    await world.sql(NEWER_OPTION)

    for command in ("/history", "/stats", "/play"):
        before = len(north.sees())
        await world.send(north, command)
        assert len(north.sees()) > before + 1
    await world.send(north, "/play", match.group)

    assert north.find("Start", match.group)
    assert await world.records() == []
    assert [error["event"] for error in world.take_errors()] == ["A match cannot be read, and has no record"]


async def test_a_damaged_earlier_deal_sets_the_match_aside_when_it_would_end(match):
    world, group = match.world, match.group
    while await world.sql("SELECT deal_number FROM matches") == [(1,)]:
        await match.move()
    await world.sql("UPDATE moves SET move = '3 AS' WHERE deal_number = 1")

    for person in match.people:
        await world.send(person, "/stop", group)
    await world.advance(25 * 60)

    assert len(shown(match.people[0], group, said("set-aside-match"))) == 1
    assert await world.sql("SELECT ending FROM matches WHERE set_aside_at IS NOT NULL") == [(None,)]
    assert set_aside_once(world)


async def test_those_for_whom_a_lobby_held_seats_are_free_again(world):
    north, east = world.people(2)
    group = world.group(north, east)
    for person in (north, east):
        await world.send(person, "/help", group)
    await world.send(north, "/play", group)
    await world.sql("""
        INSERT INTO waiters SELECT chat_id, 0, players.id, CASE WHEN name = 'East' THEN created_at END,
            matches.id, players.id, created_at FROM matches, players""")
    await world.sql(NEWER_OPTION)

    await world.send(north, "/table", group)

    assert await world.sql("SELECT name, seat FROM waiters JOIN players ON id = player_id") == [
        ("East", None)
    ]
    assert set_aside_once(world)
