import re

import aiohttp

from bot.web.page import STATIC
from tests.support.processes import free_port
from tests.support.world import open_quick_world


async def test_the_page_is_never_cached_its_files_always_are_and_all_come_from_its_own_host(world, apps):
    url, origin = world.settings.app_url, world.settings.app_url.removesuffix("/app")
    async with apps.session.get(url) as page, apps.session.get(f"{url}/") as with_slash:
        html, headers = await page.text(), page.headers
        assert html == await with_slash.text()
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["script-src"], policy["style-src"]) == (
        "'none'",
        "'self'",
        "'self'",
    )
    assert "https://web.telegram.org" in policy["frame-ancestors"]
    assert (headers["Cache-Control"], "X-Frame-Options" in headers, "{{" in html) == (
        "no-store",
        False,
        False,
    )

    addresses = re.findall(r'(?:src|href)="([^"]+)"', html)
    assert addresses
    for address in addresses:
        async with apps.session.get(origin + address) as file:
            assert (file.status, file.headers["Content-Encoding"]) == (200, "gzip")
            assert "immutable" in file.headers["Cache-Control"]
    assets = f"{url}/static/{headers['X-Debertz-Build']}"
    async with apps.session.get(f"{url}/static/older/main.js") as stale:
        assert stale.headers["Cache-Control"] == "no-store"
    async with apps.session.get(f"{assets}/..%2Fpage.py") as outside:
        assert outside.status == 404

    for file in STATIC.rglob("*.*"):
        named = set(re.findall(r"https?://[\w.-]+", file.read_text()))
        assert named <= {"http://www.w3.org", "https://web.telegram.org"}, file


async def test_without_the_setting_nothing_is_served_and_nothing_listens(database_url):
    async with open_quick_world(database_url, port=(port := free_port())) as world:
        for path in ("/", "/app", "/app/socket"):
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
                assert response.status == 404
        assert world.app.workshop.herald is None
