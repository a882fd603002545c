"""Whole matches, played by clicking."""

import pytest
from playwright.async_api import expect

from bot.rules import Phase, public_view
from bot.screens.words import words_in
from bot.views.links import replay_key
from tests.browser.app.party import Party
from tests.browser.app.phone import open_phones
from tests.browser.app.relay import open_relay
from tests.support.app import free_port, open_app_world
from tests.support.leaks import find_leaks
from tests.table.support import prefer, said

pytestmark = pytest.mark.asyncio(loop_scope="package")

MARKUP = "<img/src=x>"
LANGUAGES = ("ru", "uk", "en", "en")


def follows_in_mid_deal(deal, seat):
    return deal.phase is Phase.PLAY and len(deal.hands[seat]) < 7 and len(deal.trick) > 0


async def test_four_play_in_the_app_before_a_watcher_then_replay_it_and_start_a_rematch(
    world, phones, quick_review
):
    people = [*world.people(3), world.sandbox.person(MARKUP, "en")]
    party = await Party.start(world, people)
    for person, language in zip(people, LANGUAGES, strict=True):
        await prefer(world, person, language=language)
    narrow = await party.open(phones, 0, size=(320, 560))
    by_keys = await party.open(phones, 1, size=(900, 640))
    by_keys.play = by_keys.key_move
    for seat in (2, 3):
        await party.open(phones, seat)
    watcher = await phones.open(world.sandbox.person("Watcher", "en"), party.key)

    deal = await party.play_until(lambda deal, _: deal.phase is Phase.BIDDING)
    (bidder,) = (party.phones[seat].page for seat in deal.waiting)
    for key in ("ArrowUp", "ArrowRight"):
        await bidder.keyboard.press(key)
    assert await bidder.evaluate("document.activeElement.dataset.move") == "pass"

    deal = await party.play_until(follows_in_mid_deal)
    for seat, phone in [*party.phones.items(), (None, watcher)]:
        for play in public_view(deal).trick:
            await expect(phone.page.locator(f'.trick [data-face="{play.card!r}"]')).to_be_visible()
        assert set(await phone.cards()) == (set() if seat is None else set(map(repr, deal.hands[seat])))
        assert seat == 3 or await phone.page.locator('[data-seat="3"] bdi').inner_text() == MARKUP
    for phone, language in zip(party.phones.values(), LANGUAGES, strict=True):
        await expect(phone.page.locator(".trumps b")).to_have_text(words_in(language).plain("page-trumps"))
    assert await narrow.page.evaluate("document.documentElement.scrollWidth") == 320

    await party.play_until()
    await check_replay(narrow, (await party.game.deal()).layout)
    await party.check_ending(watcher)
    assert await watcher.page.locator("[data-act], img").count() == 0
    await watcher.page.locator("[data-do=replay]").click()
    await expect(watcher.page.locator("#over")).to_contain_text(said("refused-not-a-member"))
    assert {"type": "impact", "impact_style": "medium"} in await narrow.told(
        "web_app_trigger_haptic_feedback"
    )

    for phone in party.phones.values():
        await phone.act("rematch")
        await phone.page.locator("[data-act=start]").wait_for()
    await narrow.act("start")
    for phone in party.phones.values():
        await expect(phone.page.locator("[data-card]")).to_have_count(6)
    assert narrow.view["key"] != party.key
    hand = await narrow.cards()
    await narrow.page.reload()
    await expect(narrow.page.locator("[data-card]")).to_have_count(6)
    assert await narrow.cards() == hand

    await check_replay_link(await phones.open(people[0], replay_key(party.key)))


async def check_replay(phone, layout):
    """Of a match of one deal, by whoever sat in seat 0."""
    page = phone.page
    await phone.do("replay")
    for seat in (1, 2, 3):
        faces = page.locator(f'[data-seat="{seat}"] .open-hand [data-face]')
        await expect(faces).to_have_count(6)
        shown = await faces.evaluate_all("all => all.map(one => one.dataset.face)")
        assert set(shown) == set(map(repr, layout.hands[seat]))
    await phone.do("next-trick", "next-trick")
    await expect(page.locator(".trick [data-face]")).to_have_count(4)

    await expect(page.locator("[data-do=lesson] b")).to_be_visible()
    await phone.do("lesson")
    lessons = next(frame["review"]["lessons"] for frame in reversed(phone.frames) if "review" in frame)
    played = await page.locator(".trick .mistake").get_attribute("data-face")
    better = await page.locator("[data-card].better").get_attribute("data-card")
    assert (played, better) in [(lesson["played"][:2], lesson["better"][:2]) for lesson in lessons]
    await phone.do("unfold")
    await expect(page.locator(".lesson[aria-expanded=true] p").last).to_be_in_viewport(ratio=1)

    assert (await phone.told("web_app_setup_back_button"))[-1] == {"is_visible": True}
    await phone.tell("back_button_pressed")


async def check_replay_link(phone):
    """It opens the replay, after a reload too, and stays with its match though a rematch has begun."""
    await expect(phone.page.locator(".open-hand")).to_have_count(3)
    await phone.page.reload()
    await expect(phone.page.locator(".open-hand")).to_have_count(3)
    await phone.do("close")
    await expect(phone.page.locator(".final")).to_be_visible()


async def test_two_in_the_app_play_two_on_keyboards(world, phones):
    party = await Party.start(world, world.people())
    await party.open(phones, 0)
    await party.open(phones, 1)

    await party.play_until()

    await party.check_ending()
    (record,) = await world.records()
    seats = {person.id: seat for seat, person in enumerate(party.game.people)}
    assert find_leaks(world.sandbox.calls, record, seats) == []
    assert party.game.scripts[2].final_sheet()


async def test_a_match_outlives_the_loss_of_its_socket_and_then_its_server_in_mid_trick(
    context, database_url
):
    port = free_port()
    async with (
        open_relay(port) as (relay, near),
        open_app_world(database_url, port=port, app_url=f"http://127.0.0.1:{near}/app") as world,
        open_phones(context, world) as phones,
    ):
        party = await Party.start(world, world.people(1))
        phone = await party.open(phones, 0)
        offline = phone.page.locator(".banner", has_text=said("page-offline"))

        deal = await party.play_until(follows_in_mid_deal)
        move, made = party.strategy(deal, 0), len(await party.game.moves())
        with relay.cut():
            await expect(offline).to_be_visible()
            await phone.card(repr(move.card)).click()
            assert len(await party.game.moves()) == made
        assert await party.move_after(made) == str(move)
        await expect(offline).to_be_hidden()

        deal = await party.play_until(follows_in_mid_deal)
        hand = await phone.cards()
        await world.stop()
        await expect(offline).to_be_visible()
        await world.start()
        await expect(offline).to_be_hidden()
        await phone.page.reload()
        await expect(phone.page.locator(".trick [data-face]")).to_have_count(len(deal.trick))
        assert await phone.cards() == hand

        await party.play_until()
        await party.check_ending()
