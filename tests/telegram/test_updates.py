"""The way in: polling, the inbox, and updates that go wrong."""

import asyncio
import itertools

import pytest

from bot.errors import SetupError
from bot.sandbox import Fault
from bot.services import play
from bot.storage.database import DatabaseUnavailableError
from bot.storage.pool import Pool
from bot.telegram import handling, inbox
from tests.support.players import next_question
from tests.support.world import open_quick_world


@pytest.mark.parametrize(
    "body",
    [
        {"message": "text"},
        {"message": {"chat": {"id": "x"}}},
        {"callback_query": {"id": 1}},
        {"a_kind_of_the_future": {}},
        {},
    ],
)
async def test_an_update_that_cannot_be_parsed_is_skipped(match, body):
    match.world.sandbox.push_update(body)

    await match.goes_on(1)

    assert not await match.world.sql("SELECT 1 FROM inbox WHERE payload IS NOT NULL")


async def test_a_name_that_postgres_cannot_store_does_not_stall_the_inbox(world):
    person = world.sandbox.person("No\0r\ud800th", "en")
    group = world.group(person)
    await world.send(person, "/play", group)

    await world.press(person, "Join", group)

    assert "Nor?th" in person.find("Start", group).text


async def test_a_handlers_bug_is_logged_undone_and_skipped(match, monkeypatch):
    world, before = match.world, await match.moves()
    decide = play.decide

    async def decide_and_fail(*arguments):
        await decide(*arguments)
        raise ZeroDivisionError

    script = await next_question(world, match.scripts)
    with monkeypatch.context() as patch:
        patch.setattr(play, "decide", decide_and_fail)
        answer = await world.tap(script.person, script.panel(), script.choose(script.panel()))

    assert "went wrong" in answer.text
    assert [type(error["exc_info"]) for error in world.take_errors()] == [ZeroDivisionError]
    assert await match.moves() == before
    await match.goes_on()


async def test_a_repeated_update_has_no_second_effect(match):
    world, north = match.world, match.people[0]
    await world.send(north, "/table", match.group)
    await world.advance(1)
    mark = match.mark()

    world.sandbox.repeat_update()
    await world.advance(1)

    assert match.calls_since(mark) == []


async def test_update_ids_may_start_again_from_a_lower_number(database_url, begin_match):
    async with open_quick_world(database_url) as world:
        world.sandbox.restart_update_ids(900_000)
        match = await begin_match(world)
        await world.stop()
        world.sandbox.restart_update_ids(5_000)
        await world.start()
        await match.goes_on()


async def test_a_burst_past_what_fits_in_memory_waits_in_postgres_and_is_all_handled(world, monkeypatch):
    monkeypatch.setattr(inbox, "MOST_IN_HAND", 4)
    people = [world.sandbox.person("North", "en") for _ in range(40)]
    groups = {person: world.group(person) for person in people}

    for person, group in groups.items():
        person.send("/play", group)
        await asyncio.sleep(0.001)
    await world.settle()

    assert all(person.find("Join", group) for person, group in groups.items())


async def test_what_a_dead_copy_had_stored_is_handled_at_the_next_start(match):
    world, before = match.world, await match.moves()
    script = await next_question(world, match.scripts)
    world.app._inbox._take = lambda arrivals: None
    tap = script.act()
    await world.settle()
    await world.stop()
    assert tap.answer is None

    await world.start()

    assert tap.answer.text
    assert await match.moves() > before


async def test_handled_updates_and_expired_notices_are_cleaned_up(match):
    world = match.world
    await world.sql(
        "INSERT INTO notices (chat_id, thread_id, kind, details, due_at, expires_at)"
        " SELECT id, 0, 'reply', '{}', :now, :now FROM chats",
        now=world.clock.now(),
    )
    await world.stop()
    await world.advance(26 * 3600)
    await world.start()

    assert await world.sql("SELECT (SELECT count(*) FROM inbox), (SELECT count(*) FROM notices)") == [(0, 0)]


async def test_a_revoked_token_stops_the_bot_with_a_clear_message(world):
    world.sandbox.revoke_token()
    await asyncio.wait([world.serving], timeout=20)

    with pytest.raises(SetupError, match="refused BOT_TOKEN"):
        await world.stop()


@pytest.mark.parametrize(
    ("method", "parameters", "advice"),
    [
        ("getUpdates", {"timeout": 0}, "Another program is polling"),
        ("setWebhook", {"url": "http://127.0.0.1:9/hook"}, "A webhook is set"),
    ],
)
async def test_a_rival_for_the_updates_gets_a_clear_message(world, method, parameters, advice):
    await world.sandbox.until(
        lambda: any(call.method == "getUpdates" and not call.status for call in world.sandbox.calls)
    )
    await world.call_as_rival(method, **parameters)

    await world.eventually(lambda: any(advice in entry["event"] for entry in world.logs))
    world.take_errors()


async def test_time_in_which_polling_fails_counts_against_nobody(match):
    world = match.world
    world.sandbox.inject(Fault("server_error", method="getUpdates", times=10_000))
    await world.stop()
    await world.start()
    await world.eventually(world.take_errors)
    # The first moments of an outage pass before a missed beat shows it; a real bot's are 5 s.
    await world.sql("UPDATE pulse SET up_until = :now", now=world.clock.now())

    await world.advance(600)
    world.sandbox.clear_faults()

    await match.goes_on()


async def test_a_command_outlasts_a_long_database_outage(world, monkeypatch):
    (north,) = world.people(1)
    group, connect, refusals = world.group(north), Pool.take, itertools.count()

    async def connect_after_an_outage(self):
        if world.app._inbox.busy and next(refusals) < 50:
            raise DatabaseUnavailableError
        return await connect(self)

    monkeypatch.setattr(Pool, "take", connect_after_an_outage)
    monkeypatch.setattr(handling, "_RETRY_SECONDS", (0,))
    await world.send(north, "/play", group)

    assert next(refusals) > 50
    assert north.find("Join", group)
