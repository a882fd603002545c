"""The calls that put screens into chats. Each raises `CallFailed`."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

import aiohttp
from aiogram import Bot, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import AiogramError
from pydantic_core import to_json
from yarl import URL

from bot.screens.screen import Button, Screen
from bot.services import threads
from bot.services.threads import Kind
from bot.telegram.broadcasts import Broadcasts
from bot.telegram.failures import CallFailed, Failure, about_one_member
from bot.telegram.outcomes import ANSWERING, SENDING

CALL_SECONDS = 12
"""Telegram may sleep out 8 s of flood waits, and then make the call."""
UPLOAD_SECONDS = 50
EPHEMERAL_EDIT_LENGTH = 1024
TAP_TRIGGER = "tap:"
COMMAND_TRIGGER = "command:"

_RETRY_SECONDS = (0.2, 0.5, 1.0)
_NO_EPHEMERALS = "The server at TELEGRAM_API_URL does not support ephemeral messages. Upgrade it."
_JSON = {"Content-Type": "application/json"}
_NO_PREVIEW = {"is_disabled": True}
_BUTTON_FIELDS = ("text", "callback_data", "style", "url", "web_app")

Returned = TypeVar("Returned")


class Place(NamedTuple):
    chat: int
    thread: int = 0

    @property
    def is_private(self) -> bool:
        return self.chat > 0


class Attachment(NamedTuple):
    data: bytes
    file_name: str | None = None
    """None for a picture."""


class _Sent(NamedTuple):
    message_id: int
    ephemeral_message_id: int | None


class Wire:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._timeout = aiohttp.ClientTimeout(total=CALL_SECONDS, ceil_threshold=60)
        self._urls: dict[str, URL] = {}
        self._keeps_secrets = True
        self._without_topics: set[int] = set()
        self._deleted_topics: dict[int, dict[int, CallFailed]] = {}
        self.broadcasts: Broadcasts | None = None
        self.watching: Callable[[str], AbstractContextManager[object]] = nullcontext

    def heard_from(self, chat: int, *, has_topics: bool) -> None:
        """What refusals have taught about a chat's topics holds until an update may say otherwise."""
        self._deleted_topics.pop(chat, None)
        if has_topics:
            self._without_topics.discard(chat)

    async def post(
        self, place: Place, screen: Screen, *, silent: bool = False, attachment: Attachment | None = None
    ) -> int:
        """Sends to everyone in the chat, and returns the message's id."""
        _require_fit_audience(place, screen)
        if place.is_private and self.broadcasts is not None:
            await self.broadcasts.take_turn()
        with self.watching(SENDING):
            return (await self._send(place, screen, attachment, silent=silent)).message_id

    async def whisper(
        self,
        place: Place,
        receiver: int,
        trigger: str | None,
        screen: Screen,
        attachment: Attachment | None = None,
    ) -> int:
        """The only way for private content into a group. Returns the ephemeral message's id."""
        if not self._keeps_secrets:
            raise RuntimeError(_NO_EPHEMERALS)
        tap = trigger.removeprefix(TAP_TRIGGER) if trigger and trigger.startswith(TAP_TRIGGER) else None
        audience = types.EphemeralMessageParameters(receiver_user_id=receiver, callback_query_id=tap)
        reply_to = None
        if trigger and trigger.startswith(COMMAND_TRIGGER):
            reply_to = types.ReplyParameters(ephemeral_message_id=int(trigger.removeprefix(COMMAND_TRIGGER)))
        with self.watching(SENDING), about_one_member():
            message = await self._send(place, screen, attachment, audience=audience, reply_to=reply_to)
        if message.ephemeral_message_id is None:
            # A server that does not know of ephemeral messages has just shown this to the group.
            self._keeps_secrets = False
            await self.delete(place, message.message_id)
            raise RuntimeError(_NO_EPHEMERALS)
        return message.ephemeral_message_id

    async def edit(self, place: Place, message_id: int, screen: Screen, receiver: int | None = None) -> None:
        """With a receiver, the id is that of an ephemeral message."""
        content = {"chat_id": place.chat, "text": screen.text, "parse_mode": "HTML"}
        content |= {"reply_markup": _markup(screen), "link_preview_options": _NO_PREVIEW}
        if receiver is None:
            _require_fit_audience(place, screen)
            with self.watching(SENDING):
                await self._call_plainly(methods.EditMessageText, content | {"message_id": message_id})
        else:
            content |= {"receiver_user_id": receiver, "ephemeral_message_id": message_id}
            with self.watching(SENDING), about_one_member():
                await self._call_plainly(methods.EditEphemeralMessageText, content)

    async def answer(self, tap_id: str, text: str | None, *, alert: bool, url: str | None) -> None:
        content = {"callback_query_id": tap_id, "text": text, "show_alert": alert, "url": url}
        with self.watching(ANSWERING):
            await _insisting(lambda: self._call_plainly(methods.AnswerCallbackQuery, content))

    async def delete(self, place: Place, message_id: int, receiver: int | None = None) -> None:
        if receiver is None:
            await self._call_plainly(methods.DeleteMessage, {"chat_id": place.chat, "message_id": message_id})
        else:
            content = {
                "chat_id": place.chat,
                "receiver_user_id": receiver,
                "ephemeral_message_id": message_id,
            }
            await self._call_plainly(methods.DeleteEphemeralMessage, content)

    async def pin(self, place: Place, message_id: int) -> None:
        await self.call(
            methods.PinChatMessage(chat_id=place.chat, message_id=message_id, disable_notification=True)
        )

    async def unpin(self, place: Place, message_id: int) -> None:
        await self.call(methods.UnpinChatMessage(chat_id=place.chat, message_id=message_id))

    async def is_admin(self, chat: int) -> bool:
        """Whether the bot itself is one."""
        member = await self.call(methods.GetChatMember(chat_id=chat, user_id=self.bot.id))
        return isinstance(member, types.ChatMemberAdministrator)

    async def has_left(self, chat: int, user: int) -> bool:
        """Whether Telegram says that the person is not in the group."""
        member = await self._call_plainly(methods.GetChatMember, {"chat_id": chat, "user_id": user})
        return member.get("status") in ("left", "kicked") or member.get("is_member") is False

    async def call(self, method: methods.TelegramMethod[Returned], seconds: int = CALL_SECONDS) -> Returned:
        try:
            return await self.bot(method, request_timeout=seconds)
        except AiogramError as error:
            raise CallFailed(error) from None

    async def insist(self, method: methods.TelegramMethod[Returned]) -> Returned:
        """For calls outside any chat's budget: tries again a few times after a passing failure."""
        return await _insisting(lambda: self.call(method))

    async def client(self) -> aiohttp.ClientSession:
        assert isinstance(self.bot.session, AiohttpSession)
        return await self.bot.session.create_session()

    async def request(self, method: str, body: object, limit: aiohttp.ClientTimeout) -> tuple[int, bytes]:
        """The status and the body of the answer, through aiogram's own client. Raises aiohttp's errors."""
        if method not in self._urls:
            self._urls[method] = URL(self.bot.session.api.api_url(self.bot.token, method))
        client, data = await self.client(), to_json(body)
        async with client.post(self._urls[method], data=data, headers=_JSON, timeout=limit) as response:
            return response.status, await response.read()

    async def _call_plainly(self, method: type[methods.TelegramMethod[Any]], content: dict[str, Any]) -> Any:
        """For the calls of every move, since aiogram's models would be most of their cost."""
        session = self.bot.session
        body = {key: value for key, value in content.items() if value is not None}
        try:
            status, answer = await self.request(str(method.__api_method__), body, self._timeout)
            if status != HTTPStatus.OK:
                text = answer.decode(errors="replace")
                session.check_response(self.bot, method.model_construct(), status, text)
            return json.loads(answer)["result"]
        except (AiogramError, aiohttp.ClientError, TimeoutError, ValueError, KeyError) as error:
            raise CallFailed(error) from None

    async def _send(
        self,
        place: Place,
        screen: Screen,
        attachment: Attachment | None,
        *,
        silent: bool = False,
        audience: types.EphemeralMessageParameters | None = None,
        reply_to: types.ReplyParameters | None = None,
    ) -> _Sent:
        """Into the place's thread, or into the main chat when that is where the thread's readers now are."""
        send = partial(self._send_exactly, screen, attachment, silent, audience, reply_to)
        thread = threads.shown_in(place.thread, has_topics=place.chat not in self._without_topics)
        if refusal := self._deleted_topics.get(place.chat, {}).get(thread):
            raise refusal
        try:
            return await send(Place(place.chat, thread))
        except CallFailed as error:
            if not await self._has_moved_to_main_chat(Place(place.chat, thread), error):
                raise
        return await send(Place(place.chat))

    async def _has_moved_to_main_chat(self, place: Place, error: CallFailed) -> bool:
        if not error.thread_is_gone or place.thread == threads.MAIN:
            return False
        if place.is_private or threads.id_as(Kind.COMMENTS, place.thread):
            return True
        if threads.id_as(Kind.DIRECT, place.thread):
            return False
        # The refusal is the same for a topic that an admin has deleted, and that table must not move.
        if (await self.call(methods.GetChat(chat_id=place.chat))).is_forum:
            self._deleted_topics.setdefault(place.chat, {})[place.thread] = error
            return False
        self._without_topics.add(place.chat)
        return True

    async def _send_exactly(
        self,
        screen: Screen,
        attachment: Attachment | None,
        silent: bool,
        audience: types.EphemeralMessageParameters | None,
        reply_to: types.ReplyParameters | None,
        place: Place,
    ) -> _Sent:
        # A comment is a reply to the post. A reply to a command is among the comments if the command is.
        if reply_to is None and (post := threads.id_as(Kind.COMMENTS, place.thread)):
            reply_to = types.ReplyParameters(message_id=post, allow_sending_without_reply=audience is None)
        common: dict[str, Any] = {
            "chat_id": place.chat,
            "message_thread_id": threads.id_as(Kind.TOPIC, place.thread),
            "direct_messages_topic_id": threads.id_as(Kind.DIRECT, place.thread),
            "parse_mode": "HTML",
            "reply_markup": _markup(screen),
            "reply_parameters": reply_to,
            "disable_notification": silent or None,
        }
        # The audience is named outright each time: a misspelt key is accepted, and sends publicly.
        if attachment is None:
            content = common | {"text": screen.text, "link_preview_options": _NO_PREVIEW}
            content |= {
                "ephemeral_message_parameters": _plain(audience),
                "reply_parameters": _plain(reply_to),
            }
            result = await self._call_plainly(methods.SendMessage, content)
            return _Sent(result["message_id"], result.get("ephemeral_message_id"))
        file = types.BufferedInputFile(attachment.data, attachment.file_name or "picture.png")
        if attachment.file_name is None:
            photo = methods.SendPhoto(
                photo=file, caption=screen.text, ephemeral_message_parameters=audience, **common
            )
            message = await self.call(photo)
        else:
            document = methods.SendDocument(
                document=file, caption=screen.text, ephemeral_message_parameters=audience, **common
            )
            message = await self.call(document, UPLOAD_SECONDS)
        return _Sent(message.message_id, message.ephemeral_message_id)


def _require_fit_audience(place: Place, screen: Screen) -> None:
    if screen.private and not place.is_private:
        raise ValueError("a private screen cannot be shown to a group")


def _plain(model: types.TelegramObject | None) -> dict[str, Any] | None:
    return None if model is None else model.model_dump(exclude_unset=True, exclude_none=True)


def _markup(screen: Screen) -> dict[str, Any] | None:
    keyboard = [[_button(button) for button in row] for row in screen.keyboard]
    return {"inline_keyboard": keyboard} if keyboard else None


def _button(button: Button) -> dict[str, Any]:
    fields: dict[str, Any] = {key: value for key, value in zip(_BUTTON_FIELDS, button, strict=True) if value}
    if button.web_app:
        fields["web_app"] = {"url": button.web_app}
    return fields


async def _insisting(call: Callable[[], Awaitable[Returned]]) -> Returned:
    for pause in _RETRY_SECONDS:
        try:
            return await call()
        except CallFailed as error:
            if error.failure not in (Failure.TRANSIENT, Failure.FLOOD):
                raise
            await asyncio.sleep(min(error.retry_after, 3) or pause)
    return await call()
