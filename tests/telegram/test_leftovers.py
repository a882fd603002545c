"""What a round keeps for the next must never hide a change."""

from datetime import timedelta

import pytest

from bot.match.timing import Timing
from bot.metrics import Metrics
from bot.services.work import Workshop
from bot.storage import people, queues, table_reading
from bot.telegram.delivery import Delivery
from tests.support.clock import ManualClock
from tests.support.players import next_question, start_match


async def test_paced_rounds_read_less_often_than_they_run_and_miss_no_move(paced_world, monkeypatch):
    world, reads, rounds = paced_world, [], []
    load, run = table_reading.load_for_chat, Delivery.run
    scripts = await start_match(world, company := world.people(), world.group(*company), "/play 1001")
    monkeypatch.setattr(table_reading, "load_for_chat", lambda *a, **k: reads.append(1) or load(*a, **k))
    monkeypatch.setattr(Delivery, "run", lambda *arguments: rounds.append(1) or run(*arguments))

    for _ in range(15):
        script = await next_question(world, scripts)
        await world.advance(1)
        assert (await world.answer_to(script.act())).text

    assert 15 <= len(reads) < 0.75 * len(rounds)


@pytest.mark.parametrize("ahead", [None, 0, 0.3])
async def test_a_holder_learns_of_a_wake_even_from_a_copy_whose_clock_is_ahead(database, ahead):
    async with Workshop(database.pool, ManualClock(), Timing(), Metrics()).autocommit() as work:
        chat, now = await people.ensure_chat(work, -1, "en"), work.now
        await queues.wake_chats(work, [chat.id], now)
        (lease,) = await queues.claim_chats(work, now, now + timedelta(seconds=10), 1)
        if ahead is not None:
            await queues.wake_chats(work, [chat.id], now + timedelta(seconds=ahead))

        released = await queues.give_back(work, lease, {}, due := now + timedelta(seconds=0.1), [])

        assert (released.due_at == due) is (ahead is None)


@pytest.mark.parametrize("is_woken", [False, True])
async def test_a_wake_between_rounds_changes_the_stamp_though_the_chat_was_due_anyway(database, is_woken):
    async with Workshop(database.pool, ManualClock(), Timing(), Metrics()).autocommit() as work:
        chat, now = await people.ensure_chat(work, -1, "en"), work.now
        later = now + timedelta(seconds=1)
        await queues.wake_chats(work, [chat.id], now)
        (lease,) = await queues.claim_chats(work, now, later, 1)
        released = await queues.give_back(work, lease, {}, now, [])
        if is_woken:
            await queues.wake_chats(work, [chat.id], later)

        (lease,) = await queues.claim_chats(work, later, later + timedelta(seconds=10), 1)

        assert (lease.stamp != released.stamp) is is_woken
