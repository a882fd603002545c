"""Calls that take time."""

import asyncio
from datetime import timedelta

import pytest
from aiogram.exceptions import TelegramNetworkError

from bot.sandbox import Fault, Limits, Sandbox
from tests.sandbox.support import refused, texts
from tests.support.clock import ManualClock
from tests.support.world import open_world


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def sandbox(clock):
    async with Sandbox(now=clock.now, limits=Limits.off(), wait=clock.wait) as running:
        yield running


async def seconds_slept(sandbox, clock, call):
    """Lets the call fall asleep, sees that it has had no effect yet, and wakes it."""
    began, calling = clock.now(), asyncio.ensure_future(call)
    await sandbox.until(lambda: sandbox.sleeping_calls)
    assert sandbox.calls[-1].message is None
    clock.move_to(clock.next_wake)
    await calling
    assert (sandbox.calls[-1].arrived, sandbox.calls[-1].time) == (began, clock.now())
    return (clock.now() - began).total_seconds()


async def test_each_call_but_polling_takes_the_latency_and_a_slow_one_longer(sandbox, clock, bot, group):
    sandbox.behaviour.latency_seconds = 0.3
    sandbox.inject(Fault("slow"))
    await bot.get_updates()
    assert await seconds_slept(sandbox, clock, bot.send_message(group.id, "Slow")) == 8
    assert await seconds_slept(sandbox, clock, bot.send_message(group.id, "Usual")) == 0.3
    assert texts(group.messages) == ["Slow", "Usual"]


@pytest.mark.parametrize("real_time", [False, True])
async def test_a_slow_call_takes_effect_after_its_caller_has_hung_up(sandbox, clock, bot, group, real_time):
    await bot.get_me()
    sandbox.inject(Fault("slow", slow_seconds=0.4, real_time=real_time))
    with pytest.raises(TelegramNetworkError):
        await bot.send_message(group.id, "Lobby", request_timeout=0.2)
    await sandbox.until(lambda: not sandbox.sleeping_calls)
    if not real_time:
        assert group.messages == []
        clock.move_to(clock.next_wake)
    assert texts(await sandbox.until(lambda: group.messages)) == ["Lobby"]


async def test_a_short_flood_wait_is_slept_out_and_a_long_one_refused(sandbox, clock, bot, group):
    sandbox.limits = Limits(group_per_minute=1, sleeps_up_to=8)
    await bot.send_message(group.id, "First")
    clock.move_to(clock.now() + timedelta(seconds=51))
    with refused("retry after 9"):
        await bot.send_message(group.id, "Refused")
    clock.move_to(clock.now() + timedelta(seconds=1))
    assert await seconds_slept(sandbox, clock, bot.send_message(group.id, "Second")) == 8
    assert texts(group.messages) == ["First", "Second"]


async def test_the_world_moves_its_clock_through_calls_that_take_time(database_url):
    async with open_world(database_url, latency=0.3) as world:
        north, east = world.people(2)
        group, began = world.group(north, east), world.clock.now()
        # Long enough for the round to renew its lease.
        world.sandbox.inject(Fault("slow", "sendMessage", slow_seconds=11))
        await world.send(north, "/play", group)
        assert world.clock.now() == began

        answer = await world.press(east, "Join", group)

        (lobby,) = (message for message in group.messages if message.from_bot)
        assert (lobby.date - began).total_seconds() == 11
        assert (answer.time - lobby.date).total_seconds() == 0.3
        await world.send(north, "/table", group)
        await world.until(lambda: world.sandbox.sleeping_calls)
        await world.stop()
        assert not world.sandbox.sleeping_calls
        await world.start()
