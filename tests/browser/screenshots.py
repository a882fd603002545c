"""Remakes the pictures in `docs/screenshots/` by playing the demo: `make screenshots`."""

import asyncio
import io
from pathlib import Path

from PIL import Image

from tests.browser.demo import Tab, address_of, play_until
from tests.sandbox.browser import chromium
from tests.support.processes import open_host

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
_PHONE = {"viewport": {"width": 375, "height": 800}, "device_scale_factor": 1.6}
_SETTLE_SECONDS = 1
_COLOURS = 255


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


async def main():
    FOLDER.mkdir(exist_ok=True)
    async with open_host(None) as host, chromium() as browser:
        address = await address_of(await host.launch("demo", "--port", 0, fresh=True))
        north, east = [await Tab.open(browser, address, person, **_PHONE) for person in ("north", "east")]
        await play(north, east)


if __name__ == "__main__":
    asyncio.run(main())
