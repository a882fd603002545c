import pytest
from aiogram.methods import SendMessage
from aiogram.types import BotCommand, InputMediaPhoto, ReplyParameters

from tests.sandbox.support import keyboard, only_for, picture, refused, take_updates, texts


@pytest.fixture
async def tap(bot, group, north):
    await bot.send_message(group.id, "Board", reply_markup=keyboard("Cards"))
    return north.press("Cards", group)


@pytest.fixture
async def panel(bot, group, north, tap):
    """The arguments that name North's panel."""
    sent = await bot.send_message(group.id, "Hand", reply_markup=keyboard("Ace"), **only_for(north, tap))
    assert (sent.message_id, sent.receiver_user.id) == (0, north.id)
    return {
        "chat_id": group.id,
        "receiver_user_id": north.id,
        "ephemeral_message_id": sent.ephemeral_message_id,
    }


async def test_only_its_receiver_sees_or_taps_an_ephemeral_message(sandbox, group, north, east, panel):
    assert texts(north.sees(group)) == ["Board", "Hand"]
    assert texts(east.sees(group)) == texts(group.messages) == ["Board"]
    with pytest.raises(ValueError, match="cannot see"):
        east.tap(north.last(group), "Ace")
    call = sandbox.calls[-1]
    assert (call.audience, call.receiver_id, call.buttons[0].data) == ("ephemeral", north.id, "ace")


async def test_a_tap_entitles_to_sends_to_the_tapper_for_fifteen_seconds(bot, group, north, east, tap, time):
    await bot.answer_callback_query(tap.id)
    time.advance(15)
    await bot.send_message(group.id, "One", **only_for(north, tap))
    await bot.send_photo(group.id, picture(), **only_for(north, tap))
    with refused("RECEIVER_ID_INVALID"):
        await bot.send_message(group.id, "Hand", **only_for(east, tap))
    time.advance(0.1)
    with refused("query is too old"):
        await bot.send_message(group.id, "Hand", **only_for(north, tap))


async def test_an_ephemeral_command_is_a_trigger_and_an_ordinary_one_is_not(bot, group, north, east, time):
    await bot.set_my_commands([BotCommand(command="hand", description="Cards", is_ephemeral=True)])
    north.send("/hand", group)
    north.send("/hand", group, ephemeral=False)
    private, public = (update.message for update in await take_updates(bot))
    assert len(east.sees(group)) == 1
    with refused("BOT_NOT_ADMIN"):
        await bot.send_message(group.id, "Hand", reply_to_message_id=public.message_id, **only_for(north))
    reply = ReplyParameters(ephemeral_message_id=private.ephemeral_message_id)
    await bot.send_message(group.id, "Hand", reply_parameters=reply, **only_for(north))
    with refused("RECEIVER_ID_INVALID"):
        await bot.send_message(group.id, "Hand", reply_parameters=reply, **only_for(east))
    time.advance(16)
    with refused("REPLY_TO_INVALID"):
        await bot.send_message(group.id, "Hand", reply_parameters=reply, **only_for(north))


async def test_an_administrator_bot_needs_no_trigger_but_needs_a_member(sandbox, bot, group, east):
    group.promote_bot()
    await bot.send_message(group.id, "Hand", **only_for(east))
    with refused("USER_NOT_PARTICIPANT"):
        await bot.send_message(group.id, "Hand", **only_for(sandbox.person("West")))


async def test_the_known_ways_to_leak_a_hand_do_leak_it(sandbox, bot, group, north, east):
    sandbox.behaviour.refuse_unknown_fields = False
    north.send("/hand", group, ephemeral=True)
    command = (await take_updates(bot))[0].message
    await command.answer("answer")
    await bot(SendMessage(chat_id=group.id, text="typo", ephemeral_parameters={"receiver_user_id": north.id}))
    reply = ReplyParameters(ephemeral_message_id=command.ephemeral_message_id)
    await bot.send_message(group.id, "reply", reply_parameters=reply)
    album = [InputMediaPhoto(media=picture(), caption="album")] * 2
    await bot.send_media_group(group.id, album, reply_parameters=reply)
    assert texts(east.sees(group)) == ["answer", "typo", "reply", "album", "album"]
    assert len(sandbox.violations) == 1


async def test_a_tap_on_an_ephemeral_message_arrives_without_a_message_id(bot, group, north, panel):
    north.press("Ace", group)
    query = (await take_updates(bot))[-1].callback_query
    assert (query.message.message_id, query.chat_instance) == (0, "0")
    assert query.message.ephemeral_message_id == panel["ephemeral_message_id"]
    with refused("message to edit not found"):
        await query.message.edit_text("Played")


async def test_an_edit_needs_no_trigger_may_repeat_itself_and_drops_the_keyboard(
    bot, group, north, panel, time
):
    time.advance(3600)
    for _ in range(2):
        assert await bot.edit_ephemeral_message_text(text="я" * 1024, **panel) is True
    assert north.last(group).buttons == []
    with refused("MESSAGE_TOO_LONG"):
        await bot.edit_ephemeral_message_text(text="я" * 1025, **panel)
    await bot.edit_ephemeral_message_media(media=InputMediaPhoto(media=picture()), **panel)
    await bot.edit_ephemeral_message_caption(caption="Deal", **panel)
    await bot.edit_ephemeral_message_reply_markup(reply_markup=keyboard("Next"), **panel)
    shown = north.last(group)
    assert (shown.text, shown.photo, shown.labels) == ("Deal", picture().data, ["Next"])
    await bot.delete_ephemeral_message(**panel)
    assert texts(north.sees(group)) == ["Board"]


async def test_a_lost_ephemeral_message_gives_the_bot_no_sign(bot, group, north, tap, panel):
    north.restart_app(group)
    assert await bot.edit_ephemeral_message_text(text="Your turn", **panel) is True
    north.go_offline()
    await bot.send_message(group.id, "Hand", **only_for(north, tap))
    assert texts(north.sees(group)) == ["Board"]


async def test_an_expired_message_is_not_found_and_its_id_may_be_reused(bot, group, east, panel):
    group.expire_ephemerals(reuse_ids=True)
    sent = await bot.send_message(group.id, "Other", **only_for(east, east.press("Cards", group)))
    assert sent.ephemeral_message_id == panel["ephemeral_message_id"]
    with refused("MESSAGE_NOT_FOUND"):
        await bot.edit_ephemeral_message_text(text="Hand", **panel)


async def test_ephemeral_messages_can_be_given_a_life(sandbox, bot, panel, time):
    sandbox.behaviour.ephemeral_life_seconds = 60
    await bot.edit_ephemeral_message_text(text="Hand", **panel)
    time.advance(61)
    with refused("MESSAGE_NOT_FOUND"):
        await bot.edit_ephemeral_message_text(text="Hand", **panel)
