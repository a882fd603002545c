"""Rare conjunctions that must not stall a table or cost someone their turn."""

import asyncio
import socket
from datetime import timedelta

import pytest
from aiogram import exceptions

from bot.app import open_app
from bot.errors import SetupError
from bot.sandbox import Fault
from bot.storage import queues
from bot.telegram.failures import CallFailed, Failure, about_one_member
from tests.support.players import Script, next_question, play_out, play_until, seat
from tests.support.world import open_quick_world

TIME_OUTS = "SELECT 1 FROM moves WHERE author = 'timeout'"


async def test_a_move_made_while_a_round_outlives_its_lease_is_still_shown(
    database_url, begin_match, monkeypatch
):
    monkeypatch.setattr("bot.app._CHATS_AT_ONCE", 1)
    async with open_quick_world(database_url) as world:
        match = await begin_match(world)
        script = await next_question(world, match.scripts)
        held, go_on, release = asyncio.Event(), asyncio.Event(), queues.give_back

        async def release_late(*arguments):
            held.set()
            await go_on.wait()
            return await release(*arguments)

        monkeypatch.setattr(queues, "give_back", release_late)
        async with world.app.workshop.autocommit() as work:
            await work.wake_chats([row.id for row in await world.sql("SELECT id FROM chats")])
        await held.wait()
        world.clock.move_to(world.clock.now() + timedelta(seconds=11))
        await script.act().answered()
        go_on.set()

        await match.goes_on()


async def test_whoever_is_on_turn_gets_their_cards_back_though_they_have_had_their_share(paced_world):
    world, people = paced_world, paced_world.people()
    group = world.group(*people)
    scripts = await seat(world, people, group, "/play 1001")
    # Or the lobby's calls would fill the minute, and then no rank could be served in time.
    await world.advance(70)
    await world.press(people[0], "Start", group)
    await play_until(
        world, scripts, lambda: any(s.question() and "·" in s.panel().labels for s in scripts), think=2
    )
    script = await next_question(world, scripts)
    for command in ("/debertz", "/history", "/export"):
        await world.send(script.person, command, group)
    await world.advance(10)
    script.person.restart_app(group)

    await world.press(script.person, "My cards", group)

    await world.until(script.question, within=14)


async def test_an_upload_that_keeps_failing_does_not_freeze_the_table_in_its_chat(world):
    (north,) = world.people(1)
    script = Script(north)
    await world.send(north, "/play 101")
    await play_out(world, [script])
    await world.send(north, "/play 1001")
    world.sandbox.inject(fault := Fault("server_error", method="sendDocument", rate=1.0))
    await world.send(north, "/export")
    await world.press(north, "CSV")

    await world.answer_to(script.act())
    await world.until(
        lambda: script.question() and any("went wrong" in m.text for m in north.sees()), within=10
    )

    assert fault.hits == 3


async def test_a_final_sheet_outlasts_a_long_outage_of_telegram(match):
    world = match.world
    world.sandbox.inject(Fault("server_error", chat_id=match.group.id, rate=1.0))
    for person in match.people:
        await world.send(person, "/stop", match.group)
    await world.advance(660)

    world.sandbox.clear_faults()

    await world.until(match.scripts[0].final_sheet, within=31)


async def test_a_copy_that_keeps_failing_to_start_does_not_stop_the_clocks(match):
    world = match.world
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = world.settings.model_copy(update={"port": taken.getsockname()[1]})
        for _ in range(2):
            await world.advance(25)
            with pytest.raises(SetupError):
                async with open_app(settings, world.clock, world.app.workshop.timing) as copy:
                    await copy.serve(asyncio.Event())
    await world.advance(11)

    assert await world.sql(TIME_OUTS)


async def test_becoming_a_supergroup_costs_nobody_their_turn_and_keeps_the_bots_rights(world, begin_match):
    match = await begin_match(world, kind="group")
    await world.advance(30)

    match.group.migrate(announce_in_old=False, announce_in_new=False)
    match.group.promote_bot()
    await world.advance(45)

    assert await world.sql("SELECT bot_is_admin FROM chats") == [(True,)]
    await match.goes_on()


async def test_an_admin_bot_answers_in_private_even_when_the_trigger_has_run_out(world):
    (north,) = world.people(1)
    group = world.group(north)
    group.promote_bot()
    await world.settle()
    await world.stop()
    north.send("/debertz", group)
    await world.advance(20)

    await world.start()

    assert north.last(group).ephemeral


@pytest.mark.parametrize(
    ("description", "failure"),
    [
        ("user is deactivated", Failure.NOT_A_MEMBER),
        ("bot was blocked by the user", Failure.REJECTED),
        ("bot was kicked from the supergroup chat", Failure.CHAT_CLOSED),
    ],
)
def test_one_members_403_does_not_close_the_group(description, failure):
    with pytest.raises(CallFailed) as raised, about_one_member():
        raise CallFailed(exceptions.TelegramForbiddenError(None, f"Forbidden: {description}"))
    assert raised.value.failure is failure
