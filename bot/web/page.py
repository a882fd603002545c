"""The page and its files. They are read once, and served compressed under a hash of their content."""

import gzip
import hashlib
import html
import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from bot.config import is_loopback
from bot.screens.words import LOCALES, words_in
from bot.views.people import LANGUAGES

STATIC = Path(__file__).parent / "static"
BUILD_HEADER = "X-Debertz-Build"

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PREFIX = "page-"
_GAP = re.compile(r"\{\{([a-z0-9_-]+)(?::([a-z]+))?\}\}")
_FOR_A_YEAR = "public, max-age=31536000, immutable"


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    content_type: str

    @staticmethod
    def of(data: bytes, suffix: str) -> "_File":
        return _File(data, gzip.compress(data, mtime=0), _TYPES[suffix])


class Page:
    def __init__(self, url: str, path: str, api_url: str | None = None) -> None:
        """`api_url` is that of the Bot API server. One on loopback is the demo, which frames the page."""
        self._path = path
        files = (file for file in sorted(STATIC.rglob("*")) if file.suffix in _TYPES)
        sources = {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in files}
        words = {language: _page_words(language) for language in LANGUAGES}
        self.build = hashlib.sha256(repr((sources, words)).encode()).hexdigest()[:12]
        self._index = _File.of(self._filled(sources.pop("index.html").decode(), words).encode(), ".html")
        self._files = {name: _File.of(data, Path(name).suffix) for name, data in sources.items()}
        self._headers = {
            "Content-Security-Policy": _policy(url, api_url),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            BUILD_HEADER: self.build,
        }

    @property
    def socket_path(self) -> str:
        return f"{self._path}/socket"

    def routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(path, self._serve_index) for path in (self._path, f"{self._path}/") if path),
            web.get(f"{self._path}/static/{{build}}/{{name:.+}}", self._serve_file),
        ]

    async def _serve_index(self, request: web.Request) -> web.Response:
        return self._response(request, self._index, "no-store")

    async def _serve_file(self, request: web.Request) -> web.Response:
        """During an upgrade, another copy's page may ask. The socket's greeting then has it reload."""
        if (file := self._files.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return self._response(
            request, file, _FOR_A_YEAR if request.match_info["build"] == self.build else "no-store"
        )

    def _response(self, request: web.Request, file: _File, caching: str) -> web.Response:
        headers, body = self._headers | {"Cache-Control": caching}, file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"], body = "gzip", file.zipped
        return web.Response(body=body, headers=headers, content_type=file.content_type, charset="utf-8")

    def _filled(self, template: str, words: dict[str, dict[str, str]]) -> str:
        values = {
            "assets": f"{self._path}/static/{self.build}",
            "socket": self.socket_path,
            "build": self.build,
            "words": json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        }

        def fill(gap: re.Match[str]) -> str:
            name, language = gap.groups()
            return html.escape(words[language][name.removeprefix(_PREFIX)]) if language else values[name]

        return _GAP.sub(fill, template)


def _page_words(language: str) -> dict[str, str]:
    """Each variable is left as `{name}`, for the page to fill in."""
    source = (LOCALES / language / "page.ftl").read_text(encoding="utf-8")
    gaps = {name: f"{{{name}}}" for name in re.findall(r"\$([\w-]+)", source)}
    keys = re.findall(rf"^{_PREFIX}([\w-]+) *=", source, re.MULTILINE)
    return {key: words_in(language).plain(_PREFIX + key, **gaps) for key in keys}


def _policy(url: str, api_url: str | None) -> str:
    # Older browsers do not take 'self' to cover a socket.
    socket = f"{urlsplit(url).scheme.replace('http', 'ws')}://{urlsplit(url).netloc.encode('idna').decode()}"
    parents = ["https://web.telegram.org"]
    if api_url and is_loopback((api := urlsplit(api_url)).hostname or ""):
        parents += [f"{api.scheme}://{host}:{api.port or 80}" for host in ("127.0.0.1", "localhost")]
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
        f"form-action 'none'; connect-src 'self' {socket}; frame-ancestors {' '.join(parents)}"
    )
