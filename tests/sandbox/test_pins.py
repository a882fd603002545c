from tests.sandbox.support import refused, take_updates, texts


async def test_a_pin_is_announced_and_goes_with_its_message(sandbox, bot, north):
    group = sandbox.group(north, bot="administrator")
    sent = await bot.send_message(group.id, "Cards")
    await sent.pin()

    (update,) = await take_updates(bot)
    assert update.message.pinned_message.message_id == sent.message_id
    assert group.messages[-1].service
    assert texts(group.pinned) == [north.last(group).text] == ["Cards"]
    await sent.delete()
    assert group.pinned == []


async def test_an_admin_bot_may_lack_the_right_to_pin_or_to_delete(bot, group):
    sent = await bot.send_message(group.id, "Cards")
    group.promote_bot(can_pin=False)
    assert not (await bot.get_chat_member(group.id, bot.id)).can_pin_messages
    with refused("not enough rights to manage pinned messages"):
        await sent.pin()

    group.promote_bot(can_delete=False)
    await sent.pin()
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, group.messages[-1].message_id)
