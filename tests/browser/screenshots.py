"""Remakes the pictures in `docs/screenshots/`, and those of the app's phases: `make screenshots`."""

import argparse
import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image

from bot.storage.embedded import Cluster, Lease
from bot.views.people import LANGUAGES
from tests.browser.app.screenshots import photograph_for_readme, photograph_phases
from tests.browser.demo import Tab, address_of, play_until
from tests.sandbox.browser import chromium
from tests.support.postgres import SHARED_SETTINGS, Postgres
from tests.support.processes import open_host

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
_PHONE = {"viewport": {"width": 375, "height": 800}, "device_scale_factor": 1.6}
_SETTLE_SECONDS = 1
_COLOURS = 255
_PARTS = ("chat", "app", "phases")


async def save(tab, name, message):
    """The phone's screen, scrolled so that the message ends it."""
    await message.wait_for()
    await asyncio.sleep(_SETTLE_SECONDS)
    await message.evaluate("article => article.scrollIntoView({block: 'end'})")
    await tab.page.mouse.move(0, 0)
    await tab.page.locator("#toast, #to-end").evaluate_all("all => all.forEach(n => n.style.opacity = 0)")
    png = await tab.page.screenshot()
    picture = Image.open(io.BytesIO(png)).convert("RGB").quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    picture.save(path := FOLDER / f"{name}.png", optimize=True)
    print(path)


async def play(north, east):
    await north.press("Open a table")
    for label in ("Options", "301", "Done", "Join 🔵"):
        await north.press(label)
    await east.press("Join 🔶")
    await save(north, "lobby", north.message("You are seated"))
    await north.press("Start")

    async def has_a_choice(tab, rows):
        green = [button for row in rows for button in row if button.get("style") == "success"]
        played = sum(button["text"] == "·" for row in rows for button in row)
        return tab is north and played in (1, 2, 3) and 1 < len(green) < 8 - played

    await play_until([north, east], north.message("Won by"), has_a_choice)
    await save(north, "hand", north.message("👉"))
    await play_until([north, east], north.message("Won by"))
    await save(north, "sheet", north.message("Won by"))


async def photograph_chat(browser):
    async with open_host(None) as host:
        address = await address_of(await host.launch("demo", "--port", 0, fresh=True))
        north, east = [await Tab.open(browser, address, person, **_PHONE) for person in ("north", "east")]
        await play(north, east)
        for tab in (north, east):
            await tab.page.close()


async def main(postgres, parts, language):
    FOLDER.mkdir(exist_ok=True)
    async with chromium() as browser:
        if "chat" in parts:
            await photograph_chat(browser)
        if "app" in parts:
            size = tuple(_PHONE["viewport"].values())
            picture = await photograph_for_readme(browser, postgres.create_database(), size)
            picture = picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
            picture.save(path := FOLDER / "app.png", optimize=True)
            print(path)
        if "phases" in parts:
            await photograph_phases(browser, postgres.create_database(), language)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=_PARTS, nargs="+", default=_PARTS)
    parser.add_argument("--language", choices=LANGUAGES, default="ru", help="of the phases")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Lease(Cluster(Path(folder) / "db", SHARED_SETTINGS)) as lease,
    ):
        asyncio.run(main(Postgres(lease.cluster), given.only, given.language))
