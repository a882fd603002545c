"""Receiving updates by webhook."""

import hmac
import json

from aiogram import methods
from aiohttp import web

from bot.errors import SetupError
from bot.storage.database import is_outage
from bot.telegram.failures import CallFailed
from bot.telegram.inbox import Inbox, is_update
from bot.telegram.origin import ALLOWED_UPDATES
from bot.telegram.wire import Wire

MAX_BODY_BYTES = 256 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, url: str, secret: str, inbox: Inbox) -> None:
        self.url = url
        self._secret, self._inbox = secret, inbox

    async def register(self, wire: Wire) -> None:
        request = methods.SetWebhook(
            url=self.url,
            secret_token=self._secret,
            allowed_updates=ALLOWED_UPDATES,
            drop_pending_updates=False,
        )
        try:
            await wire.insist(request)
        except CallFailed as error:
            raise SetupError(
                f"Telegram did not accept WEBHOOK_URL ({error}). Correct it, or unset it to poll."
            ) from None

    async def receive(self, request: web.Request) -> web.Response:
        """Anything but a 200 has Telegram send the update again."""
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden(text="wrong secret")
        if (request.content_length or 0) > MAX_BODY_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY_BYTES, request.content_length or 0)
        try:
            body = json.loads(await request.read())
        except (ValueError, RecursionError):
            body = None
        if not is_update(body):
            raise web.HTTPBadRequest(text="not an update")
        try:
            await self._inbox.accept([body])
        except Exception as error:
            self._inbox.troubles.failed("inbox", error)
            if is_outage(error):
                raise web.HTTPServiceUnavailable(text="the database is unavailable") from None
            raise web.HTTPInternalServerError from None
        return web.Response()
