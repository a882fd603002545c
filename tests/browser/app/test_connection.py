"""The link over real sockets, with the test speaking for the server and holding the page's clock."""

import asyncio
import json

import pytest
import pytest_asyncio
from aiohttp import web

from tests.browser.app.files import serve_files

pytestmark = pytest.mark.asyncio(loop_scope="package")

PAGE = """<script type="module">
import { connect } from "/static/connection.js";
const Socket = WebSocket;
window.sockets = 0;
window.WebSocket = class extends Socket { constructor(address) { super(address); sockets++; } };
window.states = [];
window.answers = {};
window.link = connect({
  path: "/socket", build: "one", launch: "signed", table: new URLSearchParams(location.search).get("table"),
  onView: (view) => link.drawn(view), onWelcome() {}, onBye: (bye) => states.push(bye.text),
  onState: (state) => states.push(state),
});
window.ask = (name, request) => void (answers[name] = link.request(request));
</script>"""
MOVE = {"type": "move", "deal": 1, "step": 4, "move": "TH"}
ASKED = {"moves": [{"move": "TH"}]}


class Server:
    def __init__(self):
        self.page, self.socket = None, None
        self._sockets, self._frames = asyncio.Queue(), None
        self._views = 0

    async def handle(self, request):
        socket, frames = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._sockets.put_nowait((socket, frames))
        async for message in socket:
            frames.put_nowait(json.loads(message.data))
        return socket

    async def next(self):
        return await asyncio.wait_for(self._frames.get(), 20)

    async def greet(self, build="one", replay=False):
        """Takes the next socket, and returns its hello."""
        self.socket, self._frames = await asyncio.wait_for(self._sockets.get(), 20)
        self._views, hello = 0, await self.next()
        await self.socket.send_json({"type": "welcome", "build": build, "replay": replay})
        return hello

    async def show(self, key="first", hand=ASKED):
        """Sends a view, and returns the requests that came before its ping."""
        self._views += 1
        await self.socket.send_json({"type": "view", "n": self._views, "key": key, "hand": hand})
        requests = []
        while (frame := await self.next()).get("seen") != self._views:
            if frame["type"] != "ping":
                requests.append(frame)
        return requests

    async def ask(self, **requests):
        await self.page.evaluate("all => Object.entries(all).forEach(one => ask(...one))", requests)

    async def answer(self, request, **fields):
        await self.socket.send_json({"type": "done", "id": request["id"], **fields})

    async def hang_up(self):
        """Returns once the page knows."""
        await self.socket.close()
        await self.until("states.at(-1) === 'offline'")

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not await self.page.evaluate(condition):  # noqa: ASYNC110
                await asyncio.sleep(0.01)


@pytest_asyncio.fixture(scope="module", loop_scope="package")
async def stopped_context(browser):
    async with await browser.new_context() as context:
        await context.clock.install(time=0)
        await context.clock.pause_at(3600)
        await context.new_page()  # It keeps the window open, which is costly to make.
        yield context


@pytest_asyncio.fixture(loop_scope="package")
async def server(stopped_context):
    server = Server()
    async with serve_files({"page": PAGE}, web.get("/socket", server.handle)) as address:
        server.page = await stopped_context.new_page()
        await server.page.goto(f"{address}/page#launch")
        yield server
        await server.page.close()


async def test_a_silent_socket_is_replaced_and_only_what_is_harmless_is_sent_again(server):
    page = server.page
    assert await server.greet() == {"type": "hello", "launch": "signed"}
    await server.show()
    await server.ask(move=MOVE, act={"type": "act", "act": "pause"}, say={"type": "say", "phrase": "thanks"})
    move, *others = await server.show()
    assert [request["type"] for request in others] == ["act", "say"]

    await page.clock.run_for(2500)
    assert await server.show() == [move]
    await page.clock.run_for(8900)
    assert await page.evaluate("states") == ["connecting", "online"]
    await page.clock.run_for(100)
    assert await page.evaluate("states.at(-1)") == "offline"
    await server.ask(late={"type": "act", "act": "pause"}, score={"type": "score"})
    for name in ("act", "say", "late"):
        assert (await page.evaluate(f"answers.{name}"))["again"]

    await page.clock.run_for(400)
    assert (await server.greet())["table"] == "first"
    resent, score = await server.show(hand=None)
    assert (resent, score["type"]) == (move, "score")
    await server.answer(score)
    await server.answer(move, again=True)
    assert await server.show() == []
    await page.clock.run_for(500)
    assert await server.show() == [move]
    await server.answer(move, text="played")
    assert (await page.evaluate("answers.move"))["text"] == "played"
    await page.clock.run_for(5000)
    assert await server.show() == []


async def test_an_outdated_choice_and_another_tables_move_are_not_sent_again(server):
    page = server.page
    choice = {"type": "choose", "deal": 1, "step": 4}
    await server.ask(old=choice | {"card": "TH"}, new=choice | {"card": None})
    await server.greet()
    (request,) = await server.show()
    assert request["card"] is None
    await server.answer(request, text="taken back")
    assert (await page.evaluate("answers.old"))["text"] == "taken back"

    await server.hang_up()
    await server.ask(move=MOVE)
    await page.clock.run_for(400)
    await server.greet()
    assert await server.show("rematch") == []
    assert (await page.evaluate("answers.move"))["again"]

    await page.reload()
    assert (await server.greet())["table"] == "rematch"
    assert page.url.endswith("#launch")


async def test_waking_pings_or_connects_at_once_and_a_final_bye_ends_it(server):
    page = server.page
    await server.greet(replay=True)
    await server.show()
    await page.evaluate("link.setActive(false)")
    assert await server.next() == {"type": "ping", "seen": 1, "active": False}
    await page.evaluate("link.setActive(true)")
    assert (await server.next())["active"]
    set_visibility = """value => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    await page.evaluate(set_visibility, "hidden")
    assert not (await server.next())["active"]

    await page.clock.fast_forward(60_000)
    await page.evaluate(set_visibility, "visible")
    assert "table" not in await server.greet(), "a link to a replay goes on naming the table"
    for waking in ("dispatchEvent(new Event('pageshow'))", "dispatchEvent(new Event('online'))"):
        await server.show()
        await server.hang_up()
        await page.evaluate(waking)
        await server.greet()

    await server.socket.send_json({"type": "bye", "text": "Open it again", "retry": False})
    await server.until("states.at(-1) === 'Open it again'")
    sockets = await page.evaluate("sockets")
    await page.clock.run_for(60_000)
    await page.evaluate("link.setActive(true)")
    assert await page.evaluate("sockets") == sockets
    assert (await page.evaluate("link.request({type: 'score'})"))["again"]


async def test_a_server_that_keeps_hanging_up_is_tried_less_and_less_often(server):
    await server.page.evaluate("void (Math.random = () => 0)")
    for tried, wait in enumerate((400, 800, 1600, 3200, 5000, 5000), start=1):
        await server.greet()
        await server.show()
        await server.hang_up()
        await server.page.clock.run_for(wait - 1)
        assert await server.page.evaluate("sockets") == tried
        await server.page.clock.run_for(1)
        assert await server.page.evaluate("sockets") == tried + 1


async def test_another_build_reloads_the_page_only_once(server):
    async with server.page.expect_navigation(), server.page.expect_event("load"):
        await server.greet(build="two")
    await server.greet(build="two")
    await server.show()

    assert await server.page.evaluate("states") == ["connecting", "online"]
