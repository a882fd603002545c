"""The network between a phone and the bot, which a test can cut."""

import asyncio
import contextlib


class Relay:
    def __init__(self, port):
        self._port, self._writers, self._is_cut = port, [], False

    @contextlib.contextmanager
    def cut(self):
        """Nothing gets through meanwhile, and no connection outlives it."""
        self._is_cut = True
        self._abort()
        yield
        self._is_cut = False

    async def _join(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            if not self._is_cut:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers += [writer, far_writer]
                await asyncio.gather(_pour(reader, far_writer), _pour(far_reader, writer))

    def _abort(self):
        while self._writers:
            self._writers.pop().transport.abort()


async def _pour(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


@contextlib.asynccontextmanager
async def open_relay(port):
    """Yields a relay to that loopback port, and the port that it listens on."""
    relay = Relay(port)
    async with await asyncio.start_server(relay._join, "127.0.0.1", 0) as server:
        try:
            yield relay, server.sockets[0].getsockname()[1]
        finally:
            relay._abort()
