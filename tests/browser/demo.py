"""The real `debertz demo` process, and a person at one of its tabs."""

import asyncio
import json
import re

from tests.sandbox.browser import PHONE
from tests.support.processes import eventually

_CARD = re.compile(r"(?:10|[789JQKAВДКТ])[♠♥♦♣]")
_WAIT_MS = 60_000
# A tap on a card or an answer is followed by a new panel, so the same buttons are never a new question.
_QUESTION = """answered => {
    const panel = [...document.querySelectorAll("article:has(button[value^='m:'])")].at(-1);
    const rows = panel?.lastChild.dataset.rows;
    return panel?.querySelector(".text").textContent.includes("👉") && rows !== answered ? rows : null;
}"""


async def address_of(demo):
    """Waits for the one line that the demo prints."""
    await eventually(lambda: "\n" in demo.stdout or demo.exit_code is not None, 150)
    assert demo.exit_code is None, demo.stderr
    (address,) = re.findall(r"http://\S+", demo.stdout)
    return address


def cards_in(text):
    return set(_CARD.findall(text))


class Tab:
    def __init__(self, page):
        self.page, self.log = page, page.get_by_role("log")
        self.received, self.problems = [], []
        """All that the server has sent to this tab, and the page's errors."""
        self._answered = None
        page.set_default_timeout(_WAIT_MS)
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        page.on("pageerror", lambda error: self.problems.append(error))

    @classmethod
    async def open(cls, browser, address, person, language="en", chat="group", **options):
        tab = cls(await browser.new_page(**{"viewport": PHONE} | options))
        await tab.page.goto(f"{address}/?as={person}&chat={chat}&lang={language}")
        await tab.page.wait_for_selector(f"body[data-person={person}]")
        return tab

    def button(self, label):
        return self.log.locator("button", has_text=label).last

    def message(self, text):
        return self.log.locator("article", has_text=text).last

    async def send(self, text):
        await self.page.get_by_role("textbox").fill(text)
        await self.page.keyboard.press("Enter")

    async def press(self, label):
        await self._click(self.button(label))

    async def question(self):
        """The buttons of the panel, if it asks for a move."""
        rows = await self.page.evaluate(_QUESTION, self._answered)
        return rows and json.loads(rows)

    async def answer(self, rows):
        """Takes or declares if that is asked, and otherwise plays the first green card."""
        self._answered = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
        green = [button for row in rows for button in row if button.get("style") == "success"]
        choice = next((button for button in green if not cards_in(button["text"])), green[0])
        await self._click(self.log.locator(f'button[value="{choice["callback_data"]}"][data-style]').last)

    async def _click(self, button):
        async with self.page.expect_response("**/demo/tap/**") as answered:
            await button.click()
        self._keep(await (await answered.value).text())

    def _keep(self, payload):
        self.received.append(json.dumps(json.loads(payload), ensure_ascii=False))


async def play_until(tabs, goal, before_move=None):
    """Everyone plays by clicking until the `goal` locator finds something, or `before_move` returns true."""
    async with asyncio.timeout(150):
        while not await goal.count():
            for tab in tabs:
                if rows := await tab.question():
                    if before_move and await before_move(tab, rows):
                        return
                    await tab.answer(rows)
                    break
            else:
                await asyncio.sleep(0.03)
