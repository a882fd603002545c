"""The one HTTP client that every call to Telegram goes through: sends, polling and the doctor's."""

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.base import DEFAULT_TIMEOUT
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer

from bot.config import Settings
from bot.proxy import Proxy
from bot.telegram.failures import CallFailed
from bot.telegram.tunnel import Tunnels

_ANY_NUMBER = 0
"""The workers bound the calls. A limit here would leave polling and tap answers waiting behind slow sends."""
_TUNNEL_SECONDS = 8
"""Less than a call may take: a call that itself times out is thought to have perhaps worked."""
_CHECK_THE_WAY = (
    "Check the network, and TELEGRAM_API_URL if it is set. Where Telegram is blocked, set TELEGRAM_PROXY."
)


class _Session(AiohttpSession):
    def go_through(self, proxy: Proxy) -> None:
        """aiogram's own `proxy` would drop the connector's limit and its certificates."""
        self._connector_type = Tunnels
        self._connector_init |= {"proxy": proxy, "open_seconds": min(_TUNNEL_SECONDS, self.timeout / 2)}


def new_bot(settings: Settings, answer_seconds: float = DEFAULT_TIMEOUT) -> Bot:
    url = settings.telegram_api_url
    server = TelegramAPIServer.from_base(url) if url else PRODUCTION
    session = _Session(api=server, limit=_ANY_NUMBER, timeout=answer_seconds)
    if proxy := settings.usable_proxy():
        session.go_through(proxy)
    return Bot(settings.require_token(), session)


def why_unreachable(error: CallFailed) -> str:
    """What to tell the host when a call got no answer from Telegram."""
    return f"Cannot reach Telegram. {error.proxy_fault or _CHECK_THE_WAY}"
