"""Keeps other sites in the same browser from reading or driving the demo."""

from aiohttp import web
from aiohttp.typedefs import Handler

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "frame-src http://127.0.0.1:*; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def install_guard(app: web.Application) -> None:
    app.middlewares.append(_same_origin_only)
    app.on_response_prepare.append(_add_headers)


@web.middleware
async def _same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # Any other name is a site that points its own DNS at loopback. The port may differ: a tunnel changes it.
    if request.host.partition(":")[0] not in ("127.0.0.1", "localhost"):
        raise web.HTTPForbidden(text="Open the demo at 127.0.0.1 or localhost.")
    own_origin = f"http://{request.host}"
    foreign = request.headers.get("Origin", own_origin) != own_origin
    embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if foreign or embedded:
        raise web.HTTPForbidden(text="Only the demo's own page may do this.")
    # A form on another site cannot send JSON.
    action = request.method == "POST" and request.path.startswith("/demo/")
    if action and request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send application/json.")
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
