"""The app on one person's phone: what they do there, and all that it was sent."""

import contextlib
import json

from playwright.async_api import expect

from tests.support.app import page_url

_WAIT_MS = 30_000
_CLIENT = """
window.told = [];
window.TelegramWebviewProxy = { postEvent: (name, json) => told.push([name, JSON.parse(json)]) };
addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective)));
"""
_OFFERS = """moves => {
    const offered = [...document.querySelectorAll("[data-move]")].map(control => control.dataset.move);
    return offered.sort().join() === moves.sort().join();
}"""
_MOST_KEYS = 15

expect.set_options(timeout=_WAIT_MS)


class Phone:
    def __init__(self, page, app_url):
        self.page, self.frames, self.problems = page, [], []
        """Problems are the page's errors, breaches of its policy, and requests that it should not make."""
        self.play = self.tap_move
        """How its owner makes a move."""
        self._home = app_url.removeprefix("http")
        page.set_default_timeout(_WAIT_MS)
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.on("request", self._check_address)
        page.on("response", lambda response: response.ok or self.problems.append(response.url))
        page.on("websocket", self._listen)

    @property
    def view(self):
        return next(frame for frame in reversed(self.frames) if frame["type"] == "view")

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    async def cards(self):
        return await self.page.locator("[data-card]").evaluate_all("all => all.map(one => one.dataset.card)")

    async def do(self, *names):
        for name in names:
            await self._tap(f'[data-do="{name}"]')

    async def act(self, act):
        await self._tap(f'[data-act="{act}"]')

    async def offers(self, moves):
        """Waits until the page has a control for each of these moves, and for no other."""
        await self.page.wait_for_function(_OFFERS, arg=moves, polling=20)

    async def tap_move(self, move):
        await self._tap(f'[data-move="{move}"]')

    async def key_move(self, move):
        """The arrows go along the hand, and from there up to the answers."""
        is_in_hand = await self.page.locator(f'[data-card][data-move="{move}"]').count()
        await self.page.keyboard.press("ArrowDown" if is_in_hand else "ArrowUp")
        for _ in range(_MOST_KEYS):
            if await self.page.evaluate("document.activeElement.dataset.move") == move:
                return await self.page.keyboard.press("Enter")
            await self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrows do not reach {move}")

    async def told(self, name):
        """The data of each such event that the page has sent to Telegram's client."""
        return [data for event, data in await self.page.evaluate("told") if event == name]

    async def tell(self, name, **data):
        await self.page.evaluate("event => Telegram.WebView.receiveEvent(...event)", [name, data])

    async def _tap(self, selector):
        # A tab that is behind another draws one frame a second, and a click waits for two.
        await self.page.bring_to_front()
        await self.page.locator(selector).last.click()

    def _listen(self, socket):
        self._check_address(socket)
        socket.on("framereceived", lambda payload: self.frames.append(json.loads(payload)))

    def _check_address(self, request):
        is_ours = request.url.startswith((f"http{self._home}", f"ws{self._home}"))
        if not is_ours or "auth_date" in request.url:
            self.problems.append(request.url)


class Phones:
    def __init__(self, context, world):
        self.context, self.world, self.opened = context, world, []

    async def open(self, person, key, *, size=(390, 700), moving=False, **launch):
        return await self.visit(page_url(self.world, person, key, **launch), size=size, moving=moving)

    async def visit(self, address, *, size=(390, 700), moving=False):
        """Returns once the server has shown a table, or turned the page away."""
        page = await self.context.new_page()
        self.opened.append(phone := Phone(page, self.world.settings.app_url))
        await page.add_init_script(_CLIENT)
        await page.set_viewport_size({"width": size[0], "height": size[1]})
        await page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
        await page.goto(address)
        await page.locator("[data-seat], .farewell").first.wait_for()
        return phone


@contextlib.asynccontextmanager
async def open_phones(context, world):
    """Fails if any of them has had a problem."""
    phones = Phones(context, world)
    try:
        yield phones
    finally:
        for phone in phones.opened:
            await phone.page.close()
        assert [problem for phone in phones.opened for problem in phone.problems] == []
