"""A private bot's members, whom Telegram does not always know."""

import pytest

from tests.table.support import said


@pytest.fixture
async def club(world):
    member, other = world.people(2)
    group = world.group(member, other, kind="group")
    await world.stop()
    await world.start(allowed_chats=frozenset({group.id}))
    return member, group


async def is_served_once_unseen(world, person):
    await world.advance(11 * 60)
    world.sandbox.behaviour.unseen_users = frozenset({person.id})
    await world.send(person, "/help")
    return "private bot" not in person.last().text


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_member_who_was_once_known_is_served(world, club, in_group):
    member, group = club
    await world.send(member, "/help", group if in_group else None)

    assert await is_served_once_unseen(world, member)


async def test_a_member_who_was_never_known_is_told_what_to_do_and_that_works(world, club):
    member, group = club

    assert not await is_served_once_unseen(world, member)
    assert said("answer-private-bot-member") in member.last().text
    await world.send(member, "/help", group)
    assert await is_served_once_unseen(world, member)


@pytest.mark.parametrize("is_heard", [True, False])
async def test_someone_who_is_known_to_have_left_is_not_served(world, club, is_heard):
    member, group = club
    await world.send(member, "/help", group)
    member.leave(group, service_message=is_heard)
    if not is_heard:
        await world.send(member, "/help")

    assert not await is_served_once_unseen(world, member)


async def test_acting_in_another_group_makes_nobody_a_member(world, club):
    stranger = world.sandbox.person("Fifth", "en")
    await world.send(stranger, "/help", world.group(stranger))

    assert not await is_served_once_unseen(world, stranger)


async def test_someone_who_leaves_after_the_group_has_a_new_id_is_not_served(world, club):
    member, group = club
    await world.send(member, "/help", group)
    group.migrate()
    await world.settle()
    member.leave(group)

    assert not await is_served_once_unseen(world, member)
