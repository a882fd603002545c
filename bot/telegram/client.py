"""The one HTTP client that every call to Telegram goes through: sends, polling and the doctor's."""

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.base import DEFAULT_TIMEOUT
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer

from bot.config import Settings

_ANY_NUMBER = 0
"""The workers bound the calls. A limit here would leave polling and tap answers waiting behind slow sends."""


def new_bot(settings: Settings, answer_seconds: float = DEFAULT_TIMEOUT) -> Bot:
    url = settings.telegram_api_url
    server = TelegramAPIServer.from_base(url) if url else PRODUCTION
    session = AiohttpSession(api=server, limit=_ANY_NUMBER, timeout=answer_seconds)
    return Bot(settings.require_token(), session)
