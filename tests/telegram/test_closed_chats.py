"""Chats that close to the bot, or change their id."""

import pytest

from bot.match.timing import UNREACHABLE_LIFE
from tests.support.players import Script, next_question, play_until
from tests.table.support import skip_days

WAIT = UNREACHABLE_LIFE.total_seconds()
CLOSINGS = {
    "removed": (lambda m: m.group.remove_bot(), lambda m: m.group.add_bot(m.people[0])),
    "muted": (lambda m: m.group.mute_bot(), lambda m: m.group.unmute_bot()),
    "topic closed": (lambda m: m.group.close_topic(m.topic), lambda m: m.group.reopen_topic(m.topic)),
    "topic deleted": (lambda m: m.group.delete_topic(m.topic), None),
}


async def close(match, how, *, with_news):
    """Without the news, the bot learns of it from a refused call."""
    world = match.world
    await world.stop()
    CLOSINGS[how][0](match)
    if not with_news:
        await world.call_as_rival("deleteWebhook", drop_pending_updates=True)
    await world.start()


@pytest.mark.parametrize("with_news", [True, False])
@pytest.mark.parametrize("how", CLOSINGS)
async def test_a_match_in_a_closed_chat_waits_and_is_then_put_away_with_no_loop_of_retries(
    world, begin_match, how, with_news
):
    match = await begin_match(world, in_topic=True)
    await close(match, how, with_news=with_news)
    mark = match.mark()

    await world.advance(WAIT - 1)
    assert await world.sql("SELECT put_away FROM matches") == [(False,)]
    await world.advance(120)
    assert await world.sql("SELECT put_away FROM matches") == [(True,)]

    calls = [call.method for call in match.calls_since(mark)]
    assert calls.count("deleteMessage") <= 1, "only the board is cleared away"
    assert len(calls) - calls.count("deleteMessage") <= 2
    assert await world.sql("SELECT due_at FROM chats") == [(None,)]
    mark = match.mark()
    await skip_days(world, 30)
    assert await match.ending() == "unreachable"
    assert [call.method for call in match.calls_since(mark)].count("sendMessage") <= 1
    assert await world.sql("SELECT due_at FROM chats") == [(None,)]
    assert not await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")


@pytest.mark.parametrize("how", ["removed", "muted", "topic closed"])
async def test_a_match_goes_on_when_its_chat_opens_again(world, begin_match, how):
    match = await begin_match(world, in_topic=True)
    await close(match, how, with_news=True)
    await world.advance(WAIT - 60)

    CLOSINGS[how][1](match)

    await world.settle()
    await match.goes_on()


async def test_a_closed_topic_does_not_pause_the_table_in_another(world, begin_match):
    match = await begin_match(world, in_topic=True)
    other = match.group.create_topic("Other")
    await world.send(match.people[0], "/play", match.group, topic=other)
    match.group.delete_topic(other)

    await world.sql("UPDATE matches SET version = version + 1, page = 'options' WHERE started_at IS NULL")
    await match.goes_on()

    assert await world.sql("SELECT unreachable_since IS NULL FROM matches ORDER BY id") == [(True,), (False,)]


async def move_to_private(match, person):
    person.open_link((await match.world.press(person, "Play in private", match.group)).url)
    await match.world.settle()
    assert not Script(person, match.group).panel().ephemeral


@pytest.mark.parametrize("how", ["blocks", "blocks unannounced"])
async def test_a_player_who_blocks_the_bot_gets_their_panel_in_the_group_again(match, how):
    world, (north, _) = match.world, match.people
    await move_to_private(match, north)
    await world.advance(20)
    await world.stop()
    north.block_bot()
    if how == "blocks unannounced":
        await world.call_as_rival("deleteWebhook", drop_pending_updates=True)
    await world.start()

    await match.goes_on(4)

    assert match.scripts[0].panel().ephemeral
    assert sum(call.status == 403 for call in world.sandbox.calls) <= 1


async def test_a_deleted_account_is_written_to_once(match):
    world, (north, _) = match.world, match.people
    await move_to_private(match, north)
    north.delete_account()

    await world.advance(900)

    assert sum(call.status == 403 for call in world.sandbox.calls) == 1
    assert await world.sql("SELECT pause FROM matches") == [("silence",)]


async def test_someone_who_left_the_group_unannounced_gives_up_their_seat(match):
    world = match.world
    mover = await next_question(world, match.scripts)
    (waiter,) = (script for script in match.scripts if script is not mover)
    waiter.person.leave(match.group, service_message=False)

    await play_until(world, [mover], lambda: mover.person.find("Take a seat (for", match.group))

    assert sorted(await world.sql("SELECT presence FROM seats")) == [("left",), ("present",)]


@pytest.mark.parametrize(("in_old", "in_new"), [(True, True), (True, False), (False, True), (False, False)])
async def test_a_group_that_becomes_a_supergroup_keeps_its_match_however_the_news_comes(
    world, begin_match, in_old, in_new
):
    match = await begin_match(world, kind="group")
    group, moves = match.group, await match.moves()

    group.migrate(announce_in_old=in_old, announce_in_new=in_new)
    if not (in_old or in_new):
        # The new id is heard from first, as if it were another group, and then a reminder is refused.
        await world.send(match.people[0], "/play 301", group)
    await world.until(
        lambda: any("Deal 1" in message.text and message.chat_id == group.id for message in group.messages)
    )
    for person in match.people:
        await world.press(person, "My cards", group)

    assert await match.moves() == moves
    await match.goes_on()
    assert await world.sql("SELECT telegram_id, options->>'target' FROM chats") == [(group.id, "1001")]
