"""More people than one table seats: neighbours, the queue, latecomers and partners."""

import pytest

from bot.screens.table_buttons import ANY_COMPUTER, Ask, Join, MakePairs, SwapSeats, TableButton, TakeSeat
from bot.storage.backup import backup, restore
from bot.storage.database import open_database
from bot.views.evening import MOST_TABLES, Pairing
from tests.support.leaks import cards_shown
from tests.support.players import Script, has_cards
from tests.support.world import open_quick_world
from tests.table.support import Game, open_lobby, said, said_to, start_game


def company(world, count):
    people = [world.sandbox.person(f"Guest{number}", "en") for number in range(count)]
    return people, world.group(*people)


async def newest(world, people, group):
    ((match_id,),) = await world.sql("SELECT max(id) FROM matches")
    return Game(world, match_id, people, group)


async def ask(game, person, what):
    return await game.forge(person, TableButton(game.id, what))


async def concede(game, *losers):
    for person in losers:
        await game.send(person, "/concede")
    assert await game.ending() == "conceded"
    return game.scripts[0].final_sheet()


async def live_numbers(world):
    return [n for (n,) in await world.sql("SELECT number FROM matches WHERE ending IS NULL ORDER BY id")]


async def test_play_opens_another_table_only_when_no_lobby_has_a_seat_and_up_to_the_limit(world):
    people, group = company(world, MOST_TABLES + 2)
    first = await open_lobby(world, people[:1], group)
    await first.send(people[1], "/play")
    assert await live_numbers(world) == [1]

    await first.press(people[0], "Start")
    await first.send(people[0], "/play")
    assert await live_numbers(world) == [1]

    games = [await start_game(world, [person], group) for person in people[1:MOST_TABLES]]
    assert await first.send(people[-1], "/play") == said_to(people[-1], "refused-too-many-tables")
    assert await live_numbers(world) == [1, 2, 3, 4]

    await games[0].send(people[1], "/stop")
    await first.send(people[-1], "/play")
    assert await live_numbers(world) == [1, 3, 4, 2]


async def test_a_command_goes_to_the_senders_own_table_and_an_admin_names_one(world):
    people, group = company(world, 5)
    first = await start_game(world, people[:2], group, mode="two")
    second = await start_game(world, people[2:4], group)

    await second.send(people[3], "/pause")
    assert [(await game.state()).pause is not None for game in (first, second)] == [False, True]
    assert await first.send(people[4], "/concede") == said_to(people[4], "refused-not-seated")
    assert await ask(second, people[4], Ask.MY_CARDS) == said("refused-not-seated")
    own_hands = [await ask(game, people[0], Ask.MY_CARDS) for game in (first, second)]
    assert own_hands[0] == own_hands[1] and cards_shown(own_hands[0]) >= set((await first.deal()).hands[0])
    assert await ask(second, people[0], Ask.QUEUE) == said("refused-at-another-table")

    assert await first.send(group.owner, "/stop") == said_to(group.owner, "refused-several-tables")
    assert await first.send(group.owner, "/stop 3") == said_to(group.owner, "refused-table-closed")
    await first.send(group.owner, "/stop 1")
    await first.press(group.owner, "Stop now")
    assert [await game.ending() for game in (first, second)] == ["stopped", None]


async def test_sitting_down_at_one_table_gives_up_a_place_in_a_lobby_beside_it(world):
    people, group = company(world, 3)
    playing = await start_game(world, people[:1], group)
    waiting = await open_lobby(world, people[1:], group)

    assert await playing.forge(people[2], TakeSeat(playing.id, ANY_COMPUTER)) == said("answer-took-over")

    assert await waiting.seats() == ["Guest1", None, None, None]
    assert await waiting.forge(people[2], Join(waiting.id)) == said("refused-at-another-table")


async def test_a_latecomer_sees_no_card_before_sitting_and_then_plays_the_computers_hand(world):
    (north, late), group = company(world, 2)
    game = await start_game(world, [north], group)
    await game.play_until(lambda: "Trumps" in game.panel(north).text)
    assert await ask(game, late, Ask.MY_CARDS) == said("refused-not-seated")
    assert not any(map(has_cards, late.sees(group)))

    assert (await game.press(late, "Take a seat")).text == said("answer-took-over")

    assert await game.seats() == ["Guest0", "Guest1", None, None]
    game.scripts.append(script := Script(late, group))
    await game.play_until(script.question)
    assert (await world.answer_to(script.act())).text.startswith("✓")


async def test_a_table_that_is_closed_to_latecomers_offers_no_seat_and_gives_none(world):
    (north, late), group = company(world, 2)
    game = await start_game(world, [north], group, latecomers=False)

    assert "Take a seat" not in game.board().labels
    for seat in (ANY_COMPUTER, 1):
        assert await game.forge(late, TakeSeat(game.id, seat)) == said("refused-no-latecomers")


@pytest.mark.parametrize("asks_by", ["Rematch", "/play"])
async def test_the_queue_replaces_the_loser_and_a_bystanders_quick_tap_takes_no_seat(world, asks_by):
    (winner, loser, first, second, bystander), group = company(world, 5)
    game = await start_game(world, [winner, loser], group, mode="two", rotation="losers")
    assert said("answer-queued") in (await game.press(first, "I'm next")).text
    assert said("answer-queued-after", place=2, name="Guest2") in await ask(game, second, Ask.QUEUE)
    assert said("answer-queued") in await ask(game, first, Ask.QUEUE)
    sheet = await concede(game, loser)
    assert sheet.mentions[-2:] == [first.id, second.id]

    if asks_by == "/play":
        await game.send(second, "/play")
    assert (await game.press(bystander, "Rematch")).text == said("refused-seats-held")
    again = await newest(world, [winner, first], group)
    assert sorted(again.board().mentions) == [winner.id, first.id]
    assert "Next: Guest3, Guest1" in again.board().text
    assert (await game.press(loser, "Rematch")).text == said("refused-still-queued")
    await again.press(winner, "Join")
    assert (await again.press(winner, "Start")).text == said("refused-waiting-for-owners")

    mark = len(world.sandbox.calls)
    await world.advance(91)
    assert again.mentions_of(second, mark)
    await again.press(second, "Join")
    await again.press(winner, "Start")
    assert await again.seats() == ["Guest0", "Guest3"]
    assert "I'm next (1)" in again.board().labels

    sheet = await concede(again, second)
    assert "Guest0: 2 of 2" in sheet.text and "Guest1: 0 of 1" in sheet.text


async def test_a_new_evening_begins_with_no_score_and_no_queue(world):
    (north, east, waiter), group = company(world, 3)
    game = await start_game(world, [north, east], group, mode="two")
    await ask(game, waiter, Ask.QUEUE)
    await concede(game, east)
    await world.advance(3 * 3600)

    game = await start_game(world, [north, east], group)
    sheet = await concede(game, north)

    assert "Guest0: 0 of 1" in sheet.text and "Next" not in sheet.text


async def test_the_queue_loses_whoever_leaves_it_or_the_group_or_is_forgotten(world):
    (north, east, *waiters), group = company(world, 6)
    game = await start_game(world, [north, east], group, mode="two")
    for person in waiters:
        await ask(game, person, Ask.QUEUE)

    assert await game.send(waiters[0], "/leave") == said("answer-left-queue")
    waiters[1].leave(group)
    await world.send(waiters[2], "/forget")
    await world.press(waiters[2], said("forget-button-yes"))
    await world.advance(5)

    assert [waiter.player.name for waiter in (await game.state()).queue] == ["Guest5"]
    assert "I'm next (1)" in game.board().labels


async def test_leave_on_a_full_lobby_tells_someone_in_the_queue_what_they_have_left(world):
    (north, east, waiter), group = company(world, 3)
    game = await open_lobby(world, [north, east], group, mode="two")
    await game.press(waiter, "I'm next")

    answers = [(await game.press(person, "Leave")).text for person in (waiter, east)]

    assert answers == [said("answer-left-queue"), said("answer-left")]
    assert not (await game.state()).waiters


async def test_a_backup_keeps_the_tables_numbers_and_the_queue(
    world, database_url, empty_database_url, tmp_path
):
    people, group = company(world, 4)
    await start_game(world, people[:1], group, rotation="losers")
    second = await start_game(world, people[1:2], group)
    for person in people[2:]:
        await ask(second, person, Ask.QUEUE)
    async with open_database(database_url, tmp_path) as database:
        await backup(database, tmp_path / "evening")
    async with open_database(empty_database_url, tmp_path) as database:
        await restore(database, tmp_path / "evening")

    async with open_quick_world(empty_database_url) as restored:
        table = await Game(restored, second.id, [], group).state()

    assert (table.number, table.setup.rotation) == (2, "losers")
    assert [waiter.player.name for waiter in table.queue] == ["Guest2", "Guest3"]


async def test_the_host_of_a_full_table_swaps_two_people_once_however_often_they_tap(world):
    people, group = company(world, 4)
    game = await open_lobby(world, people, group)
    assert (await game.press(people[1], "Partners ›")).text == said("refused-opener-only")
    await game.press(people[0], "Partners ›")
    swap = group.messages[-1].button("Guest0 ⇄ Guest3").data

    assert [await game.forge(people[0], swap) for _ in range(2)] == [
        said("answer-saved"),
        said("refused-stale"),
    ]

    assert await game.seats() == ["Guest3", "Guest1", "Guest2", "Guest0"]
    arrangement = (await game.state()).question
    assert await game.forge(people[0], SwapSeats(game.id, arrangement, 0, 7)) == said("refused-stale")
    assert await game.forge(people[1], MakePairs(game.id, arrangement, Pairing.LOT)) == said(
        "refused-opener-only"
    )


async def test_balancing_by_rating_parts_the_last_matchs_winners(world):
    people, group = company(world, 4)
    game = await start_game(world, people, group)
    await concede(game, people[1], people[3])
    for person in people:
        await game.press(person, "Rematch")

    await game.press(people[0], "Partners ›")
    await game.press(people[0], "⚖️ By rating")

    again = await newest(world, people, group)
    assert set((await again.seats())[::2]) not in ({"Guest0", "Guest2"}, {"Guest1", "Guest3"})
    assert said("pairing-rating") in again.board().text
