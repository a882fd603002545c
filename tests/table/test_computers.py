"""The three levels at a table, and hints. How well they play is tested with the computer itself."""

import pytest

from bot.computer import Level, choose
from bot.match import schedule
from bot.rules import seat_view
from bot.screens.answers import hint
from bot.screens.table_buttons import Ask, TableButton
from bot.screens.words import words_in
from tests.table.support import north_bids_first, open_lobby, said, start_game


@pytest.mark.parametrize("level", list(Level))
async def test_the_level_chosen_in_the_lobby_plays(world, searches, monkeypatch, level):
    levels = set()
    monkeypatch.setattr(
        schedule, "choose", lambda view, asked, seed: levels.add(asked) or choose(view, asked)
    )
    game = await open_lobby(world, world.people(1), level=level)
    assert searches.warmed is (level is Level.STRONG)
    await game.press(game.people[0], "Start")

    await game.play_until(lambda: "✓" in game.board().text)

    assert bool(searches.views) is (level is Level.STRONG)
    assert all(view.seat != 0 for view in searches.views)
    assert level is Level.STRONG or levels == {level}


async def test_a_table_takes_taps_during_a_search_and_drops_its_result_once_stopped(world, searches):
    (north,) = world.people(1)
    game = await start_game(world, [north], level="strong", cards=north_bids_first)
    searches.may_finish.clear()
    north.press("Pass", game.group)
    await world.sandbox.until(lambda: searches.views)

    assert (await north.press("My cards", game.group).answered()).text
    north.send("/stop", game.group)
    await world.sandbox.until(game.scripts[0].final_sheet)
    searches.may_finish.set()
    await world.settle()

    assert await game.moves() == [("0 pass", "person")]


async def test_two_searches_of_one_position_make_one_move(world, searches):
    north, east = world.people(2)
    game = await start_game(world, [north, east], level="strong", cards=north_bids_first, mode="two")
    searches.may_finish.clear()
    north.send("/leave", game.group)
    await world.sandbox.until(lambda: searches.views)
    await east.press("My cards", game.group).answered()

    searches.may_finish.set()
    await world.advance(15)

    assert [made.author for made in await game.moves() if "pass" in made.move or "trump" in made.move] == [
        "computer"
    ]


async def test_someone_alone_with_computers_gets_a_hint_that_makes_no_move(pausing_world):
    (north,) = pausing_world.people(1)
    game = await start_game(pausing_world, [north], cards=north_bids_first)
    before = await game.deal()

    answer = await game.press(north, "Hint")

    move, reason = answer.text.splitlines()
    assert move == hint(words_in("en"), choose(seat_view(before, 0), Level.NORMAL))
    assert "jack" in reason or "You are sure of" in reason
    assert await game.deal() == before
    await game.press(north, "Pass")
    assert (await game.press(north, "Hint")).text == said("refused-their-turn", name="🤖 Gear")


async def test_there_are_no_hints_with_a_second_person_even_after_they_leave(world, searches):
    north, east = people = world.people(2)
    game = await start_game(world, people, cards=north_bids_first)
    await game.send(east, "/leave")

    assert north.find("Hint", game.group) is None
    assert await game.forge(north, TableButton(game.id, Ask.HINT)) == said("refused-no-hints")
    assert searches.views == []
