"""Telegram's overall limit, and slow calls in many chats at once."""

import asyncio
import contextlib
from datetime import timedelta

from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.services.work import Workshop
from bot.telegram.broadcasts import Broadcasts, Postponed
from tests.support.clock import ManualClock, WallClock


def crowd_of(world, count):
    return [world.sandbox.person(f"Person {number}", "en") for number in range(count)]


async def test_many_private_chats_are_answered_at_the_overall_pace_with_no_refusal(paced_world):
    world, people = paced_world, crowd_of(paced_world, 80)
    start = world.clock.now()
    for person in people:
        person.send("/help")

    await world.until(lambda: all(person.sees()[-1].from_bot for person in people))

    assert world.sandbox.counts["sendMessage", 429] == 0
    assert world.clock.now() - start < timedelta(seconds=len(people) / 20)


async def passes(copies):
    count = 0
    for copy in copies * 10:
        with contextlib.suppress(Postponed):
            await copy.take_turn()
            count += 1
    return count


async def test_copies_share_the_pace_and_a_step_back_does_not_stop_them(database):
    clock = WallClock(ManualClock())
    copies = [Broadcasts(Workshop(database.pool, clock, Timing(), Metrics()), 19) for _ in range(2)]

    assert await passes(copies) == 5
    clock.step(0.19)
    assert await passes(copies) == 0
    clock.step(0.01)
    assert await passes(copies) == 5
    clock.step(-3600)
    assert await passes(copies) == 5


async def test_slow_calls_to_250_groups_are_all_in_flight_at_once(world):
    people = crowd_of(world, 250)
    groups = [world.sandbox.group(person) for person in people]
    world.sandbox.behaviour.latency_seconds = 1
    for person, group in zip(people, groups, strict=True):
        person.send("/rules", group)

    await world.settle(within=90)

    assert world.sandbox.sleeping_calls == 250


async def test_a_turn_that_a_stall_made_late_is_counted_when_it_is_used(database):
    clock = ManualClock()
    late, other = (Broadcasts(Workshop(database.pool, clock, Timing(), Metrics()), 19) for _ in range(2))
    await other.take_turn()
    blocker = await database.connect_raw()
    await blocker.execute("BEGIN; SELECT 1 FROM broadcasts FOR UPDATE")
    taking = asyncio.create_task(late.take_turn())
    waiting = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    while not await blocker.fetchval(waiting):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    clock.move_to(clock.now() + timedelta(seconds=1))
    await blocker.close()
    await taking
    assert await passes([other]) == 4
