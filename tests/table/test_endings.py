"""Every ending has a name, is stored with its deals, and frees the topic."""

from bot.rules import replay
from bot.screens.table_buttons import Ask, TableButton
from tests.table.support import open_lobby, said, said_to, start_game, stop_as_admin


async def check_ended(game, ending):
    table = await game.state()
    assert table.ending == ending
    if table.deal is not None:
        (record,) = await game.world.records()
        assert record.extras["ending"] == ending
        assert replay(record).deals[-1].moves == table.deal.moves
        assert game.scripts[0].final_sheet()
    await game.send(game.group.owner, "/play")
    assert (
        len(await game.world.sql("SELECT 1 FROM matches WHERE id > :id AND ended_at IS NULL", id=game.id))
        == 1
    )


async def test_stop_needs_a_person_from_each_side(world):
    north, east, south, _, fifth = everyone = world.people(5)
    game = await start_game(world, everyone[:4], world.group(*everyone))
    await game.make_any()

    assert await game.send(fifth, "/stop") == said_to(fifth, "refused-not-seated")
    await game.send(north, "/stop")
    assert (await game.press(south, "Stop the match")).text == said("answer-voted-stop")
    assert (await game.press(fifth, "Stop the match")).text == said("refused-not-seated")
    assert await game.ending() is None
    await game.press(east, "Stop the match")

    assert (await game.state()).winner is None
    await check_ended(game, "stopped")


async def test_a_vote_to_stop_is_refused_with_one_tap_or_lapses(world):
    north, east = people = world.people(2)
    game = await start_game(world, people, turn_seconds=0)

    await game.send(north, "/stop")
    assert (await game.press(east, "Play on")).text == said("answer-play-on")
    assert await game.forge(east, TableButton(game.id, Ask.PLAY_ON)) == said("refused-no-vote")
    await game.send(east, "/stop")
    await world.advance(121)
    assert east.find("Play on", game.group) is None
    await game.send(north, "/stop")

    assert await game.ending() is None


async def test_a_pair_concedes_when_both_its_people_do(world):
    north, east, south = people = world.people(3)
    game = await start_game(world, people)

    await game.send(north, "/concede")
    assert (await game.press(north, "Concede")).text == said("answer-voted-concede")
    assert (await game.press(east, "Play on")).text == said("refused-not-your-vote")
    assert await game.ending() is None
    await game.press(south, "Concede")

    table = await game.state()
    assert (table.conceded_by, table.winner) == (0, 1)
    await check_ended(game, "conceded")


async def test_one_of_three_who_concedes_does_not_end_the_others_match(world):
    north, east, _ = people = world.people(3)
    game = await start_game(world, people, mode="three")

    await game.send(north, "/concede")
    assert any("North has left" in message.text for message in game.group.messages)
    assert (await game.ending(), await game.presence(north)) == (None, "left")
    await game.send(east, "/concede")

    await check_ended(game, "conceded")


async def test_a_lobby_that_nobody_starts_expires(world):
    game = await open_lobby(world, world.people(2))

    await world.advance(15 * 60 - 5)
    assert await game.ending() is None
    await world.advance(10)

    assert said("ending-expired") in game.group.messages[-1].text
    await check_ended(game, "expired")


async def test_a_table_of_computers_waits_for_its_people_and_then_ends(world):
    (north,) = world.people(1)
    game = await start_game(world, [north])
    moves = await game.moves()

    for _ in range(2):
        await game.send(north, "/leave")
        await world.advance(290)
        assert (await game.ending(), await game.moves()) == (None, moves)
        await game.press(north, "Take my seat back")
    await game.send(north, "/leave")
    await world.advance(301)

    await check_ended(game, "abandoned")


async def test_a_deserted_table_makes_way_for_a_new_one(world):
    game = await start_game(world, world.people(1))
    await game.send(game.people[0], "/leave")

    await game.send(game.group.owner, "/play")

    await check_ended(game, "abandoned")


async def test_an_admin_who_is_behind_is_told_the_cost_and_can_put_it_to_a_vote(world):
    north, east = people = world.people(2)
    game = await start_game(world, people, world.group(*people, admins=people), mode="two", target=1001)
    await game.play_until(lambda: any("Deal 2" in message.text for message in game.group.messages))
    totals = (await game.state()).totals
    behind, ahead = (north, east) if totals[0] < totals[1] else (east, north)

    assert said("call-admin-stop-void") in await game.send(ahead, "/stop")
    assert (await game.press(behind, "Stop now")).text == said("refused-cost-changed")
    assert said("call-losers", names=behind.name) in behind.find("Stop now", game.group).text
    assert (await game.press(behind, "Put it to a vote")).text == said("answer-voted-stop")
    assert behind.find("Stop now", game.group) is None
    await game.send(ahead, "/stop")

    assert await world.sql("SELECT DISTINCT verdict FROM results") == [("void",)]
    await check_ended(game, "stopped")


async def test_an_admin_who_does_not_play_is_asked_first_too(world):
    north, east, south, west = world.people(4)
    game = await start_game(world, [north, east], world.group(north, east, south, west, admins=[south]))

    await game.send(south, "/stop")
    assert (await game.press(west, "Play on")).text == said("refused-not-seated")
    assert (await game.press(north, "Play on")).text == said("answer-play-on")
    assert await game.ending() is None
    await stop_as_admin(world, game.group, south)

    await check_ended(game, "stopped")


async def test_an_opponent_in_private_is_told_of_a_concession_and_gets_no_button(world):
    north, east, _ = people = world.people(3)
    await world.send(east, "/start hand")
    game = await start_game(world, people)

    await game.send(north, "/concede")

    assert ("deciding whether to concede" in east.last().text, east.last().buttons) == (True, [])
    assert north.find("Concede", game.group).labels == ["🔵 Concede", "Play on"]
    assert await game.send(east, "/concede") == said_to(east, "refused-not-your-vote")
