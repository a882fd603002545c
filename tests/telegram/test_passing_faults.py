"""Faults after which the same call, or one like it, succeeds."""

import itertools

import aiohttp
import pytest

from bot.sandbox import Fault, Limits
from tests.support.players import next_question, play_until
from tests.support.world import open_world


async def test_a_429_delays_that_chat_alone_for_the_time_asked_and_costs_nobody_their_turn(
    world, begin_match
):
    flooded, other = await begin_match(world), await begin_match(world)
    world.sandbox.inject(
        Fault("flood", chat_id=flooded.group.id, method="editEphemeralMessageText", retry_after=200)
    )
    await flooded.move()
    began, mark = world.clock.now(), flooded.mark()

    await other.goes_on()
    await world.send(other.people[0], "/leave", other.group)
    await world.send(other.people[1], "/leave", other.group)
    await world.advance(201)

    waits = [
        (c.time - began).total_seconds() for c in flooded.calls_since(mark) if c.chat_id == flooded.group.id
    ]
    assert min(waits) == 200
    await flooded.goes_on()


@pytest.mark.parametrize("kind", ["server_error", "bad_gateway", "hang", "lost_response"])
async def test_time_outs_and_5xx_are_retried_with_backoff(match, kind, monkeypatch):
    if kind == "hang":
        monkeypatch.setattr(match.world.app.wire, "_timeout", aiohttp.ClientTimeout(total=1))
    world = match.world
    world.sandbox.inject(Fault(kind, method="editEphemeralMessageText", times=4))
    mark = match.mark()

    await match.move()
    await world.advance(16)

    times = [call.time for call in match.calls_since(mark) if call.fault]
    assert [(later - earlier).total_seconds() for earlier, later in itertools.pairwise(times)] == [1, 2, 4]
    await match.goes_on()


async def test_a_tap_is_answered_even_if_the_first_try_fails(match):
    match.world.sandbox.inject(Fault("server_error", method="answerCallbackQuery"))
    await match.goes_on(1)


async def test_an_answer_that_comes_too_late_still_leaves_the_move_made(match):
    world, before = match.world, await match.moves()
    script = await next_question(world, match.scripts)
    await world.stop()
    tap = script.act()
    await world.advance(20)
    await world.start()

    assert tap.answer is None
    assert await match.moves() > before


async def test_a_429_ends_separate_budgets_for_that_group(database_url, begin_match):
    async with open_world(
        database_url, limits=Limits(ephemeral="shared"), ephemeral_budget="separate"
    ) as world:
        match = await begin_match(world)

        def floods():
            return sum(call.status == 429 for call in world.sandbox.calls)

        await play_until(world, match.scripts, floods)
        await match.goes_on(25)
        assert floods() == 1


async def test_a_deleted_board_comes_back(match):
    north = match.people[0]
    match.group.delete(board := north.find("My cards", match.group))

    await match.goes_on(1)

    assert north.find("My cards", match.group).message_id > board.message_id


async def test_a_sheet_whose_board_was_deleted_is_sent_anew(match):
    world, north = match.world, match.people[0]

    def sheet():
        return next((message for message in north.sees(match.group) if "Written" in message.text), None)

    def delete_the_board(change):
        if (
            change.kind == "edited"
            and change.message.labels.count("·") == 6
            and (board := north.find("My cards", match.group))
        ):
            match.group.delete(board)

    world.sandbox.on_change(delete_the_board)
    assert (
        "Deal 1"
        in (
            await play_until(world, match.scripts, lambda: sheet() and not sheet().ephemeral and sheet())
        ).text
    )


async def test_a_vanished_panel_comes_back_by_itself_just_after_a_tap(match):
    script = await next_question(match.world, match.scripts)
    tap = script.act()
    match.group.expire_ephemerals(script.person)
    await match.world.answer_to(tap)

    assert script.panel().ephemeral
    await match.goes_on()


@pytest.mark.parametrize("bot_is_admin", [False, True])
async def test_a_panel_that_vanished_long_after_a_tap_is_called_for_and_never_posted(match, bot_is_admin):
    world, group = match.world, match.group
    if bot_is_admin:
        group.promote_bot()
    await world.advance(20)
    mover = await next_question(world, match.scripts)
    (waiter,) = (script for script in match.scripts if script is not mover)
    group.expire_ephemerals(waiter.person)

    def call_on_them():
        return next(
            (m for m in group.messages if "Tap to see" in m.text and waiter.person.id in m.mentions), None
        )

    await play_until(world, [mover], lambda: waiter.question() or call_on_them())

    assert bool(call_on_them()) != bot_is_admin
    if not bot_is_admin:
        await world.tap(waiter.person, call_on_them(), "My cards")
    assert waiter.question().ephemeral
    await match.goes_on()


async def test_a_bot_that_is_wrongly_thought_an_admin_asks_for_a_tap_instead(match):
    world, group = match.world, match.group
    await world.sql("UPDATE chats SET bot_is_admin = true")
    await world.advance(20)
    mover = await next_question(world, match.scripts)
    (waiter,) = (script for script in match.scripts if script is not mover)
    group.expire_ephemerals(waiter.person)

    await play_until(world, [mover], lambda: any("Tap to see" in message.text for message in group.messages))

    assert sum("BOT_NOT_ADMIN" in (call.error or "") for call in world.sandbox.calls) == 1


async def test_a_panel_whose_trigger_ran_out_under_a_429_is_not_tried_and_the_hand_is_in_the_alert(match):
    world, group = match.world, match.group
    world.sandbox.inject(Fault("flood", chat_id=group.id, method="editMessageText", retry_after=40))
    mover = await match.move()

    answer = await world.press(mover.person, "My cards", group)
    await world.advance(41)

    assert answer.alert
    assert answer.text.startswith("Your cards: ")
    assert [call.status for call in world.sandbox.calls if call.error] == [429]


async def test_a_reused_ephemeral_id_does_not_let_one_message_overwrite_another(match):
    world, group = match.world, match.group
    script = await next_question(world, match.scripts)
    old = script.panel()
    group.expire_ephemerals(script.person, reuse_ids=True)
    await world.advance(1)

    await world.press(script.person, "My cards", group)

    assert script.question().ephemeral_id == old.ephemeral_id
    await match.goes_on()


async def test_an_edit_that_changes_nothing_is_taken_as_done(match):
    world = match.world
    await world.sql(
        "UPDATE chats SET delivery = replace(delivery::text, :old, :new)::jsonb",
        old='"digest": ',
        new='"digest": 1',
    )
    mark = match.mark()

    await world.press(match.people[0], "Play in private", match.group)
    await world.advance(10)

    assert sum("not modified" in (call.error or "") for call in match.calls_since(mark)) == 1
    await match.goes_on()
