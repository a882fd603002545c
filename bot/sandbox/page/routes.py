"""What the chat page asks of the sandbox. Every answer holds only what the named person may see."""

import asyncio
import contextlib
import mimetypes
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlsplit

from aiohttp import web

from bot.sandbox.api.content import MAX_TEXT
from bot.sandbox.groups import Group
from bot.sandbox.messages import Change, Message
from bot.sandbox.page.cast import NAMES, SEATS, TITLES, Cast
from bot.sandbox.people import Person
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Json, present
from bot.sandbox.world import TRIGGER_LIFE

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class _Visit(NamedTuple):
    person: Person
    group: Group | None
    language: str


class ChatPage:
    def __init__(self, sandbox: Sandbox, cast: Cast) -> None:
        self._sandbox = sandbox
        self._cast = cast
        self._assets = {file.name: file for file in (files("bot.sandbox") / "static").iterdir()}

    def install(self) -> None:
        self._sandbox.app.add_routes(
            [
                web.get("/", self._asset),
                web.get("/static/{name}", self._asset),
                web.get("/demo/events", self._events),
                web.get("/demo/profile", self._profile),
                web.get(r"/demo/file/{key:\d{1,12}}", self._file),
                web.post("/demo/send", self._send),
                web.post("/demo/promote", self._promote),
                web.post("/demo/launch", self._launch),
                web.post(r"/demo/tap/{key:\d{1,12}}", self._tap),
            ]
        )

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        kind = _TYPES.get(name.rpartition(".")[2])
        if name not in self._assets or kind is None:
            raise web.HTTPNotFound
        return web.Response(body=self._assets[name].read_bytes(), content_type=kind, charset="utf-8")

    async def _events(self, request: web.Request) -> web.WebSocketResponse:
        """Both chats as they stand, then every change to them."""
        person, _, language = self._visit(request)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        outbox: asyncio.Queue[Json] = asyncio.Queue()

        def tell(change: Change) -> None:
            if person.can_see(change.message):
                outbox.put_nowait({"kind": change.kind, "message": _shown(change.message, person)})

        def tell_pins() -> None:
            outbox.put_nowait({"kind": "pins", "pins": self._pins(person)})

        async def forward() -> None:
            with contextlib.suppress(ConnectionError):
                while True:
                    await socket.send_json(await outbox.get())

        outbox.put_nowait(self._snapshot(person, language))
        unsubscribe = self._sandbox.on_change(tell)
        self._sandbox.world.pin_listeners.append(tell_pins)
        forwarding = asyncio.create_task(forward())
        try:
            await socket.receive()
        finally:
            unsubscribe()
            self._sandbox.world.pin_listeners.remove(tell_pins)
            forwarding.cancel()
        return socket

    async def _profile(self, request: web.Request) -> web.Response:
        person, group, language = self._visit(request)
        description = self._sandbox.world.profile.description(language)
        return web.json_response({"commands": person.menu(group), "description": description})

    async def _file(self, request: web.Request) -> web.Response:
        _, message = self._visible_message(request)
        file = message.file
        if file is None:
            raise web.HTTPNotFound(text="This message has no file.")
        kind = mimetypes.guess_type(file.name)[0]
        if file.size:
            safe = kind in ("image/jpeg", "image/webp", "image/gif")
            return web.Response(body=file.data, content_type=kind if safe else "image/png")
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.data, headers={"Content-Disposition": disposition})

    async def _send(self, request: web.Request) -> web.Response:
        text = await _read_string(request, "text", MAX_TEXT)
        person, group, _ = self._visit(request)
        person.send(text, group)
        return web.json_response({})

    async def _promote(self, request: web.Request) -> web.Response:
        """Follows a `startgroup&admin=` link, in which a plus or a space parts the rights."""
        rights = (await _read_string(request, "rights", 512)).replace("+", " ").split()
        self._visit(request)
        self._cast.group.promote_bot(can_pin="pin_messages" in rights, can_delete="delete_messages" in rights)
        return web.json_response({})

    async def _launch(self, request: web.Request) -> web.Response:
        """Follows a `startapp` link or a `web_app` button. Nothing is signed for any other site."""
        link = await _read_string(request, "link", 512)
        person, app_url, start_param = self._visit(request).person, self._cast.app_url, None
        if app_url and link.startswith(f"https://t.me/{self._sandbox.username}?"):
            start_param = parse_qs(urlsplit(link).query).get("startapp", [""])[0] or None
            link = app_url
        if link.partition("?")[0] != app_url:
            raise web.HTTPNotFound(text="This link does not open the bot's Mini App.")
        return web.json_response({"url": link, "launch": self._sandbox.launch_data(person, start_param)})

    async def _tap(self, request: web.Request) -> web.Response:
        data = await _read_string(request, "data", 64)
        person, message = self._visible_message(request)
        # The button may be gone by now, and Telegram would still pass the tap on.
        tap = person.forge_tap(message, data)
        try:
            answer = await tap.answered(TRIGGER_LIFE.total_seconds())
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None
        return web.json_response(present(text=answer.text, alert=answer.alert, url=answer.url))

    def _visit(self, request: web.Request) -> _Visit:
        seat, language, chat = (request.query.get(name, "") for name in ("as", "lang", "chat"))
        for name, value, choices in (("as", seat, SEATS), ("lang", language, NAMES)):
            if value not in choices:
                raise web.HTTPBadRequest(text=f"'{name}' must be one of {', '.join(choices)}.")
        if chat not in ("group", "private"):
            raise web.HTTPBadRequest(text="'chat' must be group or private.")
        return _Visit(
            self._cast.enter(seat, language), self._cast.group if chat == "group" else None, language
        )

    def _visible_message(self, request: web.Request) -> tuple[Person, Message]:
        person, group, _ = self._visit(request)
        chat = group.chat if group else person.private_chat
        message = chat.messages.get(int(request.match_info["key"]))
        if message is None or not person.can_see(message):
            raise web.HTTPNotFound(text="There is no such message.")
        return person, message

    def _pins(self, person: Person) -> list[int]:
        return [message.key for message in self._cast.group.pinned + person.private_chat.pinned_messages()]

    def _snapshot(self, person: Person, language: str) -> Json:
        return {
            "kind": "snapshot",
            "bot": self._sandbox.world.bot,
            "title": TITLES[language],
            "names": dict(zip(SEATS, NAMES[language], strict=True)),
            "pins": self._pins(person),
            "messages": [
                _shown(message, person) for message in person.sees(self._cast.group) + person.sees()
            ],
        }


def _shown(message: Message, reader: Person) -> Json:
    file = message.file
    return present(
        key=message.key,
        chat="private" if message.chat_id > 0 else "group",
        sender=message.sender["first_name"],
        fromBot=message.from_bot,
        own=message.sender["id"] == reader.id,
        addedBot=bool(message.service and "new_chat_members" in message.service),
        pinnedOne=bool(message.service and "pinned_message" in message.service),
        time=message.date.timestamp(),
        ephemeral=message.ephemeral,
        text=message.text,
        entities=message.entities,
        keyboard=[[button.wire() for button in row] for row in message.keyboard],
        file={"id": file.id, "name": file.name, "bytes": len(file.data), "size": file.size} if file else None,
    )


async def _read_string(request: web.Request, name: str, limit: int) -> str:
    with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
        value = (await request.json())[name]
        # Encoding refuses half of a surrogate pair, which JSON can spell and no app can type.
        if isinstance(value, str) and value.strip().encode() and len(value) <= limit:
            return value
    raise web.HTTPBadRequest(text=f"'{name}' must be a string of 1 to {limit} characters.")
