"""A table with a short clock, a proxy that can fail, and time that passes while updates are held up."""

import asyncio
import contextlib
import json
from datetime import timedelta

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.rules import Action, Move
from tests.table.support import button_for, north_bids_first, start_game
from tests.telegram.test_serving import fetch

TURN = 30
NORTH_PASSES = Move(0, Action.PASS)


class Proxy:
    """`answer` gives the status for an update, or None to pass it on. It may take its time."""

    def __init__(self, port):
        self.port, self.url = port, None
        self.mend()

    def mend(self):
        self.answer = lambda update: asyncio.sleep(0)

    def fail(self):
        self.answer = lambda update: asyncio.sleep(0, 502)

    async def receive(self, request):
        update = await request.json()
        if status := await self.answer(update):
            return web.Response(status=status)
        headers = {name: value for name, value in request.headers.items() if name.startswith("X-")}
        url = f"http://127.0.0.1:{self.port}/hook"
        async with aiohttp.request("POST", url, json=update, headers=headers) as response:
            return web.Response(status=response.status)


@contextlib.asynccontextmanager
async def open_proxy(port):
    proxy, site = Proxy(port), web.Application()
    site.router.add_post("/hook", proxy.receive)
    async with Server(site) as server:
        proxy.url = str(server.make_url("/hook"))
        yield proxy


async def north_on_turn(world):
    """Both have been heard from since the start, so North's clock is running."""
    game = await start_game(world, world.people(2), cards=north_bids_first, turn_seconds=TURN)
    for person in game.people:
        await game.press(person, "My cards")
    return game


def tap_pass(game):
    panel = game.panel(game.people[0])
    return game.people[0].tap(panel, button_for(panel, NORTH_PASSES))


async def authors(game):
    return [made.author for made in await game.moves()]


async def pass_time(world, seconds, is_busy=None):
    """Unlike `World.advance`, it does not wait for updates to arrive."""
    clock, is_busy = world.clock, is_busy or (lambda: world.app.busy)
    end = clock.now() + timedelta(seconds=seconds)
    while clock.now() < end:
        clock.move_to(min(clock.next_wake, end))
        await world.eventually(lambda: clock.is_still and not is_busy())


async def health(world):
    """None if all is well, or else the reason."""
    status, body = await fetch(world, "/healthz")
    return None if status == 200 else json.loads(body).get("reason", body)


async def pulse_beats(world):
    return (await world.sql("SELECT up_until >= :now FROM pulse", now=world.clock.now()))[0][0]
