"""The Mini App under test: a world that serves it, a client of its socket, and a check for leaks."""

import asyncio
import contextlib
import itertools
import json
import random
from datetime import datetime, timedelta
from urllib.parse import quote, urlencode

import aiohttp

from bot.match import keys
from bot.rules import Deal, replay
from bot.sandbox import Limits
from bot.sandbox.launch import sign_launch
from bot.storage import table_reading
from tests.support.leaks import cards_named, cards_shown, known_to
from tests.support.processes import free_port
from tests.support.world import QUICK, open_world

PING_SECONDS = 2.5


def app_settings():
    port = free_port()
    return {"app_url": f"http://127.0.0.1:{port}/app", "port": port}


def open_app_world(database_url, *, paced=False, **settings):
    """With no limits and no pauses, unless it is `paced`. It keeps its port across `stop` and `start`."""
    lifted = {} if paced else {"limits": Limits.off(), **QUICK}
    return open_world(database_url, **lifted | app_settings() | settings)


async def key_of(world, match_id):
    async with world.app.workshop.begin() as work:
        return keys.key_of(await table_reading.load(work, match_id, work.now))


def launch_data(token, person, key=None, at=None):
    return sign_launch(token, person.user, at or datetime.now().astimezone(), key)


def page_url(world, person, key=None, *, theme=None, version="9.0", platform="android"):
    """As Telegram's client opens it."""
    fields = {"tgWebAppData": world.sandbox.launch_data(person, key), "tgWebAppVersion": version}
    fields |= {"tgWebAppPlatform": platform, "tgWebAppThemeParams": json.dumps(theme or {})}
    return f"{world.settings.app_url}#{urlencode(fields, quote_via=quote)}"


class Client:
    """Speaks to the socket as the page does, but pings only when told to."""

    def __init__(self, socket, name=""):
        self.socket, self.frames, self.view, self.bye = socket, [], None, None
        self.random, self.on_view = random.Random(name), None
        self._ids, self._awaited, self._pongs = itertools.count(1), {}, []
        self._greeted = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, session, app_url, launch, table=None, name=""):
        """Returns once the first view has come, or the socket has closed."""
        client = cls(await session.ws_connect(f"{app_url}/socket"), name)
        await client.socket.send_json({"type": "hello", "launch": launch, "table": table})
        await client._greeted.wait()
        return client

    @property
    def views(self):
        return [frame for frame in self.frames if frame["type"] == "view"]

    @property
    def moves(self):
        return [move["move"] for move in self.view["hand"]["moves"]] if self.view["hand"] else []

    @property
    def acts(self):
        """Those that the prompts and the final sheet offer."""
        places = [*self.view["prompts"], *filter(None, [self.view["final"]])]
        return [action["act"] for place in places for action in place["actions"]]

    async def ping(self, *, active=True, seen=None):
        """Every frame that was sent before the pong has arrived by its return."""
        self._pongs.append(pong := asyncio.get_running_loop().create_future())
        seen = self.view["n"] if seen is None else seen
        await self.socket.send_json({"type": "ping", "seen": seen, "active": active})
        await pong

    async def request(self, type, **fields):
        number = next(self._ids)
        self._awaited[number] = done = asyncio.get_running_loop().create_future()
        await self.socket.send_json({"type": type, "id": number, **fields})
        return await done

    def naming(self, move):
        hand = self.view["hand"]
        step = next(
            (open_move["step"] for open_move in hand["moves"] if open_move["move"] == move), hand["step"]
        )
        return {"deal": self.view["deal"]["number"], "step": step}

    async def move(self, move=None):
        """With no move, any that is open, passing more often than not."""
        if move is None:
            passes = "pass" in self.moves and self.random.random() < 0.7
            move = "pass" if passes else self.random.choice(self.moves)
        return await self.request("move", move=move, **self.naming(move))

    async def choose(self, card):
        return await self.request("choose", card=card, **self.naming(None))

    async def act(self, act):
        return await self.request("act", act=act)

    async def closed(self):
        await asyncio.wait_for(asyncio.shield(self._reading), 10)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._reading

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self._take(json.loads(message.data))
        self._greeted.set()
        for future in (*self._pongs, *self._awaited.values()):
            if not future.done():
                future.set_exception(ConnectionError(f"the socket has closed: {self.bye}"))

    def _take(self, frame):
        if frame["type"] == "pong":
            if self._pongs and not (pong := self._pongs.pop(0)).cancelled():
                pong.set_result(None)
            return
        self.frames.append(frame)
        if frame["type"] == "view":
            self.view = frame
            self._greeted.set()
            if self.on_view:
                self.on_view(self)
        elif frame["type"] == "done":
            self._awaited.pop(frame["id"]).set_result(frame)
        elif frame["type"] == "bye":
            self.bye = frame


class Apps:
    """The apps that people have open in a world."""

    def __init__(self, world, session):
        self.world, self.session, self.active = world, session, []

    async def connect(self, launch, table=None, world=None):
        return await Client.connect(self.session, (world or self.world).settings.app_url, launch, table)

    async def open(self, person, key=None, world=None):
        """It keeps its heartbeat up through `settle` and `advance`, until it is taken out of `active`."""
        client = await self.connect(self.world.sandbox.launch_data(person, key), world=world)
        client.random.seed(person.name)
        if client.view is not None:
            self.active.append(client)
            await self.settle()
        return client

    async def close(self, client):
        self.active.remove(client)
        await client.close()
        await self.settle()

    async def settle(self):
        """Returns once every app has its latest view, and has said so."""
        while True:
            await self.world.settle()
            seen = [client.view["n"] for client in self.active]
            await asyncio.gather(*(client.ping() for client in self.active))
            if self.world._is_at_rest() and seen == [client.view["n"] for client in self.active]:
                return

    async def advance(self, seconds):
        while seconds > 0:
            await self.world.advance(min(seconds, PING_SECONDS))
            await self.settle()
            seconds -= PING_SECONDS

    async def play_until(self, condition, scripts=()):
        """The apps play, and so do those on keyboards, until the condition has a true value."""
        for _ in range(3000):
            await self.settle()
            if value := condition():
                return value
            if client := next((client for client in self.active if client.moves), None):
                await self.world.advance(0.5)
                assert "refusal" not in await client.move()
            elif tap := next(filter(None, (script.act() for script in scripts)), None):
                await self.world.answer_to(tap)
            else:
                await self.world.advance(0.5)
        raise AssertionError("the match goes on and on")


@contextlib.asynccontextmanager
async def open_apps(world):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield Apps(world, session)


def cards_in(frame):
    text = json.dumps(frame, ensure_ascii=False)
    return cards_shown(text) | cards_named(text)


def leaks_in(frames, record, seat):
    """The frames of one match, as parsed JSON, that name a card which the seat could not know by then.

    With no seat they are a watcher's. A frame is placed in its deal by the cards that it shows as played, or
    by the record's times if that is earlier. A player may look at everything once the match has ended.
    """
    ended, started = replay(record).deals, datetime.fromisoformat(record.extras["started_at"])
    leaks, known, is_over = [], set(), False
    for frame in frames:
        if frame["type"] == "view":
            known, is_over = set(), frame["stage"] == "ended"
            if deal := frame["deal"]:
                moment = datetime.fromtimestamp(frame["now"] / 1000, started.tzinfo)
                times = record.deals[deal["number"] - 1].extras["times"]
                made = sum(started + timedelta(seconds=at - 0.003) <= moment for at in times)
                known = known_to(_position(ended[deal["number"] - 1], made, deal), seat)
        is_looking_back = is_over and seat is not None and frame.keys() & {"replay", "review"}
        if (hidden := cards_in(frame) - known) and not is_looking_back:
            leaks.append((sorted(hidden), frame))
    return leaks


def _position(ended, made, shown):
    played = sum(shown["taken"]) * len(shown["taken"]) + len(shown["trick"])
    deal = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
    for move in ended.moves[:made]:
        is_ahead = (
            (move.suit is not None and shown["trump"] is None)
            or (move.card is not None and sum(m.card is not None for m in deal.moves) == played)
            or (shown["phase"] == "declaring" and deal.apply(move).phase == "play" and not shown["runs"])
        )
        if is_ahead:
            break
        deal = deal.apply(move)
    return deal
