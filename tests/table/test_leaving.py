from bot.rules import Action, Move, replay
from bot.screens.table_buttons import Ask, TableButton, TakeSeat
from tests.table.support import north_bids_first, open_lobby, said, start_game


async def test_a_computer_plays_for_someone_who_leaves_until_they_return(world):
    north, _ = people = world.people(2)
    game = await start_game(world, people, cards=north_bids_first)

    await game.send(north, "/leave")
    assert any("North has left" in message.text for message in game.group.messages)
    assert (await game.moves())[0].author == "computer"
    assert (await game.press(north, "Take my seat back")).text == said("answer-back")

    await game.play_until(game.scripts[0].question)
    assert await game.presence(north) == "present"


async def test_someone_else_takes_over_a_seat_and_the_record_knows_who_made_each_move(world):
    north, east, south = world.people(3)
    game = await start_game(
        world, [north, east], world.group(north, east, south), cards=north_bids_first, mode="two"
    )
    await game.make(Move(0, Action.PASS))
    old_panel = game.panel(north)
    north.leave(game.group)
    await world.settle()

    assert (await game.press(south, "North")).text == said("answer-took-over")
    game.people[0] = south
    await game.make(Move(1, Action.PASS))
    await game.make(Move(0, Action.PASS))
    north.join(game.group)
    assert await game.forge(north, TakeSeat(game.id, 0)) == said("refused-seat-taken")
    assert await game.forge(north, old_panel.buttons[0].data) == said("refused-not-seated")
    await world.advance(61)
    await game.stop_as_admin()

    (record,) = await world.records()
    names, notes = [player["name"] for player in record.extras["players"]], record.deals[0].extras
    assert [
        (names[mover], author) for mover, author in zip(notes["movers"], notes["authors"], strict=True)
    ] == [
        ("North", "person"),
        ("East", "person"),
        ("South", "person"),
        ("East", "timeout"),
    ]
    assert replay(record).winner is None


async def test_two_who_rush_for_a_given_up_seat_get_it_once(world):
    north, east, south, west = people = world.people(4)
    game = await start_game(world, [north, east], world.group(*people))
    await game.send(north, "/leave")

    taps = [person.tap(game.board(), "North") for person in (south, west)]
    await world.settle()

    assert {tap.answer.text for tap in taps} == {said("answer-took-over"), said("refused-seat-taken")}


async def test_leaving_a_lobby_or_its_group_frees_the_seat(world):
    north, east, south = people = world.people(3)
    game = await open_lobby(world, people)

    assert await game.send(east, "/leave") == said("answer-left")
    south.leave(game.group)
    await game.press(north, "Start")

    assert await game.seats() == ["North", None, None, None]
    assert await game.forge(east, TableButton(game.id, Ask.MY_CARDS)) == said("refused-not-seated")


async def test_leaving_one_group_keeps_a_seat_in_another(world):
    north, _ = people = world.people(2)
    left, kept = [await start_game(world, people) for _ in range(2)]

    north.leave(left.group)
    await world.settle()

    assert (await left.presence(north), await kept.presence(north)) == ("left", "present")
