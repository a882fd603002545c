"""News of a chat: the bot's rights there, people leaving, topics closing, and a new id."""

from aiogram import Router, types

from bot.handlers.filters import Has
from bot.handlers.guide.welcome import greet
from bot.services import chats
from bot.telegram.exchange import Exchange
from bot.telegram.gate import Gate, is_in_chat


def router() -> Router:
    routes = Router(name="chat news")
    routes.my_chat_member.register(rights_changed)
    routes.chat_member.register(member_changed)
    routes.message.register(member_left, Has("left_chat_member"))
    routes.message.register(upgraded, Has("migrate_to_chat_id", "migrate_from_chat_id"))
    routes.message.register(topic_changed, Has("forum_topic_closed", "forum_topic_reopened"))
    return routes


async def rights_changed(change: types.ChatMemberUpdated, ex: Exchange, gate: Gate) -> None:
    member = change.new_chat_member
    is_muted = isinstance(member, types.ChatMemberRestricted) and not member.can_send_messages
    can_write = is_in_chat(member) and not is_muted
    is_added = can_write and not ex.origin.private and not is_in_chat(change.old_chat_member)
    # The gate may end the transaction, so it is asked before anything changes.
    is_welcome = is_added and await gate.admits(ex.work, ex.origin)
    if can_write and not ex.origin.private:
        await ex.chat()
    is_admin = isinstance(member, types.ChatMemberAdministrator)
    await chats.set_rights(
        ex.work, change.chat.id, can_write=can_write, is_admin=is_admin, by=change.from_user.id
    )
    if is_welcome:
        await greet(ex)


async def member_changed(change: types.ChatMemberUpdated, ex: Exchange) -> None:
    if not is_in_chat(change.new_chat_member):
        await chats.member_left(ex.work, change.chat.id, change.new_chat_member.user.id)


async def member_left(message: types.Message, ex: Exchange) -> None:
    assert message.left_chat_member is not None
    await chats.member_left(ex.work, message.chat.id, message.left_chat_member.id)


async def upgraded(message: types.Message, ex: Exchange) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    await chats.upgrade(ex.work, old, new)


async def topic_changed(message: types.Message, ex: Exchange) -> None:
    thread_id = message.message_thread_id or 0
    await chats.set_reachable(ex.work, (await ex.chat()).id, thread_id, message.forum_topic_closed is None)
