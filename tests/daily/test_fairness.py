"""Everyone meets the same cards and the same computers, once, with no help."""

from dataclasses import replace

import pytest

from bot.computer import Level, choose
from bot.rules import seat_view
from bot.screens.daily.buttons import PlayDay
from bot.storage import dailies, people
from bot.views.people import HandPlace
from tests.daily.support import counted, hand_of, of_the_day
from tests.support.players import Script, play_until
from tests.table.support import prefer, said, start_game

_MOVES = "SELECT move FROM moves WHERE match_id = :id AND deal_number = 1 ORDER BY number"


class Alike(Script):
    def choose(self, panel):
        return next(button for button in panel.buttons if button.style == "success")


async def set_level(rivals, level):
    async with rivals.world.app.workshop.begin() as work:
        chat = await people.ensure_chat(work, rivals.group.id, "en", None)
        await people.save_setup(work, chat.id, replace(chat.setup, level=level))
        await work.commit()


async def the_day(world, daily_id=1):
    async with world.app.workshop.begin() as work:
        return await dailies.find(work, daily_id)


def has_sheet(person):
    return any("Written" in message.text or "everyone passed" in message.text for message in person.sees())


@pytest.mark.parametrize("level", ["easy", "strong"])
async def test_the_same_play_meets_the_same_answers_even_after_a_time_with_nobody_to_search(
    rivals, level, compiled_search
):
    world, north, east = rivals.world, rivals.north, rivals.east
    await set_level(rivals, level)

    async def play_first_deal(person):
        if level == "strong":
            world.app.thinker.warm_up()
            await world.eventually(lambda: world.app.thinker.ready)
        await play_until(world, [Alike(person)], lambda: has_sheet(person))

    tables = [await rivals.begin(north)]
    await play_first_deal(north)
    await world.app.thinker.close()
    tables.append(await rivals.begin(east))
    for _ in range(3):
        Alike(east).act()
        await world.advance(10)
    await world.stop()
    await world.start()
    await play_first_deal(east)

    first, second = [[move for (move,) in await world.sql(_MOVES, id=table)] for table in tables]
    assert first == second and len(first) > 32


async def test_each_group_and_each_day_has_its_own_cards(rivals):
    world, north = rivals.world, rivals.north
    other = world.group(*rivals.people)
    tables = [await rivals.begin(north), await rivals.begin(rivals.east), await rivals.begin(north, other)]
    world.clock.move_to((await the_day(world)).day.ends_at)
    tables.append(await rivals.begin(rivals.south))

    layouts = [(await rivals.state(table)).deal.layout for table in tables]
    assert layouts[0] == layouts[1] and len(set(layouts)) == 3


@pytest.mark.parametrize("command", ["/stop", "/leave", "/concede", "/play"])
async def test_no_command_deals_the_cards_again_and_the_attempt_goes_on_where_it_was(rivals, command):
    world, north = rivals.world, rivals.north
    table = await rivals.attempt(north, deals=1)
    await world.until(lambda: Script(north).question() and "Deal 2 of 6" in hand_of(north).text)
    before, hand = (await rivals.state(table)).deal, hand_of(north).labels

    await world.send(north, command)
    await world.advance(60)
    assert (await rivals.state(table)).ending is None
    north.open_link((await rivals.tap_play(north)).url)
    await world.advance(5)

    assert (await rivals.state(table)).deal == before and hand_of(north).labels == hand
    assert not any("Hint" in label for label in hand)
    assert await world.sql("SELECT match_id FROM attempts") == [(table,)]


async def test_there_is_no_second_try_not_even_under_a_forgotten_name(rivals):
    world, north = rivals.world, rivals.north
    await rivals.begin(rivals.east)
    link = (await rivals.tap_play(north)).url
    await rivals.attempt(north)

    assert (await rivals.tap_play(north)).text == said("refused-no-second-try")
    north.open_link(link)
    await world.advance(1)
    assert "Your deals" in north.last().text

    await world.tap(north, await rivals.ask(north, "/forget"), "Yes")
    assert (await rivals.tap_play(north)).text == said("refused-no-second-try")
    north.open_link(link)
    await world.advance(1)
    assert len(await world.sql("SELECT id FROM matches")) == 2


async def test_an_outsider_gets_in_neither_by_the_button_nor_by_a_members_link(rivals):
    world, outsider = rivals.world, rivals.west
    link = (await rivals.tap_play(rivals.north)).url
    standings = rivals.standings()
    await rivals.tap_play(outsider)
    outsider.leave(rivals.group)

    answer = await world.answer_to(outsider.forge_tap(standings, standings.buttons[0].data))
    assert answer.text == said("refused-daily-for-members")
    outsider.open_link(link)
    await world.advance(1)
    assert outsider.last().text == said("refused-daily-in-group")
    assert (await rivals.forge(outsider, PlayDay(1))).text == said("refused-daily-in-group")
    assert await world.sql("SELECT id FROM matches") == []


async def test_someone_alone_is_compared_with_strong_until_company_comes(rivals, compiled_search):
    world, north = rivals.world, rivals.north
    await rivals.attempt(north)
    await world.advance(1)

    daily = await the_day(world)
    async with world.app.workshop.begin() as work:
        played = await dailies.par_moves(work, 1)
    ends = [daily.dealt(number).apply_all(moves) for number, moves in enumerate(played, 1)]
    par = [end.result.written[0] - end.result.written[1] for end in ends]
    (results,) = (await rivals.results()).values()
    assert of_the_day(rivals.standings()) == counted(results | {"🤖 Strong": par})

    deal = daily.dealt(1)
    for move in played[0]:
        if move.seat:
            assert move == choose(seat_view(deal, move.seat), Level.NORMAL, seed=daily.computer_seed)
        deal = deal.apply(move)
    page = await rivals.tap(north, north.last(), "1")
    assert "🤖 Strong" in page.text

    await rivals.attempt(rivals.east)
    assert of_the_day(rivals.standings()) == {"North": 3, "East": 3}


async def test_a_command_beside_a_groups_hand_is_not_taken_for_the_attempt(rivals):
    world, north = rivals.world, rivals.north
    await rivals.begin(north)
    await prefer(world, north, hand_place=HandPlace.PRIVATE)
    await start_game(world, [north, rivals.east], rivals.group, mode="two")
    assert (await rivals.ask(north, "/pause")).text == said("refused-which-table")
