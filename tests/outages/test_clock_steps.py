"""The wall clock steps, while Telegram's time and the players' go on."""

import asyncio
from datetime import timedelta
from types import SimpleNamespace

from bot.app import open_app
from bot.telegram.flood import MOST_REQUESTS
from tests.outages.support import TURN, authors, health, north_on_turn, tap_pass
from tests.support.clock import WallClock

HOUR = 3600


async def almost_out_of_time(world):
    game = await north_on_turn(world)
    while (await game.state()).at_seat(0).warned_at is None:
        await world.step()
    await world.advance(13)
    assert await authors(game) == []
    return game


async def sleep_a_sweep(world):
    """A step wakes nobody, though it may make work overdue."""
    world.clock.move_to(world.clock.now() + world.sweep)
    await world.settle()


async def test_the_turn_starts_afresh_after_each_step_and_the_table_goes_on(stepping):
    world, game = stepping, await almost_out_of_time(stepping)

    for step, while_stopped in [(4, False), (-20, False), (120, False), (-HOUR, True), (-HOUR, False)]:
        if while_stopped:
            await world.stop()
        world.clock.step(step)
        if while_stopped:
            await world.start()
        await sleep_a_sweep(world)
        await world.advance(TURN - 7)
        assert (await authors(game), await health(world)) == ([], None), step
        assert (await game.state()).due_at <= world.clock.now() + timedelta(seconds=TURN), step
    await world.advance(10)
    assert (await authors(game))[0] == "timeout"

    world.clock.step(HOUR)
    await sleep_a_sweep(world)
    assert await health(world) is None, "no sleeping chore is overdue"
    assert (await game.state()).back_since is not None


async def test_after_a_step_back_a_flooder_is_heard_and_the_chats_budget_still_holds(stepping):
    world, (north,) = stepping, stepping.people(1)
    group = world.group(north)
    await world.send(north, "/play", group)
    for _ in range(MOST_REQUESTS + 1):
        await world.press(north, "Join", group)

    world.clock.step(-HOUR)
    await world.advance(5)
    await world.press(north, "Start", group)

    await world.until(lambda: north.find("My cards", group), within=10)
    assert not [call for call in world.sandbox.calls if call.status == 429]


async def test_what_was_waiting_at_a_step_back_goes_out_and_a_dead_copys_lease_ends(stepping):
    world, (north,) = stepping, stepping.people(1)
    await world.send(north, "/help")
    await world.sql("UPDATE chats SET lease_until = :end", end=world.clock.now() + timedelta(seconds=10))
    seen = len(north.sees())
    await world.send(north, "/rules")
    await world.sql("INSERT INTO inbox VALUES (0, '{\"update_id\": 0}', :now, :now)", now=world.clock.now())
    assert len(north.sees()) == seen + 1

    world.clock.step(-HOUR)
    await world.advance(20)

    assert len(north.sees()) == seen + 2
    assert await world.sql("SELECT 1 FROM inbox WHERE due_at IS NOT NULL") == []


async def test_a_copy_whose_clock_steps_alone_blames_nobody_and_says_so(stepping):
    world, game = stepping, await almost_out_of_time(stepping)
    clock, stop, ready = WallClock(world.clock.true), asyncio.Event(), asyncio.Event()
    async with open_app(world.settings, clock, world.app.workshop.timing) as other:
        serving = asyncio.create_task(other.serve(stop, ready.set))
        await ready.wait()

        async def sweeps_pass(count):
            for _ in range(count):
                await world.eventually(lambda: clock.is_still and not (world.app.jobs or other.jobs))
                clock.move_to(clock.now() + world.sweep)
                await world.eventually(lambda: clock.is_still and not (world.app.busy or other.busy))

        await sweeps_pass(1)
        for step in (HOUR, -2 * HOUR):
            clock.step(step)
            await sweeps_pass(5)
            assert await authors(game) == []
            assert "clock disagrees" in await health(SimpleNamespace(app=other))
        await world.answer_to(tap_pass(game))
        assert (await authors(game))[0] == "person"

        clock.step(HOUR)
        await sweeps_pass(5)
        assert (await health(world), await health(SimpleNamespace(app=other))) == (None, None)
        stop.set()
        await serving

    assert all("clock disagrees" in error["event"] for error in world.take_errors())
