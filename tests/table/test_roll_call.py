"""Someone who is not in the group keeps no place there, wherever their hand is. At Telegram's limits."""

import pytest

from bot.sandbox import Fault
from bot.screens.table_buttons import Ask, Join, TakeSeat
from bot.screens.words import words_in
from tests.support.app import key_of, open_app_world, open_apps
from tests.support.players import has_cards
from tests.table.support import open_lobby, prefer, said, start_game
from tests.table.test_company import ask

BOTS = pytest.mark.parametrize("bot", ["member", "administrator"])
NOT_IN_GROUP = said("call-not-in-group")


async def pass_to_next_deal(game):
    while (await game.state()).deal_number == 1:
        deal = await game.deal()
        if deal.waiting:
            await game.make(next(move for move in deal.legal_moves() if move.suit is None))
        await game.world.advance(1)


@BOTS
async def test_a_hand_in_private_is_lost_by_the_next_deal_and_comes_back_only_with_its_owner(
    paced_world, bot
):
    world, (north, east) = paced_world, (people := paced_world.people(2))
    await world.send(north, "/start hand")
    game = await start_game(world, people, world.group(*people, bot=bot), mode="two", forced_bid=False)
    hand = await world.until(lambda: game.panel(north))

    north.leave(game.group, service_message=False)
    await world.settle()
    if bot == "member":
        assert await game.presence(north) == "present"
        await pass_to_next_deal(game)
    await world.advance(5)

    assert (await game.presence(north), await game.presence(east)) == ("left", "present")
    assert not any(map(has_cards, north.sees()))
    assert await game.forge(north, TakeSeat(game.id, 0), hand) == said("refused-not-seated")
    # A public group's buttons can be tapped from outside it.
    await game.forge(north, TakeSeat(game.id, 0))
    await world.advance(5)
    assert await game.presence(north) == "left"
    assert NOT_IN_GROUP in [message.text for message in north.sees()]

    north.join(game.group)
    await game.forge(north, TakeSeat(game.id, 0))
    await world.advance(5)
    assert await game.presence(north) == "present" and game.panel(north).chat_id == north.id


@BOTS
async def test_a_hand_in_the_app_is_lost_by_the_next_deal(database_url, bot):
    async with open_app_world(database_url, paced=True) as world, open_apps(world) as apps:
        north, _ = people = world.people(2)
        game = await start_game(world, people, world.group(*people, bot=bot), mode="two", forced_bid=False)
        key = await key_of(world, game.id)
        clients = [await apps.open(person, key) for person in people]
        await apps.advance(10)

        north.leave(game.group, service_message=False)
        await apps.settle()
        assert (clients[0].view["hand"] is None) is (bot == "administrator")
        while clients[0].view["hand"] and clients[1].view["deal"]["number"] == 1:
            for client in (client for client in clients if client.moves):
                await client.move("pass")
            await apps.advance(1)
        await apps.advance(2)

        assert (await game.presence(north), clients[0].view["hand"]) == ("left", None)
        assert (await clients[0].act("take_back"))["refusal"] == said("refused-not-seated")
        assert clients[1].view["hand"]


@BOTS
async def test_an_outsider_gets_no_seat_in_a_lobby_and_no_place_in_the_queue(paced_world, bot):
    north, east, outsider = paced_world.people(3)
    await paced_world.send(outsider, "/start hand")
    await prefer(paced_world, outsider, language="uk")
    game = await open_lobby(paced_world, [north], paced_world.group(north, east, bot=bot), mode="two")

    await game.forge(outsider, Join(game.id))
    await paced_world.advance(5)
    assert await game.seats() == ["North", None]

    await game.press(east, "Join")
    await ask(game, outsider, Ask.QUEUE)
    await paced_world.advance(5)
    assert await game.seats() == ["North", "East"] and not (await game.state()).waiters
    told = [message.text for message in outsider.sees()]
    assert told.count(words_in("uk").plain("call-not-in-group")) == 2


async def test_nobody_loses_a_seat_or_waits_because_telegram_does_not_answer(paced_world):
    paced_world.sandbox.inject(fault := Fault("server_error", method="getChatMember", rate=1))
    north, _ = people = paced_world.people(2)
    await paced_world.send(north, "/start hand")
    game = await start_game(paced_world, people, mode="two", forced_bid=False)

    await pass_to_next_deal(game)

    assert await game.presence(north) == "present"
    assert [author for _, author in await game.moves()] == ["person"] * 4
    assert 2 <= fault.hits <= 6
