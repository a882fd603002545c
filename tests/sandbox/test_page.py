import pytest
from aiogram.types import BotCommand, InlineKeyboardButton
from playwright.async_api import expect

from bot.sandbox import Limits
from bot.sandbox.demo import serve_demo
from tests.sandbox.browser import PHONE, chromium
from tests.sandbox.support import keyboard, row, take_updates


@pytest.fixture
async def sandbox():
    async with serve_demo("1:demo", limits=Limits.off()) as running:
        yield running


@pytest.fixture
async def page(sandbox):
    problems = []
    async with chromium() as browser:
        page = await browser.new_page(viewport=PHONE, locale="en")
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: problems.append(line.text))
        await page.goto(sandbox.url)
        await page.get_by_text("North added the bot").wait_for()
        yield page
    assert problems == []


async def next_event(bot):
    return (await take_updates(bot, timeout=10))[-1].event


async def test_a_person_types_picks_a_private_command_and_follows_a_link(bot, page):
    await bot.set_my_commands([BotCommand(command="hand", description="Cards", is_ephemeral=True)])
    await take_updates(bot)
    log, typed = page.get_by_role("log"), f"<img src=x> <b>&amp;{'W' * 200}"
    await page.get_by_role("textbox").fill(typed)
    await page.keyboard.press("Enter")
    await expect(log).to_contain_text(typed)
    assert await page.evaluate("scroller.scrollWidth") <= PHONE["width"]

    await page.get_by_role("button", name="Commands").click()
    await page.get_by_role("menuitem", name="/hand").click()
    command = await next_event(bot)
    await expect(page.get_by_role("article", name="Visible only to you")).to_contain_text("/hand@debertz_bot")
    await page.get_by_role("link", name="East").click()
    await command.answer("🃏 <b>Board <i>one</i></b> &lt;u&gt;", reply_markup=keyboard("Private"))
    await expect(log.locator("b i")).to_have_text("one")
    await expect(log).to_contain_text("🃏 Board one <u>")
    await expect(log).not_to_contain_text("/hand")

    await page.get_by_role("button", name="Private").click()
    await (await next_event(bot)).answer(url="t.me/debertz_bot?start=seat")
    start = await next_event(bot)
    assert (start.text, start.chat.type, start.from_user.first_name) == ("/start seat", "private", "East")
    await expect(page.get_by_role("link", name="private chat")).to_have_attribute("aria-current", "true")


async def test_the_keyboards_focus_survives_a_redraw_and_never_slides_to_another_card(bot, page):
    panel = await (await next_event(bot)).answer("Wait", reply_markup=keyboard("Ace", "King", "Ten"))
    king = page.get_by_role("button", name="King")
    await king.focus()
    await panel.edit_text("Your turn", reply_markup=keyboard("King", "Ten"))
    await expect(page.get_by_role("log")).to_contain_text("Your turn")
    await expect(king).to_be_focused()

    await page.keyboard.press("Enter")
    await (await next_event(bot)).answer("Follow suit", show_alert=True)
    await expect(page.get_by_role("alertdialog")).to_contain_text("Follow suit")
    await page.keyboard.press("Escape")
    await expect(king).to_be_focused()

    await page.keyboard.press("Enter")
    await (await next_event(bot)).answer("King played")
    await expect(page.get_by_role("status")).to_have_text("King played")
    await panel.edit_text("Played", reply_markup=keyboard("Ten"))
    await expect(page.get_by_role("article").last).to_be_focused()
    await page.keyboard.press("Tab")
    await expect(page.get_by_role("button", name="Ten")).to_be_focused()

    await panel.delete()
    await expect(page.get_by_role("article")).to_have_count(1)
    await expect(page.get_by_role("article")).to_be_focused()


async def test_a_link_promotes_the_bot_and_its_pin_gets_a_bar_with_the_one_button(bot, page):
    added = await next_event(bot)
    link = InlineKeyboardButton(text="Allow", url="https://t.me/debertz_bot?startgroup&admin=pin_messages")
    await added.answer("Offer", reply_markup=row(link))
    await page.get_by_role("button", name="Allow").click()
    rights = (await next_event(bot)).new_chat_member
    assert (rights.can_pin_messages, rights.can_delete_messages) == (True, False)

    pinned = await added.answer("&lt;b&gt;Match", reply_markup=keyboard("Cards"))
    await pinned.pin()
    await take_updates(bot)
    bar = page.get_by_role("region", name="Pinned message")
    await expect(bar).to_contain_text("<b>Match")
    await expect(page.get_by_role("log")).to_contain_text("Debertz pinned a message")
    await page.reload()
    await bar.get_by_role("button", name="Cards").click()
    tap = await next_event(bot)
    assert tap.data == "cards"
    await tap.answer()
    await pinned.unpin()
    await expect(bar).to_be_hidden()
