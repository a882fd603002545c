"""A loopback server for tests of one of the page's modules alone."""

from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer

CHECKOUT = Path(__file__).parents[3]


@asynccontextmanager
async def serve_files(pages, *routes):
    """Yields its address. It has the page's files under `/static`, and each of `pages` under its name."""

    async def page(request):
        if (html := pages.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(text=html, content_type="text/html")

    app = web.Application()
    app.add_routes([*routes, web.static("/static", CHECKOUT / "bot/web/static"), web.get("/{name}", page)])
    async with TestServer(app, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}"
