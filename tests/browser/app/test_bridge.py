"""Our bridge beside Telegram's own script: the same client must see, and cause, the same things in both."""

import json
from urllib.parse import quote, urlencode

import pytest
import pytest_asyncio
from aiohttp import web

from bot.views.people import language_for
from tests.browser.app.files import CHECKOUT, serve_files

TELEGRAMS_SCRIPT = CHECKOUT / "node_modules/@twa-dev/sdk/src/telegram-web-apps.js"
pytestmark = [
    pytest.mark.asyncio(loop_scope="package"),
    pytest.mark.skipif(
        not TELEGRAMS_SCRIPT.exists(),
        reason="Telegram's script is not installed: it needs Node, and `npm ci`",
    ),
]

LIGHT = {
    "bg_color": "#FFFFFF",
    "text_color": "#000",
    "link_color": "rgb(36, 129, 204)",
    "hint_color": "url(x)",
}

# Each page leaves the same `bridge` and `state` on its window.
OURS = """<script type="module">
import { openBridge } from "/static/bridge.js";
window.state = { height: null, insets: { top: 0, right: 0, bottom: 0, left: 0 }, active: true, backs: 0 };
window.bridge = openBridge({
  onTheme: (theme) => Object.assign(state, theme),
  onViewport: (viewport) => Object.assign(state, viewport),
  onActive: (active) => (state.active = active),
  onBack: () => state.backs++,
});
window.read = () => ({ ...state, launch: bridge.launch });
</script>"""
THEIRS = """<script src="/telegram.js"></script><script>
const app = Telegram.WebApp, haptics = app.HapticFeedback;
let backs = 0, height = null;
app.onEvent("backButtonClicked", () => backs++);
app.onEvent("viewportChanged", ({ isStateStable }) => isStateStable && (height = app.viewportStableHeight));
app.expand();
app.disableVerticalSwipes();
app.ready();
window.bridge = {
  haptic: (kind) => ({
    turn: () => haptics.impactOccurred("medium"),
    tap: () => haptics.selectionChanged(),
    refused: () => haptics.notificationOccurred("error"),
    won: () => haptics.notificationOccurred("success"),
    lost: () => haptics.notificationOccurred("warning"),
  })[kind](),
  showBack: (shown) => (shown ? app.BackButton.show() : app.BackButton.hide()),
  setHeader(colour) {
    try { app.setHeaderColor(colour); } catch { /* It throws where the version has no such colour. */ }
    app.setBackgroundColor(colour);
  },
  close: () => app.close(),
};
window.read = () => ({
  launch: app.initData, dark: app.colorScheme === "dark", colours: app.themeParams, active: app.isActive,
  height, backs,
  insets: Object.fromEntries(
    Object.entries(app.safeAreaInset).map(([edge, size]) => [edge, size + app.contentSafeAreaInset[edge]])),
});
</script>"""
WEB_CLIENT = """<script>
window.heard = [];
addEventListener("message", ({ data }) => (data === "flush" ? flushed() : heard.push(JSON.parse(data))));
window.tell = (eventType, eventData) => frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*");
window.flush = () => new Promise((done) => {
  window.flushed = done;
  frames[0].eval("onmessage = ({data}) => data === 'flush' && parent.postMessage(data, '*')");
  frames[0].postMessage("flush", "*");
});
</script><iframe sandbox="allow-scripts allow-same-origin"></iframe><iframe></iframe>"""

_PROXY = """window.TelegramWebviewProxy = {
  postEvent: (eventType, json) => heard.push({ eventType, eventData: JSON.parse(json) }) };"""
NATIVE_CLIENTS = {
    "phone": _PROXY + "window.tell = (...event) => Telegram.WebView.receiveEvent(...event);",
    "desktop": _PROXY + "window.tell = (...event) => TelegramGameProxy.receiveEvent(...event);",
    "windows": """window.external = { notify: (json) => heard.push(JSON.parse(json)) };
        window.tell = (...event) => TelegramGameProxy_receiveEvent(...event);""",
}


def launch_data(language="uk"):
    user = {"id": 7, "first_name": "A&B=C+D %20 #? Ї", "language_code": language}
    return urlencode(
        {"user": json.dumps(user, ensure_ascii=False), "empty": "", "hash": "0"}, quote_via=quote
    )


class Client:
    """Telegram's side of one open page."""

    def __init__(self, page, frame):
        self.page, self.frame = page, frame

    async def heard(self, script="null"):
        """What the page has sent since this was last asked, once it has run the script."""
        await self.frame.evaluate(f"void ({script})")
        return await self.page.evaluate("async () => { await window.flush?.(); return heard.splice(0) }")

    async def tell(self, name, *data):
        await self.page.evaluate("async event => { tell(...event); await window.flush?.() }", [name, *data])
        return await self.state()

    async def state(self):
        return await self.frame.evaluate("read()")


@pytest_asyncio.fixture(loop_scope="package")
async def open_client(context):
    async def script(_):
        return web.FileResponse(TELEGRAMS_SCRIPT)

    async def open_client(name, transport, version="8.0", language="uk"):
        fields = {"Data": launch_data(language), "Version": version, "ThemeParams": json.dumps(LIGHT)}
        hashed = urlencode({f"tgWebApp{key}": value for key, value in fields.items()}, quote_via=quote)
        page = await context.new_page()
        if transport == "web":
            await page.goto(f"{address}/client")
            frame = page.frames[1]
        else:
            await page.add_init_script("window.heard = [];" + NATIVE_CLIENTS[transport])
            frame = page.main_frame
        await frame.goto(f"{address}/{name}#{hashed}")
        return Client(page, frame)

    pages = {"ours": OURS, "theirs": THEIRS, "client": WEB_CLIENT}
    async with serve_files(pages, web.get("/telegram.js", script)) as address:
        yield open_client
        for page in context.pages[1:]:
            await page.close()


CALLS = [
    *(f"haptic('{kind}')" for kind in ("turn", "tap", "refused", "won", "lost")),
    *("showBack(true)", "showBack(true)", "showBack(false)"),
    *("setHeader('#14503A')", "setHeader('#14503A')", "setHeader('rgb(1, 2, 3)')"),
    "close()",
]
EVENTS = [
    ("theme_changed", {"theme_params": {"bg_color": "#17212b", "button_color": "#5288c1"}}),
    ("theme_changed", {"theme_params": {"bg_color": "#787879"}}),
    ("theme_changed", {"theme_params": {"bg_color": "#777777"}}),
    ("viewport_changed", {"height": 640, "is_expanded": True, "is_state_stable": True}),
    ("viewport_changed", {"height": 500, "is_expanded": False, "is_state_stable": False}),
    ("safe_area_changed", {"top": 47, "bottom": 34, "left": 0, "right": 0}),
    ("content_safe_area_changed", {"top": 46}),
    ("safe_area_changed", {"left": 5}),
    ("visibility_changed", {"is_visible": False}),
    ("visibility_changed", {"is_visible": True}),
    ("back_button_pressed",),
    ("back_button_pressed", None),
    ("an_event_of_a_later_version", {}),
]
SAFE_AREAS = {"web_app_request_safe_area", "web_app_request_content_safe_area"}
# Telegram's script paints the client in the theme's colours as it loads, where the page chooses its own.
PAINTING = {"web_app_set_header_color", "web_app_set_background_color", "web_app_set_bottom_bar_color"}


@pytest.mark.parametrize(
    ("transport", "version"),
    [("phone", "6.0"), ("windows", "6.1"), ("web", "6.9"), ("desktop", "7.10"), ("phone", "10.2")],
)
async def test_the_bridge_says_and_hears_what_telegrams_script_does(open_client, transport, version):
    ours, theirs = [await open_client(name, transport, version) for name in ("ours", "theirs")]

    # The script asks every client for safe areas, though they came with 8.0.
    unsent = PAINTING | (set() if version == "10.2" else SAFE_AREAS)
    expected = [event for event in await theirs.heard() if event["eventType"] not in unsent]
    assert sorted(await ours.heard(), key=str) == sorted(expected, key=str)
    assert "web_app_ready" in str(expected)
    for call in CALLS:
        assert await ours.heard(f"bridge.{call}") == await theirs.heard(f"bridge.{call}"), call

    assert await ours.state() == await theirs.state()
    for event in EVENTS:
        assert await ours.tell(*event) == await theirs.tell(*event), event
    state = await ours.state()
    assert (state["launch"], state["height"], state["insets"]["top"]) == (launch_data(), 640, 93)


async def test_a_frame_obeys_only_its_parent_and_keeps_its_launch_data_through_a_reload(open_client):
    for name in ("ours", "theirs"):
        client = await open_client(name, "web")
        await client.page.frames[2].evaluate(
            """parent.frames[0].postMessage('{"eventType": "back_button_pressed"}', "*")"""
        )
        await client.page.evaluate("['{', 'null', {}].forEach(junk => frames[0].postMessage(junk, '*'))")
        await client.heard()
        assert (await client.tell("back_button_pressed"))["backs"] == 1

        async with client.frame.expect_navigation():
            await client.page.evaluate("tell('reload_iframe')")
        assert (await client.heard())[:2] == [
            {"eventType": "iframe_will_reload"},
            {"eventType": "iframe_ready", "eventData": {"reload_supported": True}},
        ]
        assert (await client.state())["launch"] == launch_data()


async def test_the_height_of_a_minimised_app_is_ignored(open_client):
    client = await open_client("ours", "phone")
    await client.tell("viewport_changed", {"height": 380, "is_state_stable": True})

    assert (await client.tell("viewport_changed", {"height": 62, "is_state_stable": True}))["height"] == 380


async def test_the_first_guess_at_a_language_is_the_bots(open_client):
    client = await open_client("ours", "phone")
    guess = """async launch => {
        location.hash = new URLSearchParams({ tgWebAppData: launch });
        return (await import("/static/bridge.js")).openBridge({ onTheme() {} }).language;
    }"""
    for code in ("ru", "uk", "en", "be", "kk", "ky", "uz", "tg", "hy", "az", "de", "pt-BR", "UK-ua"):
        assert await client.page.evaluate(guess, launch_data(code)) == language_for(code)
