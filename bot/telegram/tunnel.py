"""Connections to Telegram through a proxy, which fail as aiohttp's own do."""

import asyncio
import ssl
from http import HTTPStatus
from typing import Any

import aiohttp
import aiohttp_socks
from aiohttp.connector import Connection

from bot.proxy import Proxy

_TYPES = {"http": aiohttp_socks.ProxyType.HTTP, "socks5": aiohttp_socks.ProxyType.SOCKS5}


class ProxyFailed(aiohttp.ClientProxyConnectionError):
    """No tunnel was opened, so the call never left. Its text is a whole message for the host."""

    def __str__(self) -> str:
        return str(self.os_error)


class Tunnels(aiohttp_socks.ProxyConnector):
    def __init__(self, proxy: Proxy, open_seconds: float, **options: Any) -> None:
        super().__init__(
            host=proxy.host,
            port=proxy.port,
            proxy_type=_TYPES[proxy.kind],
            username=proxy.user or None,
            password=proxy.password if proxy.user else None,
            # Where Telegram is blocked, its name often is too.
            rdns=True,
            **options,
        )
        self._through, self._open_seconds = proxy, open_seconds

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        try:
            async with asyncio.timeout(self._open_seconds):
                return await super().connect(req, *args, **kwargs)
        except Exception as error:
            # The library's errors share no base, and a garbled reply raises built-in ones.
            message = f"The proxy {self._through} {_fault(error, self._through, req.url.host)}"
        # Outside the handler, so that the proxy's reply, which may echo the password, is in no traceback.
        raise ProxyFailed(req.connection_key, OSError(message))


def _fault(error: Exception, proxy: Proxy, server: str | None) -> str:
    match error:
        case aiohttp_socks.ProxyConnectionError():
            return "cannot be reached. Check its address, and that it is running."
        case TimeoutError() | aiohttp_socks.ProxyTimeoutError():
            return f"opened no connection to {server} in time. Check it, and that it speaks {proxy.kind}."
        case aiohttp_socks.ProxyError() if _refuses_login(error):
            return "refused the user and password." if proxy.user else "asks for a user and password."
        case aiohttp_socks.ProxyError(error_code=int(code)):
            return f"could not or would not connect to {server} (its code {code:d}). Check its rules."
        case ssl.SSLCertVerificationError():
            return f"led to a server whose certificate is not valid for {server}. Try another proxy."
        case _:
            return f"broke off the connection to {server}. Check it, and that it speaks {proxy.kind}."


def _refuses_login(error: aiohttp_socks.ProxyError) -> bool:
    if error.error_code is None:  # SOCKS has no code for it.
        return any(
            words in str(error) for words in ("authentication failure", "No acceptable authentication")
        )
    return error.error_code == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED
