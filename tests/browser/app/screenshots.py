"""Pictures of the Mini App: every phase in `screenshots/`, which git ignores, and one for the README."""

import asyncio
import io
import itertools
import time
from pathlib import Path

from PIL import Image

from bot.computer.levels import prepare
from bot.rules import Move, Phase, Rank
from tests.browser.app.party import Party, barred
from tests.browser.app.phone import open_phones
from tests.support.app import key_of, open_app_world, page_url
from tests.table.support import north_bids_first, open_lobby, prefer

FOLDER = Path(__file__).parents[3] / "screenshots"
_LIGHT = {"bg_color": "#ffffff", "secondary_bg_color": "#efeff3", "text_color": "#000000"}
_DARK = {"bg_color": "#17212b", "secondary_bg_color": "#232e3c", "text_color": "#f5f5f5"}
_PHONES = ((320, 520), (390, 720))
_HALF_HEIGHT = ((320, 330), (390, 420))
_DESKTOP = ((900, 640),)
_SCALE = 1.6
_GAP = 16
_SETTLE_SECONDS = 2.5
_NOTICES_LAST_SECONDS = 14


class Camera:
    """The pages' date stands still between pictures, so that a passing notice is in all of a phase's."""

    def __init__(self, phones):
        self.phones, self._now, self._numbers = phones, time.time(), itertools.count(1)

    async def let_notices_pass(self):
        self._now += _NOTICES_LAST_SECONDS
        await self.phones.context.clock.set_fixed_time(self._now)

    async def take(self, phone, name, sizes=_PHONES):
        """One file, with each size in light and dark side by side."""
        await self.phones.world.advance(1)
        await asyncio.sleep(_SETTLE_SECONDS)
        shots = [await shoot(phone, size, theme) for size in sizes for theme in (_LIGHT, _DARK)]
        width, height = sum(shot.width + _GAP for shot in shots) - _GAP, max(shot.height for shot in shots)
        sheet, left = Image.new("RGB", (width, height), "grey"), 0
        for shot in shots:
            sheet.paste(shot, (left, 0))
            left += shot.width + _GAP
        sheet.save(path := FOLDER / f"{next(self._numbers):02}-{name}.png")
        print(path)

    async def take_dialog(self, phone, *way):
        await phone.do(*way)
        await self.take(phone, way[-1])
        while await phone.page.get_by_role("dialog").count():
            await phone.page.keyboard.press("Escape")


async def shoot(phone, size, theme):
    await phone.page.bring_to_front()
    await phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    await phone.tell("theme_changed", theme_params=theme)
    await phone.page.mouse.move(0, 0)
    await asyncio.sleep(0.3)
    return Image.open(io.BytesIO(await phone.page.screenshot(animations="disabled"))).convert("RGB")


def north_has_a_run_and_bella(deal):
    trumps = {card.rank for card in deal.hands[0] if card.suit == deal.trump}
    return north_bids_first(deal) and north_is_asked(deal, Phase.RUNS) and {Rank.KING, Rank.QUEEN} <= trumps


def north_has_the_seven(deal):
    return north_bids_first(deal) and north_is_asked(deal, Phase.SEVEN)


def north_is_asked(deal, phase):
    return deal.phase is phase and 0 in deal.waiting


def north_in(phase):
    return lambda deal, seat: seat == 0 and deal.phase is phase


def north_follows(deal, seat):
    return north_in(Phase.PLAY)(deal, seat) and len(deal.trick) > 1 and barred(deal, 0)


async def sit_down(world, count, language, **options):
    game = await open_lobby(world, world.people(count), **options)
    for person in game.people:
        await prefer(world, person, language=language)
    return Party(game, await key_of(world, game.id))


async def photograph_a_match(camera, language):
    phones = camera.phones
    party = await sit_down(phones.world, 2, language, cards=north_has_a_run_and_bella, target=301)
    north = await party.open(phones, 0, moving=True)
    await camera.take(north, "lobby")
    await north.act("start")
    await north.page.locator("[data-card]").first.wait_for()
    for phase in (Phase.BIDDING, Phase.RUNS, Phase.PLAY):
        await party.play_until(north_in(phase))
        await camera.take(north, phase)

    await camera.let_notices_pass()
    deal = await party.play_until(north_follows)
    await camera.take(north, "following")
    await camera.take(north, "half-height", _HALF_HEIGHT)
    await camera.take(north, "desktop", _DESKTOP)
    await north.card(repr(barred(deal, 0)[0])).click()
    await camera.take(north, "refused")
    await camera.let_notices_pass()
    deal = await party.play_until(lambda _, seat: seat != 0)
    await asyncio.sleep(_SETTLE_SECONDS)
    await north.card(repr(deal.hands[0][0])).click()
    await north.do("say")
    await north.page.locator("[data-phrase=well_played]").click()
    await camera.take(north, "chosen-and-phrase")
    await camera.let_notices_pass()
    for way in (["last-trick"], ["say"], ["menu"], ["menu", "card-values"], ["menu", "settings"]):
        await camera.take_dialog(north, *way)

    await party.play_until(lambda deal, _: deal.phase is Phase.BIDDING)
    await camera.take(north, "sheet")
    await camera.let_notices_pass()
    await camera.take_dialog(north, "score")
    await photograph_interruptions(camera, party, language)
    await party.play_until()
    await north.page.locator(".final").wait_for()
    await camera.take(north, "final")
    await north.do("replay")
    await north.page.locator("[data-do=lesson] b").wait_for(timeout=600_000)
    await camera.take(north, "review-summary")
    await north.do("next-trick", "next-trick")
    await camera.take(north, "replay")
    await north.do("lesson")
    await camera.take(north, "lesson", _PHONES + _HALF_HEIGHT[:1])
    await north.do("unfold")
    await camera.take(north, "whole-lesson", _PHONES + _HALF_HEIGHT[:1])
    await north.page.close()


async def photograph_interruptions(camera, party, language):
    north, east = party.phones[0], await party.open(camera.phones, 1, moving=True)
    await east.do("menu")
    await east.act("break")
    await camera.take(north, "break")
    await east.act("resume")
    await east.do("menu")
    await east.act("stop")
    await camera.take(east, "confirmation")
    await east.act("stop")
    await camera.take(north, "vote")
    await north.act("play_on")
    await party.phones.pop(1).page.close()

    await party.play_until(north_follows)
    watcher = await camera.phones.open(party.world.sandbox.person("Watcher", language), party.key)
    await camera.take(watcher, "watcher")
    await watcher.page.close()
    await party.world.stop()
    await camera.take(north, "offline")
    await party.world.start()
    await north.page.locator(".banner").wait_for(state="hidden")


async def join_small_table(camera, language, count, mode, cards):
    party = await sit_down(camera.phones.world, count, language, mode=mode, cards=cards)
    await party.game.press(party.game.people[0], "Start")
    return party, await party.open(camera.phones, 0, moving=True)


async def photograph_three(camera, language):
    party, north = await join_small_table(camera, language, 1, "three", north_has_the_seven)
    await party.play_until(north_in(Phase.SEVEN))
    await camera.take(north, "three-seven")
    await party.play_until(north_follows)
    await north.do("hint")
    await camera.take(north, "three-hint")
    await north.page.close()


async def photograph_two(camera, language):
    party, north = await join_small_table(camera, language, 2, "two", north_bids_first)
    for seat in (0, 1):
        await party.make(Move.parse(f"{seat} pass"))
    await camera.take(north, "two-second-round")
    await party.play_until(lambda deal, seat: north_in(Phase.PLAY)(deal, seat) and deal.trick)
    await camera.take(north, "two-play")
    await north.page.close()


async def photograph_phases(browser, database_url, language):
    prepare()  # Or the review's process would compile the search, at a low priority.
    FOLDER.mkdir(exist_ok=True)
    for earlier in FOLDER.glob("*.png"):
        earlier.unlink()
    async with (
        await browser.new_context(device_scale_factor=_SCALE) as context,
        open_app_world(database_url) as world,
        open_phones(context, world) as phones,
    ):
        camera = Camera(phones)
        await camera.let_notices_pass()
        await photograph_a_match(camera, language)
        await photograph_three(camera, language)
        await photograph_two(camera, language)
        lost = await phones.visit(page_url(world, world.sandbox.person("Stranger", language)))
        await camera.take(lost, "no-table")


def has_a_fine_turn(deal, seat):
    return north_follows(deal, seat) and len(deal.trick) == 3 and len(deal.legal_moves(0)) > 1


async def photograph_for_readme(browser, database_url, size):
    """North's turn, at the table that the keyboard's picture shows."""
    async with (
        await browser.new_context(device_scale_factor=_SCALE) as context,
        open_app_world(database_url) as world,
        open_phones(context, world) as phones,
    ):
        party = await sit_down(world, 2, "en", seed=0, target=301)
        await party.game.press(party.game.people[0], "Start")
        await party.play_until(lambda deal, _: deal.phase is Phase.BIDDING and any(deal.standing.totals))
        await party.play_until(lambda deal, seat: has_a_fine_turn(deal, seat) and len(deal.hands[0]) == 6)
        north = await party.open(phones, 0, size=size, moving=True)
        await asyncio.sleep(_SETTLE_SECONDS)
        return await shoot(north, size, _LIGHT)
