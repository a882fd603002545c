"""One WebSocket, with limits on the size and rate of what comes in, and on what waits to go out."""

import contextlib
from datetime import timedelta
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Self

import pydantic_core
from aiohttp import WSCloseCode, WSMsgType, web

from bot.clock import Clock
from bot.screens.app.parts import Json
from bot.screens.words import words_in
from bot.views.app import Farewell, TurnedAway
from bot.web import frames

MOST_FRAME_BYTES = 8 * 1024
FRAMES_AT_ONCE, FRAMES_A_SECOND = 40, 5
MOST_UNSENT_BYTES = 256 * 1024
_CLOSE_SECONDS = 1
_PASSING = (Farewell.FLOOD, Farewell.UNAVAILABLE)


class Line:
    def __init__(self, request: web.Request, clock: Clock) -> None:
        # Compression would cost each socket more memory than all else that it needs.
        self.socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS, autoping=False, compress=False, max_msg_size=MOST_FRAME_BYTES
        )
        self._request, self._clock = request, clock
        self._allowance, self._heard_at = float(FRAMES_AT_ONCE), clock.now()

    @property
    def silence(self) -> timedelta:
        return self._clock.now() - self._heard_at

    async def open(self) -> Self:
        await self.socket.prepare(self._request)
        if transport := self._request.transport:
            # Or the system would keep megabytes for a client that does not read.
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, MOST_UNSENT_BYTES // 4)
            # `send` drops the line long before this, so it never waits, and a slow reader holds nobody up.
            transport.set_write_buffer_limits(high=4 * MOST_UNSENT_BYTES)
        return self

    async def receive(self) -> frames.Frame | None:
        """None once it is closed. Raises `TurnedAway`."""
        while True:
            message = await self.socket.receive()
            if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                return None
            self._count()
            if message.type is WSMsgType.TEXT:
                return frames.parse(message.data)
            if message.type is WSMsgType.BINARY:
                raise TurnedAway(Farewell.BAD_FRAME)
            if message.type is WSMsgType.PING and self._has_room():
                with contextlib.suppress(ConnectionError):
                    await self.socket.pong(message.data)

    def excuse(self) -> None:
        """Takes back the count of one frame. Play itself is never a flood, however fast."""
        self._allowance += 1

    async def send(self, frame: Json) -> None:
        if self._has_room():
            with contextlib.suppress(ConnectionError):
                await self.socket.send_frame(pydantic_core.to_json(frame), WSMsgType.TEXT)

    async def turn_away(self, farewell: Farewell, language: str) -> None:
        text = words_in(language).plain(f"app-bye-{farewell}")
        await self.send({"type": "bye", "text": text, "retry": farewell in _PASSING})
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: int) -> None:
        await self.socket.close(code=code, drain=False)

    def drop(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    def _count(self) -> None:
        earned = max(0.0, self.silence.total_seconds()) * FRAMES_A_SECOND
        self._allowance, self._heard_at = min(FRAMES_AT_ONCE, self._allowance + earned) - 1, self._clock.now()
        if self._allowance < 0:
            raise TurnedAway(Farewell.FLOOD)

    def _has_room(self) -> bool:
        transport = self._request.transport
        if transport is not None and transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.drop()
        return transport is not None and not transport.is_closing() and not self.socket.closed
