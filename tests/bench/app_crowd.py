"""People at many tables in the app, on the real clock, against real processes."""

import asyncio
import contextlib
import random
import time
from dataclasses import dataclass, field

import aiohttp

from bot.sandbox import Limits
from tests.support.app import PING_SECONDS, Client
from tests.support.crowd import Crowd, meanwhile, together
from tests.support.processes import LIFTED, free_port, open_host

_TAPS_IN_A_DEAL = 32


@dataclass
class Club:
    """Tables of four, spread over a deal, at copies with the default settings and Telegram's limits."""

    host: object
    tables: list
    session: aiohttp.ClientSession
    copies: list = field(default_factory=list)
    moves: int = 0

    async def start_copy(self, *, app=True):
        port = free_port()
        url = f"http://127.0.0.1:{port}/app" if app else None
        self.copies.append(await self.host.start(fresh=True, PORT=port, DEBERTZ_APP_URL=url))

    @contextlib.asynccontextmanager
    async def in_the_app(self):
        """Yields a table of apps for each table. With two copies, neighbours are on different ones."""
        tables = [AppTable(self, number) for number in range(len(self.tables))]
        for table, source in zip(tables, self.tables, strict=True):
            await table.open(source.people)
        async with meanwhile(table.beat(client) for table in tables for client in table.clients):
            yield tables
        await together(client.close() for table in tables for client in table.clients)

    async def stored_moves(self):
        return (await self.host.sql("SELECT count(*) FROM moves WHERE author = 'person'"))[0][0]


@contextlib.asynccontextmanager
async def open_club(postgres, report, count, *, spread=True):
    async with (
        open_host(postgres.create_database(), log_calls=False) as host,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        opener = await host.start()
        tables = await Crowd(host.sandbox).open(count, target=1001)
        if spread:
            await together(table.play_moves(n % _TAPS_IN_A_DEAL) for n, table in enumerate(tables))
        await asyncio.sleep(1)
        await opener.terminate()
        host.settings = {name: value for name, value in host.settings.items() if name not in LIFTED}
        host.sandbox.limits = Limits()
        yield Club(host, tables, session)
        report.faults += host.errors()


class AppTable:
    def __init__(self, club, number):
        self.club, self.random, self.clients = club, random.Random(number), []
        self.latencies = []
        """From a bid or a card to each other seat's view: the seconds, and whether it is on another copy."""
        self.last_move = None
        """It is seen through to its answer, even when play is cancelled."""
        self._changed, self._awaited = asyncio.Event(), {}

    async def open(self, people):
        club = self.club
        for seat, person in enumerate(people):
            url = f"http://127.0.0.1:{club.copies[seat % len(club.copies)].port}/app"
            client = await Client.connect(club.session, url, club.host.sandbox.launch_data(person), name=seat)
            client.on_view = self._on_view
            self.clients.append(client)
            await client.ping()

    async def beat(self, client):
        await asyncio.sleep(self.random.uniform(0, PING_SECONDS))
        while True:
            await client.ping()
            client.frames.clear()
            await asyncio.sleep(PING_SECONDS)

    async def play(self, think):
        while True:
            self._changed.clear()
            if (client := next((client for client in self.clients if client.moves), None)) is None:
                await self._changed.wait()
                continue
            await client.ping()
            await asyncio.sleep(think * self.random.uniform(0.25, 1.75))
            if client.moves:
                self.last_move = asyncio.create_task(self._move(client))
                await asyncio.shield(self.last_move)

    async def _move(self, client):
        if client.view["deal"]["turn"] is not None:
            seat, copies = self.clients.index(client), len(self.club.copies)
            self._awaited = {
                other: (time.perf_counter(), client.view["deal"], (number - seat) % copies != 0)
                for number, other in enumerate(self.clients)
                if other is not client
            }
        done = await client.move()
        assert done.keys() == {"type", "id"}, done
        self.club.moves += 1

    def _on_view(self, client):
        self._changed.set()
        if client in self._awaited and client.view["deal"] != self._awaited[client][1]:
            sent_at, _, is_across = self._awaited.pop(client)
            self.latencies.append((time.perf_counter() - sent_at, is_across))


class FloorTable:
    """Its four sockets take turns at the same pace."""

    def __init__(self, number):
        self.number, self.random, self.sockets, self.latencies = number, random.Random(number), [], []

    async def open(self, session, port):
        self.sockets = [await session.ws_connect(f"http://127.0.0.1:{port}/{self.number}") for _ in range(4)]
        return self

    async def play(self, think):
        while True:
            await asyncio.sleep(think * self.random.uniform(0.25, 1.75))
            self.sockets.append(mover := self.sockets.pop(0))
            sent_at = time.perf_counter()
            await mover.send_json({"move": "TH"})
            for other in self.sockets[:3]:
                await other.receive_json()
                self.latencies.append(time.perf_counter() - sent_at)
