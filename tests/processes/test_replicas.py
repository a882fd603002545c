import asyncio
import dataclasses

from bot.sandbox import Fault, Limits
from tests.support.audit import audit, budget_overruns
from tests.support.crowd import Crowd, together
from tests.support.processes import budgets_times, eventually, open_host, webhook_settings

SPEED = 30


async def test_two_copies_behind_one_webhook_finish_every_match_though_one_is_killed(empty_database_url):
    # With no burst allowed, a copy that did not know of the other's last call would get a 429 at once.
    limits = dataclasses.replace(Limits().scaled(SPEED), burst=1)
    settings = budgets_times(SPEED) | webhook_settings() | {"PORT": 0, "DEBERTZ_PAUSE_SECONDS": 1 / SPEED}
    async with open_host(empty_database_url, settings, limits) as host:
        sandbox, crowd = host.sandbox, Crowd(host.sandbox)
        copies = await together([host.start(), host.start()])
        assert sum("migrated the database" in copy.stderr for copy in copies) == 1
        sandbox.webhook.targets = [f"http://127.0.0.1:{copy.port}/hook" for copy in copies]
        sandbox.repeat_updates(0.2)

        async def send_to_both(_table):
            # Just after the tap, and the copies take deliveries in turn.
            asyncio.get_running_loop().call_soon(sandbox.repeat_update)

        async def kill_one():
            await eventually(lambda: len(crowd.taps) > 60)
            for name in ("debertz_moves_total", "debertz_telegram_calls_total"):
                assert all([await copy.metric(name) for copy in copies])
            # So that it dies holding chats.
            hang = sandbox.inject(Fault("hang", "editEphemeralMessageText", rate=1))
            await eventually(lambda: hang.hits >= 4)
            await copies[0].kill()
            sandbox.clear_faults()

        tables = await together(crowd.table(people).open() for people in (4, 4, 4, 4, 2, 2))
        await together([*(table.play(pace=send_to_both) for table in tables), kill_one()])

        # The dead copy still gets its share of deliveries, and the host is rightly told that they fail.
        assert await audit(host, crowd, lambda error: "Connection refused" in str(error)) == []
        assert budget_overruns(sandbox) == []
        assert max(table.longest_wait for table in tables) < 15


async def test_of_two_polling_copies_one_polls_and_the_other_takes_over(host, crowd):
    first = await host.start(PORT=0)
    table = await crowd.table().open()
    second = await host.start(PORT=0)

    await table.play_moves(10)
    await asyncio.sleep(1.5)
    assert await second.metric("debertz_updates_total") == 0
    await first.kill()
    await table.play()

    assert host.sandbox.counts["getUpdates", 409] == 0
    assert table.longest_wait < 15
    assert await audit(host, crowd) == []


async def test_switching_between_polling_and_a_webhook_loses_no_tap(host, crowd):
    sandbox, bot = host.sandbox, await host.start()
    tables = await crowd.open(2)

    for settings in (webhook_settings(), {}):
        await together(table.play_moves(4) for table in tables)
        assert await bot.terminate() == 0
        moving = asyncio.ensure_future(together(table.play_moves(4) for table in tables))
        await eventually(lambda: sandbox.pending_updates >= len(tables))
        bot = await host.start(**settings)
        await moving
        assert sandbox.webhook.url == settings.get("WEBHOOK_URL", "")

    await together(table.play() for table in tables)
    assert await audit(host, crowd) == []
