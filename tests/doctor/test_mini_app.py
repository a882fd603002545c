import contextlib
import socket

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.support.world import open_quick_world


@pytest.fixture
def deaf_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


@contextlib.asynccontextmanager
async def careless_proxy(port, **added_headers):
    """Passes on the app's path, but not an upgrade: nginx as it comes. Yields the app's public address."""

    async def forward(request):
        if not request.path.startswith("/app"):
            return web.Response(status=404)
        try:
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}{request.path}") as answer:
                ours = {name: value for name, value in answer.headers.items() if name.startswith("X-")}
                return web.Response(status=answer.status, headers=ours | added_headers)
        except aiohttp.ClientConnectorError:
            return web.Response(status=502)

    async with RawTestServer(forward) as server:
        yield str(server.make_url("/app"))


def about_the_app(printed):
    return "\n".join(line for line in printed.splitlines() if line[6:].startswith("Mini App"))


async def test_a_running_bot_is_checked_through_whatever_stands_before_it(doctor, database_url, deaf_port):
    async with open_quick_world(database_url, app_url="https://example.org/app", port=0) as world:
        port = world.app.port

        healthy, printed = await doctor(app_url=f"http://127.0.0.1:{port}/app", port=port)
        page, opened, metrics = about_the_app(printed).splitlines()
        assert healthy
        assert page.endswith("serves the page.") and opened.endswith("its socket opens.")
        assert metrics.startswith("note") and "/metrics is open" in metrics

        async with careless_proxy(port, **{"X-Frame-Options": "DENY"}) as url:
            healthy, printed = await doctor(app_url=url, port=port)
        assert not healthy
        assert "Upgrade and Connection headers" in printed and "adds X-Frame-Options" in printed
        assert "/metrics" not in printed

        for url, finding in [
            (f"http://127.0.0.1:{deaf_port}/app", "the bot is running, but"),
            (f"https://127.0.0.1:{port}/app", "no HTTPS that a phone would accept"),
            (f"http://127.0.0.1:{port}/new-path", "Restart the bot with these settings"),
        ]:
            healthy, printed = await doctor(app_url=url, port=port)
            assert not healthy
            assert finding in printed


async def test_a_stopped_bot_is_no_fault_but_a_wrong_address_is(doctor, deaf_port):
    async with careless_proxy(deaf_port) as url:
        for address in (url, f"http://127.0.0.1:{deaf_port}/app"):
            healthy, printed = await doctor(app_url=address, port=deaf_port)
            assert healthy
            assert about_the_app(printed).startswith("note  Mini App: the bot is not running")
        healthy, printed = await doctor(app_url=url.replace("/app", "/other"), port=deaf_port)
    assert not healthy
    assert "answers 404" in printed and "the bot is not running" in printed


async def test_the_switch_at_botfather_is_reported_only_for_a_bot_with_the_app(doctor, sandbox, deaf_port):
    url = f"http://127.0.0.1:{deaf_port}/app"
    assert "ok    Main Mini App: it is set" in (await doctor(app_url=url, port=deaf_port))[1]
    sandbox.behaviour.has_main_web_app = False
    healthy, printed = await doctor(app_url=url, port=deaf_port)
    assert healthy
    assert f"@debertz_bot, Bot Settings, Configure Mini App, Enable Mini App, and send {url}" in printed
    assert "Mini App" not in (await doctor())[1]
