from bot.screens.table_buttons import Ask, Join, SetOption, TableButton, TurnPage
from tests.support.players import Script
from tests.table.support import Game, open_lobby, said, said_to, start_game


async def live_tables(world):
    return [row.id for row in await world.sql("SELECT id FROM matches WHERE ended_at IS NULL ORDER BY id")]


async def test_two_people_see_cards_after_one_command_and_three_taps(world):
    north, east = world.people(2)
    group = world.group(north, east)

    await world.send(north, "/play", group)
    await world.press(north, "Join", group)
    await world.press(east, "Join", group)
    await world.press(north, "Start", group)

    assert all(Script(person, group).panel().visible_to == person.id for person in (north, east))
    assert not [call for call in world.sandbox.calls if call.audience == "private"]


async def test_the_group_remembers_its_options_and_another_group_does_not(world):
    (north,) = world.people(1)
    game = await open_lobby(world, [north])
    for label in ("Options", "1001", said("option-forced-bid"), "5 min", "Easy", "Three", "Done"):
        await game.press(north, label)
    chosen = (await game.state()).setup
    await game.send(north, "/stop")

    await game.send(north, "/play")
    await world.send(north, "/play", other := world.group(north))

    again, elsewhere = [(await Game(world, id_, [], other).state()).setup for id_ in await live_tables(world)]
    options = chosen.options
    assert (options.target, options.forced_bid, options.mode) == (1001, False, "three")
    assert (chosen.turn_seconds, chosen.level) == (300, "easy")
    assert again == chosen
    assert (elsewhere.options.target, elsewhere.turn_seconds, elsewhere.level) == (501, 60, "normal")


async def test_play_takes_a_target_and_refuses_any_other_argument(world):
    (north,) = world.people(1)
    group = world.group(north)
    for argument in ("300", "abc", "-501", "9" * 30, "301 501"):
        await world.send(north, f"/play {argument}", group)
        assert "101, 301, 501" in north.last(group).text
    assert await live_tables(world) == []

    await world.send(north, f"/Play@{world.sandbox.username} 301", group)

    assert "301" in north.find("Start", group).text


async def test_others_may_start_only_a_full_table_or_one_that_has_waited_a_minute(world):
    north, east, south = world.people(3)
    game = await open_lobby(world, [north, east], world.group(north, east, south))

    assert (await game.press(east, "Start")).text == said("refused-too-early-to-start")
    await world.advance(60)
    assert (await game.press(south, "Start")).text == said("refused-not-seated")
    assert (await game.press(east, "Start")).text == said("answer-started")
    assert await game.forge(north, TableButton(game.id, Ask.START)) == said("refused-already-started")
    assert await game.forge(south, Join(game.id)) == said("refused-already-started")

    full = await open_lobby(world, [north, east], mode="two")
    assert (await full.press(east, "Start")).text == said("answer-started")


async def test_only_the_opener_chooses_options_until_they_leave(world):
    north, east, south = people = world.people(3)
    game = await open_lobby(world, people)
    before = (await game.state()).setup

    assert (await game.press(east, "Options")).text == said("refused-opener-only")
    assert await game.forge(east, SetOption(game.id, "target", "301")) == said("refused-opener-only")
    assert await game.forge(north, SetOption(game.id, "mode", "two")) == said("refused-too-many-seated")
    for key, text in (("target", "7"), ("seed", "1"), ("language", "xx"), ("level", "")):
        assert await game.forge(north, SetOption(game.id, key, text)) == said("refused-stale")
    assert (await game.state()).setup == before

    await game.press(north, "Options")
    await game.forge(east, TurnPage(game.id, "main"))
    await game.press(north, "Leave")
    assert await game.forge(south, SetOption(game.id, "mode", "two")) == said("answer-saved")
    assert await game.seats() == ["South", "East"]


async def test_six_people_who_rush_for_four_seats_get_four_seats(world):
    people = world.people(6)
    group = world.group(*people)
    await world.send(people[0], "/play", group)
    lobby = people[0].find("Join", group)

    taps = [person.tap(lobby, "Join") for person in people * 2]
    await world.settle()

    answers = [tap.answer.text for tap in taps]
    assert answers.count(said("refused-table-full")) == 4
    assert sorted(row.seat for row in await world.sql("SELECT seat FROM seats")) == [0, 1, 2, 3]


async def test_a_rush_of_commands_opens_one_table_and_shows_it_again(world):
    people = world.people(3)
    group = world.group(*people)

    for person in people:
        person.send("/play", group)
    await world.advance(1)

    assert len(await live_tables(world)) == 1
    assert sum("Start" in message.labels for message in group.messages) == 1


async def test_a_seated_person_changes_sides_unless_that_side_is_full(world):
    north, east, _ = people = world.people(3)
    game = await open_lobby(world, people)

    assert await game.forge(east, Join(game.id, 0)) == said("refused-side-full")
    assert await game.forge(east, Join(game.id, 1)) == said("refused-already-seated")
    await game.forge(north, Join(game.id, 1))

    assert await game.seats() == [None, "East", "South", "North"]


async def test_a_stranger_cannot_close_a_lobby_that_its_opener_is_setting_up(world):
    north, east = world.people(2)
    group = world.group(north, east)
    await world.send(north, "/play", group)
    game = Game(world, *await live_tables(world), [north], group)

    assert await game.send(east, "/stop") == said_to(east, "refused-opener-only")
    assert await game.forge(north, TableButton(game.id, Ask.PLAY_ON)) == said("refused-not-started")
    await world.advance(60)
    await game.send(east, "/stop")

    assert await game.ending() == "cancelled"


async def test_an_opener_who_leaves_an_empty_lobby_closes_it(world):
    (north,) = world.people(1)
    await world.send(north, "/play", group := world.group(north))

    await world.press(north, "Leave", group)

    assert await live_tables(world) == []


async def test_a_rematch_keeps_the_options_and_gives_everyone_their_old_seat(world):
    north, east, south, west, fifth = world.people(5)
    group = world.group(north, east, south, west, fifth)
    old = await start_game(world, [north, east, south], group, first_lead="declarer")
    assert await old.forge(north, TableButton(old.id, Ask.REMATCH)) == said("refused-not-ended")
    await old.stop_as_admin()

    await old.press(south, "Rematch")
    game = Game(world, *await live_tables(world), [south], group)
    await game.press(fifth, "Join")
    await game.press(east, "Rematch")
    assert await game.seats() == [None, "East", "South", "Fifth"]
    await game.press(east, "Leave")
    await game.forge(north, Join(game.id, 1))

    assert await game.seats() == [None, "North", "South", "Fifth"]
    assert (await game.state()).setup == (await old.state()).setup
    assert (await game.press(south, "Start")).text == said("answer-started")
    assert (await old.press(west, "Rematch")).text == said("refused-table-busy")


async def test_a_double_tap_on_rematch_in_private_opens_one_lobby(world):
    (north,) = world.people(1)
    await world.send(north, "/play")
    await world.send(north, "/stop")
    sheet = north.find("Rematch")

    for _ in range(2):
        await world.tap(north, sheet, "Rematch")
    await world.press(north, "Start")

    assert [row.ending for row in await world.sql("SELECT ending FROM matches ORDER BY id")] == [
        "stopped",
        None,
    ]
    assert Script(north).panel()


async def test_a_rematch_from_the_private_chat_reaches_the_group_only_for_a_while(world):
    north, east = world.people(2)
    game = await start_game(world, [north, east])
    north.open_link((await game.press(north, "Play in private")).url)
    await game.stop_as_admin()

    await world.press(north, "Rematch")
    assert len(await live_tables(world)) == 1
    await world.advance(15 * 60 + 1)

    assert (await world.press(north, "Rematch")).text == said("refused-table-closed")
    assert await live_tables(world) == []


async def test_an_anonymous_admin_opens_and_stops_a_table_but_has_no_seat(world):
    north, east = world.people(2)
    group = world.group(north, east, admins=[north])
    await world.send(north, "/play", group, anonymous=True)
    game = Game(world, *await live_tables(world), [east], group)
    await game.forge(east, Join(game.id))
    await game.choose(language="en")
    await game.press(east, "Start")

    assert await game.send(north, "/leave", anonymous=True) == said("refused-anonymous")
    for command in ("/hand", "/table", "/concede", "/stop"):
        assert await game.ending() is None
        await game.send(north, command, anonymous=True)
    assert (await game.press(east, "Stop now")).text == said("refused-admins-only")
    await game.press(north, "Stop now")

    assert (await game.ending(), (await game.state()).stopped_anonymously) == ("stopped", True)
    assert [row.name for row in await world.sql("SELECT name FROM players")] == ["East"]


async def test_channel_posts_other_bots_edits_and_commands_for_another_bot_do_nothing(world):
    (north,) = world.people(1)
    group = world.group(north, bot="administrator")
    calls = len(world.sandbox.calls)

    group.publish_post("/play")
    group.send_as_other_bot("/play")
    north.edit(north.send("hello", group), "/play")
    north.send("/play@other_bot", group)
    await world.settle()

    assert await live_tables(world) == []
    assert [call for call in world.sandbox.calls[calls:] if call.audience] == []
