import asyncio

from tests.sandbox.support import keyboard, refused, take_updates


async def long_poll(sandbox, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=20))
    await sandbox.until(lambda: sandbox.calls and sandbox.calls[-1].status == 0)
    return poll


async def test_an_update_wakes_a_long_poll_and_waits_for_a_higher_offset(sandbox, bot, north):
    poll = await long_poll(sandbox, bot)
    north.start()
    (update,) = await poll
    assert len(await bot.get_updates(offset=update.update_id)) == sandbox.pending_updates == 1
    assert await bot.get_updates(offset=update.update_id + 1) == []
    assert sandbox.pending_updates == 0


async def test_a_second_poller_ends_the_first(sandbox, bot):
    poll = await long_poll(sandbox, bot)
    await bot.get_updates()
    with refused("Conflict: terminated by other getUpdates request"):
        await poll


async def test_a_revoked_token_ends_the_poll_and_every_later_call(sandbox, bot):
    poll = await long_poll(sandbox, bot)
    sandbox.revoke_token()
    for call in (poll, bot.get_me()):
        with refused("Unauthorized"):
            await call


async def test_allowed_updates_are_remembered(bot, north):
    await bot.get_updates(allowed_updates=["my_chat_member"])
    await bot.get_updates()
    north.start()
    north.block_bot()
    assert [update.event_type for update in await take_updates(bot)] == ["my_chat_member"]


async def test_a_tap_waits_150_seconds_and_a_message_a_day(sandbox, bot, north, time):
    north.start()
    await bot.send_message(north.id, "Menu", reply_markup=keyboard("Go"))
    north.press("Go")
    time.advance(150)
    assert sandbox.pending_updates == 2
    time.advance(1)
    assert [update.event_type for update in await bot.get_updates()] == ["message"]
    time.advance(24 * 3600)
    assert await bot.get_updates() == []


async def test_repeated_and_renumbered_updates_get_past_a_higher_offset(sandbox, bot, north):
    sandbox.restart_update_ids(500)
    north.start()
    await take_updates(bot)
    sandbox.repeat_update()
    sandbox.restart_update_ids(7)
    sandbox.push_update({"novelty": {}})
    assert [update.update_id for update in await bot.get_updates(offset=501)] == [7, 500]
    assert await bot.get_updates(offset=501) == []


async def test_a_share_of_confirmed_updates_can_come_again(sandbox, bot, north):
    sandbox.repeat_updates(0.5, seed=1)
    for _ in range(40):
        north.start()
    await take_updates(bot)
    assert 10 < sandbox.pending_updates < 30
