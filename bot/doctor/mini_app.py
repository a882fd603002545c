"""The checks of the Mini App. They ask its public address, as a player's phone would."""

import contextlib
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
from aiogram import Bot

from bot.config import Settings
from bot.doctor.report import Report
from bot.web.page import BUILD_HEADER

_SUBJECT = "Mini App"
_ANSWER_SECONDS = 10
_NO_ANSWER = (aiohttp.ClientError, TimeoutError)
_NOTHING_BEHIND_PROXY = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def check_main_app(report: Report, bot: Bot, url: str) -> None:
    me = await bot.me()
    place = f"/mybots, @{me.username}, Bot Settings, Configure Mini App"
    if me.has_main_web_app:
        report.ok(
            "Main Mini App",
            f"it is set. Its address cannot be read, so see at @BotFather that it is {url} ({place}).",
        )
    else:
        report.note(
            "Main Mini App",
            "not set, so a group's Open table takes a detour through the private chat. "
            f"At @BotFather, go to {place}, Enable Mini App, and send {url}. Then restart the bot.",
        )


async def check_address(report: Report, settings: Settings, url: str) -> None:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS)) as http:
        address = _Address(report, settings, http, url)
        if await address.check_page():
            await address.check_socket()
        await address.check_metrics()


class _Address:
    def __init__(self, report: Report, settings: Settings, http: aiohttp.ClientSession, url: str) -> None:
        self._report, self._http, self._url, self._path = report, http, url, settings.app_path
        host = _LOOPBACK_FOR.get(settings.host, settings.host)
        self._port, parts = settings.port, urlsplit(url)
        self._own_url = f"http://{f'[{host}]' if ':' in host else host}:{self._port}{parts.path}"
        self._origin = f"{parts.scheme}://{parts.netloc}"
        self._has_no_proxy = parts.scheme == "http" and parts.port == self._port

    async def check_page(self) -> bool:
        try:
            page = await self._get(self._url)
        except aiohttp.ClientSSLError as error:
            self._fault(
                f"{self._url} has no HTTPS that a phone would accept ({error}). Check its certificate."
            )
        except _NO_ANSWER as error:
            await self._explain(
                f"does not answer ({str(error) or 'timed out'})", may_be_stopped=self._has_no_proxy
            )
        else:
            if _is_ours(page):
                self._report.ok(_SUBJECT, f"{self._url} serves the page.")
                if "X-Frame-Options" in page.headers:
                    self._fault("the proxy adds X-Frame-Options, which keeps Telegram Web out. Remove it.")
                return True
            await self._explain(
                f"answers {page.status} and not with the bot's page",
                may_be_stopped=page.status in _NOTHING_BEHIND_PROXY,
            )
        return False

    async def check_socket(self) -> None:
        url = f"{self._origin}{self._path}/socket"
        try:
            async with self._http.ws_connect(url, origin=self._origin):
                self._report.ok(_SUBJECT, "its socket opens.")
        except _NO_ANSWER as error:
            status = f" (status {error.status})" if isinstance(error, aiohttp.ClientResponseError) else ""
            self._fault(
                f"the socket at {url} does not open{status}. "
                "Have the proxy pass it on over HTTP/1.1, with the Upgrade and Connection headers."
            )

    async def check_metrics(self) -> None:
        url = f"{self._origin}/metrics"
        with contextlib.suppress(*_NO_ANSWER):
            async with self._http.get(url, allow_redirects=False) as response:
                if response.ok and b"debertz_" in await response.read():
                    self._report.note(
                        _SUBJECT,
                        f"{url} is open to all who reach the app. Have a proxy pass on only the app.",
                    )

    async def _explain(self, symptom: str, *, may_be_stopped: bool) -> None:
        """The bot's own port tells whether the fault lies with the bot or with the way to it."""
        port = self._port
        mend_the_way = f"Check the name in DEBERTZ_APP_URL, and that a proxy passes its path to port {port}."
        try:
            own = await self._get(self._own_url)
        except _NO_ANSWER:
            stopped = f"the bot is not running here: nothing listens on port {port}."
            if may_be_stopped:
                self._report.note(_SUBJECT, f"{stopped} Start it and ask again, to have {self._url} checked.")
            else:
                self._fault(f"{self._url} {symptom}. {mend_the_way} Besides, {stopped}")
            return
        if _is_ours(own):
            self._fault(f"the bot is running, but {self._url} {symptom}. {mend_the_way}")
        else:
            self._fault(
                f"what listens on port {port} does not serve the app. Restart the bot with these settings."
            )

    async def _get(self, url: str) -> aiohttp.ClientResponse:
        """Only the status and the headers. A redirect is a fault: the bridge works from one origin alone."""
        async with self._http.get(url, allow_redirects=False) as response:
            return response

    def _fault(self, finding: str) -> None:
        self._report.fault(_SUBJECT, finding)


def _is_ours(page: aiohttp.ClientResponse) -> bool:
    return page.status == HTTPStatus.OK and BUILD_HEADER in page.headers
