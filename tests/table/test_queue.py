"""Whoever waits is called to each seat that opens, and nobody has two places."""

import pytest

from bot.screens.table_buttons import Ask, TakeSeat
from tests.table.support import open_lobby, said, start_game
from tests.table.test_company import ask, company, concede, newest

ELSEWHERE = said("refused-place-at-another-table")


async def two_tables(world, others, **second):
    people, group = company(world, 4 + others)
    first = await start_game(world, people[:2], group, mode="two", rotation="losers")
    return first, await start_game(world, people[2:4], group, **second), people[4:]


async def test_a_seat_that_is_held_is_not_lost_by_a_tap_at_the_other_table(world):
    first, second, (waiter,) = await two_tables(world, 1)
    await ask(first, waiter, Ask.QUEUE)
    await concede(first, first.people[1])
    await ask(first, first.people[0], Ask.REMATCH)
    again = await newest(world, [first.people[0], waiter], first.group)

    assert await ask(second, waiter, Ask.QUEUE) == ELSEWHERE
    await concede(second, second.people[1])
    await ask(second, waiter, Ask.REMATCH)

    assert await again.seats() == ["Guest0", "Guest4"]


async def test_someone_seated_in_a_lobby_is_not_queued_beside_it(world):
    people, group = company(world, 3)
    game = await start_game(world, people[:2], group, mode="two")
    lobby = await open_lobby(world, people[2:], group)
    assert await ask(game, people[2], Ask.QUEUE) == ELSEWHERE
    assert "Guest2" in await lobby.seats()


@pytest.mark.parametrize("way_back", [Ask.PAUSE, Ask.FINISH_LATER, Ask.RESUME])
async def test_nothing_takes_back_a_seat_for_someone_who_has_found_another(world, way_back):
    first, second, _ = await two_tables(world, 0, mode="pairs")
    leaver = first.people[1]
    await first.send(leaver, "/leave")
    await second.forge(leaver, TakeSeat(second.id, 2))

    assert await ask(first, leaver, way_back) == ELSEWHERE
    assert (await first.presence(leaver), await second.presence(leaver)) == ("left", "present")


async def test_a_rematch_by_play_keeps_its_own_tables_rules(world):
    first, _, (waiter,) = await two_tables(world, 1, mode="three", rotation="same")
    await ask(first, waiter, Ask.QUEUE)
    await concede(first, first.people[1])

    await first.send(waiter, "/play 301")

    table = await (await newest(world, [], first.group)).state()
    assert (table.mode, table.setup.rotation, table.setup.options.target) == ("two", "losers", 301)
    assert sorted(hold.player.name for hold in table.holds) == ["Guest0", "Guest4"]


async def test_a_lobby_from_play_holds_the_old_seats_once_someone_taps_rematch(world):
    (*four, bystander), group = company(world, 5)
    game = await start_game(world, four, group)
    await concede(game, four[1], four[3])
    await game.send(four[0], "/play")
    await game.press(four[0], "Join")
    await ask(game, four[1], Ask.REMATCH)

    assert (await game.press(bystander, "Join")).text == said("refused-seats-held")
    for person in four[2:]:
        await ask(game, person, Ask.REMATCH)
    assert await (await newest(world, four, group)).seats() == await game.seats()


async def test_a_hold_is_announced_on_any_page_and_a_larger_mode_holds_its_new_seats(world):
    (*two, waiter, bystander), group = company(world, 4)
    lobby = await open_lobby(world, two, group, mode="two")
    await ask(lobby, waiter, Ask.QUEUE)
    await lobby.press(two[0], "Options")
    mark = len(world.sandbox.calls)

    await lobby.choose(mode="three")
    await world.advance(1)

    assert lobby.mentions_of(waiter, mark)
    assert (await lobby.press(bystander, "Join")).text == said("refused-seats-held")


@pytest.mark.parametrize("comes", [True, False])
async def test_a_seat_given_up_in_mid_match_is_held_for_the_first_in_the_queue(world, comes):
    (stayer, leaver, first, second, bystander), group = company(world, 5)
    game = await start_game(world, [stayer, leaver], group, mode="two", turn_seconds=0)
    for waiter in (first, second):
        await ask(game, waiter, Ask.QUEUE)
    mark, take = len(world.sandbox.calls), TakeSeat(game.id, 1)
    await game.send(leaver, "/leave")

    assert game.mentions_of(first, mark) and not game.mentions_of(second, mark)
    assert await game.forge(bystander, take) == said("refused-seats-held")
    assert await game.forge(second, take) == said("refused-still-queued")
    if not comes:
        await world.advance(91)
    assert any("held for the queue" in message.text for message in group.messages) is comes
    await game.forge(taker := first if comes else bystander, take)
    assert await game.seats() == ["Guest0", taker.name]


async def test_the_queue_outlasts_a_match_that_is_put_away_and_is_called_to_the_next_lobby(world):
    (*two, first, second), group = company(world, 4)
    game = await start_game(world, two, group, mode="two")
    for waiter in (first, second):
        await ask(game, waiter, Ask.QUEUE)
    mark = len(world.sandbox.calls)
    for person in two:
        await ask(game, person, Ask.FINISH_LATER)
    await world.advance(60)
    assert game.mentions_of(first, mark)

    await game.send(first, "/play")

    assert (await newest(world, [], group)).board().mentions == [first.id, second.id]


async def test_a_held_seat_is_taken_from_the_private_chat_however_late_the_rematch(world):
    (north, east), group = company(world, 2)
    game = await start_game(world, [north, east], group, mode="two")
    east.open_link((await game.press(east, said("tool-to-private"))).url)
    await concede(game, north)
    await world.advance(16 * 60)
    await ask(game, north, Ask.REMATCH)

    await world.press(east, "Rematch")

    assert await (await newest(world, [], group)).seats() == ["Guest0", "Guest1"]


async def test_namesakes_stay_two_in_the_queue_and_the_evenings_score(world):
    people = [world.sandbox.person("Sasha", "en") for _ in range(4)]
    game = await start_game(world, people[:2], world.group(*people), mode="two")
    for waiter in people[2:]:
        await ask(game, waiter, Ask.QUEUE)
    sheet = await concede(game, people[0])
    assert "Next: Sasha, Sasha (2)" in sheet.text and "Sasha (2): 1 of 1" in sheet.text
