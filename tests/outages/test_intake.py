"""Nobody runs out of time while their taps cannot get through, and the host is told."""

import asyncio
import json

from sqlalchemy import text

from bot.sandbox import Fault
from tests.outages.support import TURN, authors, health, north_on_turn, pass_time, pulse_beats, tap_pass
from tests.telegram.test_serving import fetch


def errors(world):
    return " ".join(error["event"] for error in world.take_errors())


async def is_refused(world):
    await world.eventually(lambda: "last_error_date" in world.sandbox.webhook.info())


async def test_a_proxy_that_fails_for_13_minutes_costs_nobody_a_turn(hooked):
    world, game = hooked, await north_on_turn(hooked)
    await world.advance(TURN - 1)

    world.proxy.fail()
    tap_pass(game)
    await is_refused(world)
    await pass_time(world, 13 * 60)

    assert world.sandbox.pending_updates == 0, "Telegram has given up on the tap"
    assert (await authors(game), await pulse_beats(world)) == ([], False)
    assert "502 Bad Gateway" in await health(world)
    assert errors(world).count("Check the proxy") == 1
    assert (await fetch(world, "/readyz"))[0] == 200

    world.proxy.mend()
    await world.answer_to(tap_pass(game))
    await world.advance(5)

    assert (await authors(game))[0] == "person"
    assert (await health(world), await pulse_beats(world)) == (None, True)
    assert await world.sql("SELECT back_since IS NOT NULL FROM pulse") == [(True,)]


async def test_a_tap_that_waits_for_its_retry_holds_the_clock_though_others_get_through(hooked):
    world, game, retried = hooked, await north_on_turn(hooked), asyncio.Event()
    world.proxy.fail()
    tap_pass(game)
    await is_refused(world)
    world.proxy.answer = lambda update: hold(update, retried)

    for _ in range(10):
        game.people[1].send("Anyone there?")
        await world.eventually(lambda: world.sandbox.pending_updates == 1)
        await pass_time(world, 5)
    assert await authors(game) == []
    retried.set()
    await world.settle()

    assert (await authors(game))[0] == "person"
    assert "Check the proxy" in errors(world)


async def hold(update, until):
    if "callback_query" in update:
        await until.wait()


async def test_a_proxy_that_hangs_is_noticed_with_no_error_from_telegram(hooked):
    world, game, answers = hooked, await north_on_turn(hooked), asyncio.Event()
    await world.advance(TURN - 1)

    world.proxy.answer = lambda update: hold(update, answers)
    tap_pass(game)
    await pass_time(world, TURN)
    assert "none is arriving" in await health(world)
    answers.set()
    await world.settle()
    await world.advance(5)

    assert ((await authors(game))[0], await health(world)) == ("person", None)
    assert "none is arriving" in errors(world)


async def test_an_error_that_is_over_stops_no_clock(hooked):
    world, game = hooked, await north_on_turn(hooked)
    world.proxy.fail()
    game.people[1].send("Hello")
    await is_refused(world)
    world.proxy.mend()

    await world.advance(TURN + 1)

    assert ((await authors(game))[0], await health(world)) == ("timeout", None)


async def test_a_webhook_that_is_taken_away_stops_the_pulse_until_it_is_back(hooked):
    world, url = hooked, hooked.proxy.url

    for other, advice in [("", "removed"), (f"{url}-other", "another address")]:
        await world.call_as_rival("setWebhook", url=other)
        await world.advance(15)
        assert advice in await health(world)
        assert advice in errors(world)
        assert not await pulse_beats(world)

    await world.call_as_rival("setWebhook", url=url, secret_token="s3cret")
    await world.advance(5)
    assert (await health(world), await pulse_beats(world)) == (None, True)


async def test_a_poll_that_hangs_holds_the_time_out(world):
    game = await north_on_turn(world)
    await world.advance(TURN - 1)
    hang = world.sandbox.inject(Fault("hang", "getUpdates"))
    game.people[1].send("Hello")
    await world.eventually(lambda: hang.hits and not world.app.busy)

    tap_pass(game)
    await pass_time(world, TURN)
    assert (await authors(game), await pulse_beats(world)) == ([], False)
    world.sandbox.clear_faults()
    await world.settle()
    await world.advance(5)

    assert ((await authors(game))[0], await health(world)) == ("person", None)
    assert "none is arriving" in errors(world)


async def test_no_turn_runs_out_while_telegram_cannot_be_asked(world):
    game = await north_on_turn(world)
    world.sandbox.inject(Fault("bad_gateway", "getWebhookInfo", rate=1))

    await world.advance(TURN + 20)
    assert await authors(game) == []
    assert "Cannot ask Telegram" in errors(world)
    world.sandbox.clear_faults()
    await world.advance(TURN + 10)

    assert (await authors(game))[0] == "timeout"


async def test_a_rival_poller_stops_the_pulse_even_between_conflicts(world):
    def polls():
        return [call for call in world.sandbox.calls if call.method == "getUpdates"]

    await world.eventually(lambda: polls() and not polls()[-1].status)
    await world.call_as_rival("getUpdates", timeout=0)
    await world.eventually(lambda: len(polls()) > 2 and not polls()[-1].status)

    await world.advance(20)
    assert "Another program is polling" in await health(world)
    assert "Another program is polling" in errors(world)
    assert not await pulse_beats(world)
    await world.advance(15)
    assert (await health(world), await pulse_beats(world)) == (None, True)


async def test_a_tap_that_another_copy_has_stored_but_not_handled_holds_the_time_out(hooked):
    world, game = hooked, await north_on_turn(hooked)
    await world.advance(TURN - 1)

    async def store_and_die(update):
        now = world.clock.now()
        await world.sql(
            "INSERT INTO inbox VALUES (:id, :payload, :now, :due)",
            id=update["update_id"],
            payload=json.dumps(update),
            now=now,
            due=now + world.app.workshop.timing.lease,
        )
        return 200

    world.proxy.answer = store_and_die
    tap_pass(game)
    await world.advance(16)

    assert (await authors(game))[0] == "person"


async def test_a_tap_that_queues_behind_another_players_slow_one_still_counts(world):
    game = await north_on_turn(world)
    await world.advance(TURN - 1)

    async with world.app.workshop.begin() as work:
        await work.execute(text("SELECT 1 FROM matches FOR UPDATE"))
        for _ in range(2):
            game.people[1].press("My cards", game.group)
        tap_pass(game)
        await world.eventually(lambda: world.sandbox.pending_updates == 0)
        await pass_time(world, 25, lambda: world.app.looking or len(world.app.jobs) > 1)
    await world.settle()

    assert (await authors(game))[0] == "person"
