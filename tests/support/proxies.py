"""Small real proxies on loopback. Only they know the name `telegram.test`, and they go nowhere else."""

import asyncio
import base64
import contextlib
from urllib.parse import urlsplit

NAME = "telegram.test"
USER = "north"
PASSWORD = "hunter2/p@ss:w#rd?%"


def by_name(url):
    """The address of a server on loopback, as only a proxy can reach it."""
    return url.replace(urlsplit(url).hostname, NAME)


class LoopbackProxy:
    """`kind` is http or socks5. Its `fault` may be silent, hangs_up, babbles or forbids."""

    def __init__(self, kind, password=PASSWORD):
        self.kind, self.password, self.fault = kind, password, None
        self.carried = bytearray()
        self.tunnels = 0
        self._visits = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=512)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        self._server.close()
        for visit in self._visits:
            visit.cancel()
        await asyncio.gather(*self._visits, return_exceptions=True)

    def url(self, password=PASSWORD):
        login = f"{USER}:{password}@" if password else ""
        return f"{self.kind}://{login}127.0.0.1:{self.port}"

    def _accept(self, reader, writer):
        self._visits.add(asyncio.create_task(self._visit(reader, writer)))

    async def _visit(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError):
            if self.fault == "silent":
                await reader.read()
            elif self.fault == "babbles":
                await reader.read(1)
                writer.write(f"HTTP/1.1 {self.password} is what you sent\r\n\r\n".encode())
            elif self.fault != "hangs_up":
                greet = self._greet_http if self.kind == "http" else self._greet_socks
                if port := await greet(reader, writer):
                    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                    self.tunnels += 1
                    await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                self.carried += data
                writer.write(data)

    def _allows(self, host):
        return host == NAME and self.fault != "forbids"

    async def _greet_http(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        host, _, port = head.removeprefix("CONNECT ").split()[0].rpartition(":")
        login = base64.b64encode(f"{USER}:{self.password}".encode()).decode()
        status = 200 if self._allows(host) else 403
        if self.password and f"Proxy-Authorization: Basic {login}\r\n" not in head:
            status = 407
        writer.write(f"HTTP/1.1 {status} So it is\r\n\r\n".encode())
        return status == 200 and int(port)

    async def _greet_socks(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await reader.readexactly(1)
        method = 2 if self.password else 0
        if method not in await counted():
            return writer.write(b"\x05\xff")
        writer.write(bytes([5, method]))
        if self.password:
            await reader.readexactly(1)
            if (await counted(), await counted()) != (USER.encode(), self.password.encode()):
                return writer.write(b"\x01\x01")
            writer.write(b"\x01\x00")
        is_a_name = await reader.readexactly(4) == b"\x05\x01\x00\x03"
        if not (is_a_name and self._allows((await counted()).decode())):
            return writer.write(b"\x05\x02\x00\x01" + bytes(6))
        port = int.from_bytes(await reader.readexactly(2))
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return port
