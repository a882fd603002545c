"""A socket from its opening to its close: who it is, which table it may see, and what it then sends."""

import asyncio
from datetime import timedelta

from aiohttp import WSCloseCode, web

from bot.match.caller import own_seat
from bot.match.table import Table
from bot.services import scenes
from bot.services.work import Work, Workshop
from bot.storage import people
from bot.storage.database import is_outage
from bot.telegram.gate import Gate
from bot.telegram.origin import Origin
from bot.views.app import Farewell, TurnedAway
from bot.views.links import TableLink
from bot.views.people import Account, language_for
from bot.web import frames, launch
from bot.web.line import FRAMES_AT_ONCE, Line
from bot.web.requests import Requests
from bot.web.rooms import Rooms
from bot.web.tasks import Tasks
from bot.web.visitor import Visitor

SIGN_IN_SECONDS = 5.0
SOCKETS_EACH = 5
MOST_UNSIGNED = 500
_TAKEN_FOR_DEAD = timedelta(seconds=9)
"""A phone can lose a socket without closing it, which must not keep its next one out."""


class Sockets:
    def __init__(
        self,
        workshop: Workshop,
        rooms: Rooms,
        tasks: Tasks,
        gate: Gate,
        requests: Requests,
        token: str,
        build: str,
    ) -> None:
        self._workshop, self._rooms, self._tasks = workshop, rooms, tasks
        self._gate, self._requests, self._token, self._build = gate, requests, token, build
        self._unsigned: dict[Line, None] = {}
        self._by_person: dict[int, list[Line]] = {}
        self._is_closing = False

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        line, language = await Line(request, self._workshop.clock).open(), language_for(None)
        try:
            if hello := await self._first_frame(line):
                language = launch.claimed_language(hello.launch)
                signed = launch.check(hello.launch, self._token, self._workshop.clock.now())
                await self._serve_person(line, signed.account, hello.table or signed.start_param)
        except TurnedAway as turned:
            await line.turn_away(turned.farewell, language)
        except Exception as error:
            if not is_outage(error):
                raise
            await line.turn_away(Farewell.UNAVAILABLE, language)
        return line.socket

    async def close_all(self) -> None:
        """Seats stay held, since their pages will be back on another copy, or on this one after a restart."""
        self._is_closing = True
        lines = [*self._unsigned, *(line for lines in self._by_person.values() for line in lines)]
        await asyncio.gather(*(line.close(WSCloseCode.SERVICE_RESTART) for line in lines))

    async def _first_frame(self, line: Line) -> frames.Hello | None:
        if len(self._unsigned) >= MOST_UNSIGNED:
            # The oldest goes, so that idle sockets cannot keep a real one from signing in.
            oldest = next(iter(self._unsigned))
            del self._unsigned[oldest]
            oldest.drop()
        self._unsigned[line] = None
        try:
            async with asyncio.timeout(SIGN_IN_SECONDS):
                frame = await line.receive()
        except TimeoutError:
            line.drop()
            return None
        finally:
            self._unsigned.pop(line, None)
        if frame is not None and not isinstance(frame, frames.Hello):
            raise TurnedAway(Farewell.LAUNCH)
        return frame

    async def _serve_person(self, line: Line, account: Account, key: str | None) -> None:
        own = self._by_person.setdefault(account.telegram_id, [])
        if len(own) >= SOCKETS_EACH:
            stalest = max(own, key=lambda other: other.silence)
            if stalest.silence < _TAKEN_FOR_DEAD:
                raise TurnedAway(Farewell.TOO_MANY)
            own.remove(stalest)
            stalest.drop()
        own.append(line)
        self._workshop.metrics.sockets.inc()
        try:
            await self._visit(line, account, key)
        finally:
            self._workshop.metrics.sockets.dec()
            if line in own:
                own.remove(line)
                if not own:
                    del self._by_person[account.telegram_id]

    async def _visit(self, line: Line, account: Account, key: str | None) -> None:
        visitor = await self._admit(line, account, key)
        try:
            await self._rooms.enter(visitor, visitor.room)
            while frame := await line.receive():
                await self._take(visitor, frame)
        finally:
            self._rooms.leave(visitor)
            visitor.hold.hear(active=False)
            if not self._is_closing:
                self._tasks.start(visitor.hold.keep())

    async def _admit(self, line: Line, account: Account, key: str | None) -> Visitor:
        link = TableLink.parse(key) if key else None
        if key and link is None:
            raise TurnedAway(Farewell.UNKNOWN_TABLE)
        async with self._workshop.autocommit() as work:
            player = await people.find_player(work, account.telegram_id)
            table = await scenes.find(work, link, player)
            await self._require_admission(work, table, account)
            scene = await scenes.load(work, table.id, table)
        wants_replay = link is not None and link.replay
        await line.send({"type": "welcome", "build": self._build, "replay": wants_replay})
        return Visitor(line, self._workshop, self._rooms.room_for(scene), account, player, wants_replay)

    async def _require_admission(self, work: Work, table: Table, account: Account) -> None:
        """As in the chats: the group has to be listed, and whoever has no seat in one has to be a member."""
        chats = [] if table.private else [table.chat_telegram_ids[0] or 0]
        chats += [] if own_seat(table, account) and not table.private else [account.telegram_id]
        for chat in chats:
            if not await self._gate.admits(work, Origin(chat, work.now, account)):
                raise TurnedAway(Farewell.PRIVATE_BOT)

    async def _take(self, visitor: Visitor, frame: frames.Frame) -> None:
        """Never waits for the database, so that frames are counted as they come."""
        if isinstance(frame, frames.Hello):
            raise TurnedAway(Farewell.BAD_FRAME)
        if isinstance(frame, frames.Ping):
            visitor.hear(frame)
            self._rooms.attend(visitor)
            await visitor.line.send({"type": "pong"})
            return
        if len(visitor.requests) >= FRAMES_AT_ONCE:
            raise TurnedAway(Farewell.FLOOD)
        self._tasks.start(self._requests.answer(visitor, frame), visitor.requests)
