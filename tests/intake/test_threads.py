"""Everything is answered in the thread that it came from."""

from datetime import UTC, datetime

import pytest
from aiogram import types

from bot.sandbox import Sandbox
from bot.services import threads
from bot.services.threads import MAIN, Kind
from bot.telegram.origin import origin_of
from tests.support.players import Script, next_question, start_match
from tests.table.support import said, said_to


def newest_origin(sandbox):
    return origin_of(types.Update.model_validate(sandbox.world.updates.newest), datetime.now(UTC))


def sent_since(world, mark):
    return [call.message for call in world.sandbox.calls[mark:] if call.method.startswith("send") and call.ok]


@pytest.mark.parametrize("kind", Kind)
def test_a_thread_fits_a_bigint_and_a_stored_topic_keeps_its_meaning(kind):
    packed = threads.pack(kind, 2**52 - 1)
    assert packed < 2**63
    assert {other: threads.id_as(other, packed) for other in Kind} == dict.fromkeys(Kind) | {kind: 2**52 - 1}
    assert threads.id_as(kind, MAIN) is None
    assert threads.id_as(Kind.TOPIC, 77) == 77


def test_chatter_has_its_thread_whoever_wrote_it():
    sandbox = Sandbox()
    north = sandbox.person()
    forum = sandbox.group(north, kind="forum", bot="administrator")
    topic = forum.create_topic()
    for write in (
        lambda: north.send("Hello", forum, topic=topic, forwarded=True),
        lambda: forum.send_as_channel("Hello", topic=topic),
        lambda: forum.send_as_other_bot("Hello", topic=topic),
    ):
        write()
        origin = newest_origin(sandbox)
        assert (origin.thread, origin.is_seen_in(topic), origin.is_seen_in(MAIN)) == (topic, True, False)

    forum.switch_topics(on=False)
    north.send("Hello", forum)
    assert newest_origin(sandbox).is_seen_in(topic)

    north.send("Hello", forum, reply_to=forum.publish_post())
    comment = newest_origin(sandbox)
    assert threads.id_as(Kind.COMMENTS, comment.thread)
    assert comment.is_seen_in(comment.thread)
    assert comment.is_seen_in(MAIN)


async def test_a_match_under_a_post_stays_in_its_comments_until_the_post_is_deleted(world):
    north, east = people = world.people(2)
    group = world.group(*people)
    post, other_post = group.publish_post(), group.publish_post()
    mark = len(world.sandbox.calls)

    scripts = await start_match(world, people, group, topic=post.message_id)
    await world.answer_to((await next_question(world, scripts)).act())
    await world.send(east, "/hand", group, topic=post.message_id)
    await world.send(north, "/table", group, reply_to=group.messages[-1])
    await world.send(north, "/table", group)
    await world.advance(1)
    sent = sent_since(world, mark)
    assert {message.thread for message in sent} == {post.message_id}
    assert {message.visible_to for message in sent} == {None, north.id, east.id}

    comment = east.send("Anyone?", group, reply_to=other_post)
    await world.send(north, "/play", group, reply_to=comment)
    await world.until(lambda: north.find("Join", group, topic=other_post.message_id), within=2)

    board = north.find("My cards", group, topic=post.message_id)
    group.delete(post)
    await world.tap(east, board, "My cards")
    await world.advance(1)
    assert east.last(group).ephemeral
    assert east.last(group).thread is None


async def test_a_plain_chain_of_replies_is_the_main_chat(world):
    north, east = world.people(2)
    group = world.group(north, east)
    first = north.send("Cards?", group)
    second = east.send("Yes", group, reply_to=first)

    for replied in (second, first, None):
        await world.send(north, "/play", group, reply_to=replied)

    assert await world.sql("SELECT thread_id FROM matches") == [(MAIN,)]
    assert north.find("Join", group).reply_to is None


async def test_each_private_topic_has_its_table_which_outlives_the_topic(world):
    (north,) = world.people(1)
    first, second, empty = (north.create_topic() for _ in range(3))
    for topic in (first, second):
        await world.send(north, "/play", topic=topic)
        await world.until(lambda topic=topic: north.find("♥", topic=topic) or north.find("♠", topic=topic))

    await world.send(north, "/hand", topic=empty)
    assert north.last(topic=empty).text == said("answer-hand-elsewhere")
    await world.send(north, "/stop", topic=empty)
    await world.send(north, "/stop", topic=second)
    assert await world.sql("SELECT thread_id FROM matches WHERE ended_at IS NULL") == [(first,)]
    assert north.sees(topic=None) == []

    north.delete_topic(first)
    await world.advance(1)
    await world.send(north, "/hand")
    await world.advance(1)
    assert Script(north).panel().topic is None


async def test_a_channels_direct_messages_are_answered_in_the_readers_topic(world):
    north, east = world.people(2)
    inbox = world.group(north, east, kind="direct_messages")

    await world.send(north, "/play", inbox)
    await world.send(east, "/table", inbox)

    assert north.find("Join", inbox).topic == north.id
    assert [message.text for message in east.sees(inbox)] == ["/table", said_to(east, "refused-no-table")]


async def test_tables_carry_on_in_the_main_chat_while_topics_are_off(world):
    north, east, onlooker = people = world.people(3)
    forum = world.group(*people, kind="forum")
    topics = forum.create_topic(), forum.create_topic()
    for person, topic in zip((north, east), topics, strict=True):
        await start_match(world, [person], forum, topic=topic)
    await world.advance(1)
    forum.switch_topics(on=False)

    async def boards_after(person, command, **where):
        mark = len(world.sandbox.calls)
        await world.send(person, command, forum, **where)
        await world.advance(1)
        return [message for message in sent_since(world, mark) if message.text.startswith("Deal")]

    (board,) = await boards_after(east, "/table")
    assert ("East" in board.text, board.topic) == (True, None)
    assert len(await boards_after(onlooker, "/table")) == 2
    await world.send(north, "/play", forum)
    await world.send(forum.owner, "/stop", forum)
    assert onlooker.last(forum).text == said_to(forum.owner, "refused-several-tables")
    await world.answer_to((await next_question(world, [Script(north, forum)])).act())
    assert await world.sql("SELECT ending, unreachable_since FROM matches") == [(None, None)] * 2

    forum.switch_topics(on=True)
    await world.advance(1)
    (board,) = await boards_after(north, "/table", topic=topics[0])
    assert board.topic == topics[0]


async def test_a_table_is_in_the_general_topic_once_topics_are_switched_on(world):
    (north,) = world.people(1)
    group = world.group(north)
    await world.send(north, "/play", group)
    lobby = north.find("Join", group)
    group.switch_topics(on=True)
    await world.advance(1)

    await world.send(north, "/table", group, reply_to=lobby)

    assert north.find("Join", group, topic=None).message_id > lobby.message_id
