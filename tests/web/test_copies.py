"""Two copies on one database, and what is lost between them."""

import asyncio

import pytest

from bot.web import server
from tests.support.app import app_settings
from tests.support.world import World
from tests.table.support import north_bids_first, prefer, said
from tests.web.support import start_in_app

_LISTENERS = """
    SELECT {} FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"""


@pytest.fixture
async def other(world):
    copy = World(world.sandbox, world.clock, world.settings, world.logs)
    await copy.start(**app_settings())
    async with asyncio.timeout(10):
        while await world.sql(_LISTENERS.format("count(*)")) != [(2,)]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    yield copy
    await copy.stop()


async def test_a_move_on_one_copy_reaches_the_other_with_no_time_passing_also_after_a_lost_connection(
    world, apps, other, monkeypatch
):
    monkeypatch.setattr(server, "_RELISTEN_SECONDS", 0.05)
    game, clients = await start_in_app(apps, cards=north_bids_first, on_keyboards=(2,))
    south = await apps.open(game.people[2], game.key, other)

    await clients[0].move("pass")
    await world.eventually(lambda: south.view["deal"]["turn"] == 1)

    await world.sql(_LISTENERS.format("pg_terminate_backend(pid)"))
    await clients[1].move("pass")
    await world.eventually(lambda: south.moves)
    await south.move("pass")
    await world.eventually(lambda: clients[3].moves)


async def test_a_change_of_which_no_word_came_is_found_within_seconds(world, apps):
    game, clients = await start_in_app(apps, cards=north_bids_first, on_keyboards=(0,))
    world.app.workshop.herald = None
    await game.press(game.people[0], "Pass")
    await apps.settle()
    assert not clients[1].moves
    await apps.advance(3)
    assert clients[1].moves


async def test_a_restart_loses_nothing_and_leaves_the_panels_alone(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two")
    await apps.play_until(lambda: clients[0].view["hand"]["may_choose"])
    await clients[0].choose(clients[0].view["hand"]["cards"][0])
    await apps.settle()
    mark = len(world.sandbox.calls)

    await world.stop()
    assert [await client.closed() for client in clients.values()] == [1012, 1012]
    apps.active.clear()
    await world.start()

    for seat, old in clients.items():
        new = await apps.open(game.people[seat], game.key)
        assert (new.view["hand"], new.view["deal"]) == (old.view["hand"], old.view["deal"])
    assert [call for call in world.sandbox.calls[mark:] if call.audience == "ephemeral"] == []


async def test_a_seat_that_a_dead_copy_held_goes_to_its_panel(world, apps):
    game, clients = await start_in_app(apps, cards=north_bids_first)
    await clients[0].move("pass")
    await apps.settle()
    await world.stop()
    await world.start()

    await world.advance(9)
    assert not game.scripts[1].question()
    await world.advance(2)
    assert game.scripts[1].question()


async def test_forgetting_closes_ones_apps_and_takes_the_name_off_everyone_elses(world, apps, other):
    game, clients = await start_in_app(apps, 2, mode="two")
    north = game.people[0]
    await clients[0].request("set", name="four_colours", value=True)
    await prefer(world, game.people[1], shares_replays=False)
    await clients[0].act("concede")
    own = [clients[0], await apps.open(north, game.key, other)]
    others = [clients[1], await apps.open(game.people[1], game.key, other)]
    await other.settle()

    await world.send(north, "/forget")
    question = await world.until(lambda: north.sees() and north.last())
    await world.tap(north, question, next(button for button in question.buttons if button.style == "danger"))

    for client in own:
        await client.closed()
        assert client.bye["text"] == said("app-bye-forgotten")
    await world.eventually(lambda: not any("North" in str(client.view) for client in others))
    apps.active.clear()
    again = await apps.open(north, game.key)
    assert (again.view["me"], again.view["settings"]["four_colours"]) == (None, False)
    assert "refusal" in await again.request("replay", deal=1)
