import pytest
from aiogram.exceptions import TelegramMigrateToChat
from aiogram.types import BotCommand, BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats

from tests.sandbox.support import picture, refused, take_updates, texts


async def heard(bot):
    return [update.event.text for update in await take_updates(bot)]


async def test_the_bot_writes_only_to_someone_who_started_it_and_has_not_blocked_it(bot, north):
    with refused("chat not found"):
        await bot.send_message(12345, "Hello")
    with refused("bot can't initiate conversation with a user"):
        await bot.send_message(north.id, "Hello")
    north.start()
    north.block_bot()
    with refused("bot was blocked by the user"):
        await bot.send_message(north.id, "Hello")
    north.unblock_bot()
    await bot.send_message(north.id, "Hello")
    north.delete_account()
    with refused("user is deactivated"):
        await bot.send_message(north.id, "Hello")
    changes = [update.my_chat_member for update in (await take_updates(bot))[1:]]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]


async def test_the_bots_rights_in_a_group_are_announced_and_enforced(sandbox, bot, north):
    group = sandbox.group(north, bot="left")
    group.add_bot()
    group.forbid_photos()
    await bot.send_message(group.id, "Hello")
    with refused("not enough rights to send photos to the chat"):
        await bot.send_photo(group.id, picture())
    group.mute_bot()
    with refused("not enough rights to send text messages to the chat"):
        await bot.send_message(group.id, "Hello")
    group.promote_bot()
    group.remove_bot()
    with refused("bot was kicked from the supergroup chat"):
        await bot.send_message(group.id, "Hello")
    updates = await take_updates(bot)
    assert updates.pop(1).message.new_chat_members[0].id == bot.id
    statuses = [update.my_chat_member.new_chat_member.status for update in updates]
    assert statuses == ["member", "restricted", "restricted", "administrator", "kicked"]


async def test_privacy_mode_keeps_chatter_from_the_bot(sandbox, bot, group, north):
    def talk():
        for text in ("Hello", "/play", "/play@debertz_bot", "/play@other_bot"):
            north.send(text, group)

    talk()
    assert await heard(bot) == ["/play", "/play@debertz_bot"]
    sandbox.behaviour.drop_bare_commands = True
    talk()
    assert await heard(bot) == ["/play@debertz_bot"]
    sandbox.behaviour.privacy_mode = False
    talk()
    assert len(await heard(bot)) == 4


async def test_stand_in_senders_and_edits_look_as_on_telegram(bot, group, north):
    north.edit(north.send("Hello", group), "/play")
    north.send("/play", group, anonymous=True)
    group.send_as_channel("/play")
    group.send_as_other_bot("/play")
    edited, anonymous, channel, other = await take_updates(bot)
    assert edited.edited_message.entities[0].type == "bot_command"
    assert (anonymous.message.sender_chat.id, channel.message.sender_chat.type) == (group.id, "channel")
    assert all(update.message.from_user.is_bot for update in (anonymous, channel, other))


async def test_only_an_administrator_bot_that_asked_gets_chat_member(bot, group, east):
    await bot.get_updates(allowed_updates=["message", "chat_member"])
    east.leave(group)
    assert [update.message.left_chat_member.id for update in await take_updates(bot)] == [east.id]
    assert east.sees(group) == []
    group.promote_bot()
    east.join(group)
    assert [update.event_type for update in await take_updates(bot)] == ["chat_member", "message"]


async def test_topics_open_close_and_disappear(sandbox, bot, north):
    forum = sandbox.group(north, kind="forum")
    topic = forum.create_topic("Cards")
    north.send("/play", forum, topic=topic)
    north.send("/play", forum)
    _, inside, general = (update.message for update in await take_updates(bot))
    assert (inside.message_thread_id, inside.is_topic_message, general.message_thread_id) == (
        topic,
        True,
        None,
    )
    forum.close_topic(topic)
    with refused("TOPIC_CLOSED"):
        await inside.answer("Lobby")
    forum.reopen_topic(topic)
    await inside.answer("Lobby")
    assert north.last(forum, topic=topic).text == "Lobby"
    assert texts(north.sees(forum, topic=None)) == ["/play"]
    forum.delete_topic(topic)
    with refused("message thread not found"):
        await inside.answer("Lobby")


async def test_a_replys_thread_id_is_no_topic(bot, group, north):
    north.send("/play", group, reply_to=north.send("Hello", group))
    reply = (await take_updates(bot))[0].message
    assert reply.message_thread_id and not reply.is_topic_message
    with refused("message thread not found"):
        await bot.send_message(group.id, "Lobby", message_thread_id=reply.message_thread_id)


@pytest.mark.parametrize("announced", [True, False])
async def test_a_migrated_group_has_a_new_id_and_its_old_messages_are_frozen(sandbox, bot, north, announced):
    group = sandbox.group(north, kind="group")
    board = await bot.send_message(group.id, "Board")
    group.migrate(announce_in_old=announced, announce_in_new=announced)
    news = [(u.message.migrate_to_chat_id, u.message.migrate_from_chat_id) for u in await take_updates(bot)]
    assert news == ([(group.id, None), (None, board.chat.id)] if announced else [])
    with pytest.raises(TelegramMigrateToChat) as moved:
        await board.edit_text("Sheet")
    await bot.send_message(moved.value.migrate_to_chat_id, "New board")
    assert [m.text for m in north.sees(group) if m.from_bot] == ["Board", "New board"]


async def test_the_bot_can_ask_about_a_group_and_leave_it(bot, group, north, east):
    assert (await bot.get_chat(group.id)).title == "Card club"
    assert (await bot.get_chat_member(group.id, east.id)).status == "member"
    group.promote(east)
    assert {admin.user.id for admin in await bot.get_chat_administrators(group.id)} == {north.id, east.id}
    await bot.leave_chat(group.id)
    with refused("bot is not a member"):
        await bot.get_chat(group.id)


async def test_a_person_gets_the_narrowest_menu_in_their_language(bot, group, north, east):
    def menu(name):
        return [BotCommand(command=name, description=name)]

    groups, admins = BotCommandScopeAllGroupChats(), BotCommandScopeAllChatAdministrators()
    await bot.set_my_commands(menu("default"))
    await bot.set_my_commands(menu("group"), groups)
    await bot.set_my_commands(menu("russian"), groups, "ru")
    await bot.set_my_commands(menu("admin"), admins)
    assert [m[0]["command"] for m in (east.menu(), east.menu(group), north.menu(group))] == [
        "default",
        "group",
        "admin",
    ]
    east.change_profile(language_code="ru")
    assert east.menu(group)[0]["command"] == "russian"
    await bot.delete_my_commands(groups, "ru")
    assert await bot.get_my_commands(groups, "ru") == []
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands(menu("Play"))


async def test_descriptions_are_kept_by_language_within_their_sizes(bot):
    await bot.set_my_description("Деберц", "ru")
    assert (await bot.get_my_description("ru")).description == "Деберц"
    assert (await bot.get_my_short_description("ru")).short_description == ""
    with refused("BOT_SHARETEXT_INVALID"):
        await bot.set_my_short_description("x" * 121)
