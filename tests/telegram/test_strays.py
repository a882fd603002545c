"""Calls that are slow, or that succeed with no answer, leave few copies, and a tap clears one away."""

from datetime import timedelta

import pytest

from bot.sandbox import Fault
from tests.support.players import next_question
from tests.table.support import north_bids_first, open_lobby, start_game


def lobbies(group):
    return [message for message in group.messages if "Start" in message.labels]


@pytest.mark.parametrize("real_time", [False, True], ids=["longer than a lease", "8 s on the wire"])
async def test_a_slow_send_makes_one_lobby(paced_world, real_time):
    world, (north,) = paced_world, paced_world.people(1)
    group = world.group(north)
    world.sandbox.inject(
        Fault("slow", method="sendMessage", slow_seconds=8 if real_time else 11, real_time=real_time)
    )

    await world.send(north, "/play", group)
    await world.advance(60)

    assert len(lobbies(group)) == 1


@pytest.mark.parametrize("method", [None, "sendMessage"])
async def test_five_minutes_of_lost_answers_make_three_lobbies_and_taps_clear_the_strays(paced_world, method):
    world, people = paced_world, paced_world.people(3)
    group = world.group(*people)
    world.sandbox.inject(Fault("lost_response", method=method, chat_id=group.id, rate=1))
    await world.send(people[0], "/play", group)
    await world.advance(300)
    world.sandbox.clear_faults()
    await world.advance(60)
    copies = lobbies(group)
    assert len(copies) == 3

    for person, copy in zip(people, copies, strict=True):
        await world.tap(person, copy, "Join")
        await world.advance(10)

    (lobby,) = lobbies(group)
    assert all(person.name in lobby.text for person in people)


async def test_a_stray_hand_plays_its_card_and_goes(paced_world):
    world, (north, east) = paced_world, paced_world.people(2)
    game = await start_game(world, [north, east], cards=north_bids_first)
    await next_question(world, game.scripts)
    await world.advance(15)
    world.sandbox.inject(Fault("lost_response", method="sendMessage"))
    await game.press(north, "My cards")
    await world.advance(8)
    stray, _ = [message for message in north.sees(game.group) if "👉" in message.text]

    await world.tap(north, stray, "Pass")
    await world.advance(15)

    assert (await game.moves())[0] == ("0 pass", "person")
    (hand,) = [message for message in north.sees(game.group) if message.ephemeral]
    assert "👉" not in hand.text


async def test_a_tap_forged_on_another_message_does_not_remove_it(paced_world):
    world, (north,) = paced_world, paced_world.people(1)
    group = world.group(north)
    await world.send(north, "/top", group)
    top = north.last(group)
    world.sandbox.inject(Fault("lost_response", method="sendMessage"))
    await world.send(north, "/play", group)
    await world.advance(10)

    await world.answer_to(north.forge_tap(top, lobbies(group)[0].button("Join").data))
    await world.advance(10)

    assert top in group.messages


async def test_a_first_hand_that_a_dying_copy_sent_is_not_left_to_hide_its_owners_turn(world, monkeypatch):
    monkeypatch.setattr("bot.app.FINISH_SECONDS", 0)
    north, east, _ = people = world.people(3)
    game = await open_lobby(world, people, cards=north_bids_first)
    hang = Fault("hang", "sendMessage")

    def hang_after_easts_hand(change):
        if change.kind == "sent" and change.message.visible_to == east.id and not hang.hits:
            world.sandbox.inject(hang)

    world.sandbox.on_change(hang_after_easts_hand)
    north.press("Start", game.group)
    await world.eventually(lambda: hang.hits)
    await world.stop()
    # By the next start, no tap allows a new hand any more.
    world.clock.move_to(world.clock.now() + timedelta(seconds=15))
    await world.start()
    await world.advance(1)
    mark = len(world.sandbox.calls)

    await world.tap(north, game.panel(north), "Pass")
    await world.advance(1)

    (call,) = game.mentions_of(east, mark)
    await world.tap(east, call.message, "My cards")
    await world.until(game.scripts[1].question, within=1)
