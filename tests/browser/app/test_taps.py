"""What a tap does besides playing a card, and who gets no table."""

import pytest
from playwright.async_api import expect

from bot.rules import Phase
from bot.screens.words import words_in
from tests.browser.app.party import Party, barred
from tests.support.app import cards_in, page_url

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_at_a_table_of_three_a_card_is_refused_chosen_ahead_and_tapped_twice(world, phones):
    party = await Party.start(world, world.people(3), mode="three")
    game, phone = party.game, await party.open(phones, 0, size=(320, 560), moving=True)
    page = phone.page

    deal = await party.play_until(
        lambda deal, seat: deal.phase is Phase.PLAY and seat == 0 and barred(deal, 0)
    )
    await phone.card(repr(barred(deal, 0)[0])).click()
    await expect(page.locator(".toast")).to_be_visible()
    (refusal,) = (frame["refusal"] for frame in phone.frames if "refusal" in frame)
    await expect(page.locator(".toast")).to_contain_text(refusal[:10])
    assert await game.deal() == deal

    def precedes(deal, seat):
        return deal.phase is Phase.PLAY and seat == 2 and len(deal.trick) < 2

    deal = await party.play_until(precedes)
    before = party.strategy(deal, 2)
    chosen, made = party.strategy(deal.apply(before), 0), len(await game.moves())
    await expect(page.locator(".trick [data-face]:not(.beaten, .winning)")).to_have_count(len(deal.trick))
    await phone.card(repr(chosen.card)).click()
    await expect(page.locator("[data-card].chosen")).to_have_attribute("data-card", repr(chosen.card))
    await party.make(before)
    await world.advance(1)
    assert await party.move_after(made + 1) == str(chosen)

    await phone.do("menu", "settings")
    for name in ("tap_twice", "four_colours"):
        await page.locator(f"[data-setting={name}]").click()
        await expect(page.locator(f"[data-setting={name}]")).to_be_checked()
    inks = "signs => new Set(signs.map(sign => getComputedStyle(sign).fill)).size"
    assert await page.locator("[data-setting=four_colours] path").evaluate_all(inks) == 4
    await page.keyboard.press("Escape")
    await page.keyboard.press("Escape")

    deal = await party.play_until(lambda _, seat: seat == 0)
    move = party.strategy(deal, 0)
    await phone.card(repr(move.card)).click()
    await expect(phone.card(repr(move.card))).to_have_attribute("aria-pressed", "true")
    assert await game.deal() == deal
    await party.make(move)


async def test_forged_launch_data_gets_one_line_and_no_card(world, phones):
    party = await Party.start(world, world.people(1))
    (player,), stranger = party.game.people, world.sandbox.person("Stranger", "uk", user_id=987654321)

    phone = await phones.visit(page_url(world, stranger, party.key).replace("987654321", str(player.id)))

    await expect(phone.page.locator("p:visible")).to_have_text([words_in("uk").plain("app-bye-launch")])
    assert [frame["type"] for frame in phone.frames] == ["bye"]
    assert not cards_in(phone.frames)
    assert await phone.page.locator("[data-card], [data-face]").count() == 0
    await phone.page.get_by_role("button").click()
    assert await phone.told("web_app_close") == [{}]
