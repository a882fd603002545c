import pytest
from aiogram.types import BufferedInputFile, DisabledButton, InputMediaPhoto, WebAppInfo
from aiogram.types import InlineKeyboardButton as Key

from bot.sandbox import Button, Sandbox
from tests.sandbox.support import keyboard, picture, refused, row, take_updates


async def test_a_person_reads_the_text_the_html_and_the_buttons(bot, group, north):
    source = f'<a href="tg://user?id={north.id}">&lt;North&gt;</a> leads'
    keys = row(
        Key(text="10♥", callback_data="TH", style="success"), Key(text="7♠", disabled=DisabledButton())
    )
    await bot.send_message(group.id, source, reply_markup=keys)
    seen = north.last(group)
    assert (seen.text, seen.html, seen.mentions) == ("<North> leads", source, [north.id])
    assert seen.buttons == [Button("10♥", "TH", style="success"), Button("7♠", disabled=True)]
    with pytest.raises(ValueError, match="sends nothing"):
        north.tap(seen, "7♠")


async def test_sizes_are_measured_after_parsing(bot, group):
    await bot.send_message(group.id, f"<b>{'&amp;' * 4096}</b>")
    with refused("message is too long"):
        await bot.send_message(group.id, "я" * 4097)
    with refused("message text is empty"):
        await bot.send_message(group.id, "<b> </b>")
    await bot.send_photo(group.id, picture(), caption="я" * 1024)
    with refused("caption is too long"):
        await bot.send_photo(group.id, picture(), caption="я" * 1025)


async def test_a_bad_keyboard_is_refused(bot, group):
    await bot.send_message(group.id, "Fits", reply_markup=keyboard(*["я" * 32] * 8))
    for keys, words in [
        (keyboard("я" * 33), "BUTTON_DATA_INVALID"),
        (keyboard(*"123456789"), "over 8 buttons"),
        (row(Key(text="x")), "Text buttons are unallowed"),
        (row(Key(text="x", callback_data="x", style="green")), "invalid button style"),
        (row(Key(text="x", callback_data="x", disabled=DisabledButton())), "both callback_data and disabled"),
        (row(Key(text="x", web_app=WebAppInfo(url="https://t.me"))), "BUTTON_TYPE_INVALID"),
        (row(Key(text="x", url="javascript:x")), "BUTTON_URL_INVALID"),
        (row(Key(text="x", url="https://t.me/debertz_bot?start=a:b")), "deep-link payload"),
        (row(Key(text="x", url="https://t.me/debertz_bot?startapp=a:b")), "deep-link payload"),
    ]:
        with refused(words):
            await bot.send_message(group.id, "Text", reply_markup=keys)


async def test_files_arrive_whole_and_can_be_sent_again_by_id(bot, group, north):
    sent = await bot.send_photo(group.id, picture())
    await sent.edit_media(InputMediaPhoto(media=picture("red"), caption="<b>Red</b>"))
    await bot.send_photo(group.id, sent.photo[-1].file_id)
    await bot.send_document(group.id, BufferedInputFile(b"{}", "матч.json"))
    red, green, record = north.sees(group)
    assert (red.text, red.photo, green.photo) == ("Red", picture("red").data, picture().data)
    assert (record.document.name, record.document.data) == ("матч.json", b"{}")
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(group.id, BufferedInputFile(b"{}", "picture.png"))
    with refused("there is no text in the message to edit"):
        await sent.edit_text("Text")


async def test_edits_and_deletes_fail_in_telegrams_words(bot, group, north, time):
    sent = await bot.send_message(group.id, "<b>Board</b>", reply_markup=keyboard("Go"))
    with refused("message is not modified"):
        await sent.edit_text("<strong>Board</strong>", reply_markup=keyboard("Go"))
    theirs = north.send("Hello", group)
    with refused("message can't be edited"):
        await bot.edit_message_text("Mine", chat_id=group.id, message_id=theirs.message_id)
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, theirs.message_id)
    time.advance(49 * 3600)
    await sent.edit_reply_markup()
    with refused("message can't be deleted"):
        await sent.delete()
    group.delete(north.last(group))
    with refused("message to edit not found"):
        await sent.edit_text("Sheet")
    with refused("message to delete not found"):
        await sent.delete()
    with refused("message to be replied not found"):
        await sent.reply("Sheet")


async def test_a_tap_is_answered_once_briefly_and_in_time(bot, group, north, time):
    await bot.send_message(group.id, "Board", reply_markup=keyboard("Go"))
    tap, late = north.press("Go", group), north.press("Go", group)
    with refused("MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(tap.id, "я" * 201)
    with refused("URL_INVALID"):
        await bot.answer_callback_query(tap.id, url="https://t.me/other_bot?start=x")
    await bot.answer_callback_query(tap.id, "Done", show_alert=True, url="t.me/debertz_bot?start=seat-1")
    answer = await tap.answered()
    assert (answer.text, answer.alert) == ("Done", True)
    assert north.open_link(answer.url).text == "/start seat-1"
    with refused("query is too old"):
        await bot.answer_callback_query(tap.id)
    time.advance(11)
    with refused("query is too old"):
        await bot.answer_callback_query(late.id)


async def test_a_stale_screen_can_be_tapped_and_data_can_be_forged(bot, group, north):
    sent = await bot.send_message(group.id, "Lobby", reply_markup=keyboard("Join"))
    stale = north.last(group)
    await sent.edit_text("Board")
    north.tap(stale, "Join")
    north.forge_tap(stale, "anything")
    assert [update.callback_query.data for update in await take_updates(bot)] == ["join", "anything"]


async def test_a_listener_hears_of_each_change_until_it_unsubscribes(sandbox, bot, group):
    heard = []
    unsubscribe = sandbox.on_change(lambda change: heard.append((change.kind, change.message.text)))
    sent = await bot.send_message(group.id, "Lobby")
    await sent.edit_text("Board")
    await sent.delete()
    unsubscribe()
    await bot.send_message(group.id, "Sheet")
    assert heard == [("sent", "Lobby"), ("edited", "Board"), ("deleted", "Board")]


async def test_a_listeners_exception_is_not_lost():
    with pytest.raises(ZeroDivisionError):
        async with Sandbox() as sandbox:
            sandbox.on_change(lambda change: 1 / 0)
            sandbox.person().start()
