"""Every ending has a name, is stored with its deals, and frees the topic."""

import pytest

from bot.rules import replay
from bot.screens.table_buttons import Ask, TableButton
from tests.table.support import open_lobby, said, said_to, start_game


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


async def test_someone_who_left_does_not_stop_the_match_for_their_partner(world):
    north, east, _ = people = world.people(3)
    game = await start_game(world, people)
    await game.send(north, "/leave")

    for person in (north, east):
        await game.send(person, "/stop")

    assert await game.ending() is None


async def test_a_side_of_computers_need_not_agree(world):
    game = await start_game(world, world.people(1))

    await game.send(game.people[0], "/stop")

    await check_ended(game, "stopped")


async def test_an_admin_stops_a_match_with_a_word(world):
    north, east, south = world.people(3)
    game = await start_game(world, [north, east], world.group(north, east, south, admins=[south]))

    await game.send(south, "/stop")

    await check_ended(game, "stopped")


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


@pytest.mark.parametrize("mode", ["two", "four"])
async def test_when_one_of_two_people_concedes_the_best_other_side_wins(world, mode):
    north, _ = people = world.people(2)
    game = await start_game(world, people, mode=mode, target=1001)
    if mode != "two":
        await game.play_until(lambda: any("Deal 2" in message.text for message in game.group.messages))

    await game.send(north, "/concede")

    table = await game.state()
    assert table.conceded_by == 0
    assert table.deal.standing.totals[table.winner] == max(table.deal.standing.totals[1:])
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


async def test_when_everyone_falls_silent_the_clock_ends_the_table(world):
    game = await start_game(world, world.people(2), turn_seconds=30)

    await world.until(game.scripts[0].final_sheet)

    await check_ended(game, "abandoned")
