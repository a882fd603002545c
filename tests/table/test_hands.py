"""Finding one's cards again, and moving them between the group and the private chat."""

from bot.rules import Action, Move, shuffle
from bot.screens.table_buttons import Ask, TableButton, TakeSeat
from tests.support.players import Script
from tests.table.support import north_bids_first, said, said_to, start_game


async def move_to_private(game, person):
    person.open_link((await game.press(person, "Play in private")).url)
    await game.world.advance(0.1)


async def test_the_link_moves_a_hand_to_the_private_chat_and_a_button_brings_it_back(world):
    north, _ = people = world.people(2)
    game = await start_game(world, people, cards=north_bids_first)

    await move_to_private(game, north)
    assert game.panel(north).chat_id == north.id
    await world.press(north, "Pass")
    assert (await game.moves())[0] == ("0 pass", "person")
    await world.press(north, "Play in the group")

    assert game.panel(north).ephemeral
    assert Script(north).panel() is None


async def test_a_hand_stays_in_the_group_until_the_link_is_followed(world):
    north, _ = people = world.people(2)
    game = await start_game(world, people)

    await game.press(north, "Play in private")

    assert game.panel(north).ephemeral
    assert not [call for call in world.sandbox.calls if call.error]


async def test_the_choice_of_the_private_chat_holds_for_the_next_table(world):
    north, _ = people = world.people(2)
    await world.send(north, "/start hand")
    assert north.last().text == said("answer-hands-here")

    game = await start_game(world, people)

    assert game.panel(north).chat_id == north.id
    assert said("panel-in-private") in (await game.press(north, "My cards")).text
    assert await game.send(north, "/hand", ephemeral=True) == said("panel-in-private")


async def test_table_and_hand_bring_fresh_messages_and_clear_away_the_old(world):
    north, east, south = world.people(3)
    game = await start_game(world, [north, east], world.group(north, east, south))
    board, panel = game.board(), game.panel(north)

    assert await game.send(south, "/table") == board.text
    assert await game.send(north, "/hand", ephemeral=True) == panel.text
    assert await game.send(south, "/hand", ephemeral=True) == said("refused-not-seated")

    assert {board.key, panel.key}.isdisjoint(message.key for message in north.sees(game.group))


async def test_hand_as_an_ordinary_command_gets_a_button_and_no_public_cards(world):
    north, _ = people = world.people(2)
    game = await start_game(world, people)
    north.restart_app(game.group)

    assert await game.send(north, "/hand", ephemeral=False) == said("answer-open")
    await game.press(north, "My cards")

    assert game.panel(north).visible_to == north.id


async def test_with_no_table_a_command_offers_to_open_one(world):
    (north,) = world.people(1)
    for group in (world.group(north), None):
        for command in ("/table", "/hand", "/leave", "/stop", "/concede"):
            await world.send(north, command, group, ephemeral=False)
            assert north.last(group).text == (
                said_to(north, "refused-no-table") if group else said("refused-no-table")
            )
        await world.press(north, "New table", group)

    assert len(await world.sql("SELECT 1 FROM matches")) == 2


async def test_someone_put_out_of_the_group_cannot_go_on_from_their_private_chat(world):
    north, _ = people = world.people(2)
    game = await start_game(world, people, cards=north_bids_first, mode="two")
    await game.make(Move(0, Action.PASS))
    await move_to_private(game, north)
    panel = game.panel(north)

    game.group.kick(north)
    await world.settle()
    await world.send(north, "/start hand")

    assert Script(north).panel() is None
    assert await game.forge(north, TakeSeat(game.id, 0), panel) == said("refused-not-seated")
    north.join(game.group)
    await game.forge(north, TakeSeat(game.id, 0))
    assert Script(north).panel()


async def test_the_seed_is_shown_only_afterwards_and_only_to_those_who_played(world):
    north, east, south = world.people(3)
    game = await start_game(world, [north, east], world.group(north, east, south))
    seed = (await game.state()).seed
    assert any(shuffle.seed_hash(seed) in message.text for message in game.group.messages)

    assert await game.forge(north, TableButton(game.id, Ask.SEED)) == said("refused-not-ended")
    await game.stop_as_admin()
    assert await game.forge(south, TableButton(game.id, Ask.SEED)) == said("refused-players-only")
    await game.press(east, said("button-seed"))

    telling = [call for call in world.sandbox.calls if seed.hex() in call.text]
    assert [(call.audience, call.receiver_id) for call in telling] == [("ephemeral", east.id)]
