import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.sandbox.webhook import is_loopback
from tests.sandbox.support import keyboard, refused, texts


@pytest.fixture
async def hook():
    """A webhook that records what it gets, and answers when its gate is open."""
    state = SimpleNamespace(got=[], statuses=[], reply={}, gate=asyncio.Event())
    state.gate.set()

    async def receive(request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        state.got.append(SimpleNamespace(update=await request.json(), secret=secret, path=request.path))
        await state.gate.wait()
        return web.json_response(state.reply, status=state.statuses.pop(0) if state.statuses else 200)

    app = web.Application()
    app.router.add_post("/{name}", receive)
    async with Server(app) as server:
        state.url = str(server.make_url("/hook"))
        yield state
        state.gate.set()


async def test_a_webhook_gets_waiting_updates_with_its_secret_until_it_accepts(sandbox, bot, north, hook):
    north.start()
    hook.statuses = [500, 403]
    await bot.set_webhook(hook.url, secret_token="secret")
    await sandbox.until(lambda: sandbox.pending_updates == 0)
    assert [(got.update["update_id"], got.secret) for got in hook.got] == [(1, "secret")] * 3
    info = await bot.get_webhook_info()
    assert (info.url, info.last_error_message) == (hook.url, "Wrong response from the webhook: 403 Forbidden")


async def test_peoples_taps_arrive_at_once_and_one_persons_in_order(sandbox, bot, group, north, east, hook):
    await bot.send_message(group.id, "Lobby", reply_markup=keyboard("Join"))
    await bot.set_webhook(hook.url)
    hook.gate.clear()
    first, second, other = (person.press("Join", group) for person in (north, north, east))
    await sandbox.until(lambda: len(hook.got) == 2)
    assert {got.update["callback_query"]["id"] for got in hook.got} == {first.id, other.id}
    hook.gate.set()
    await sandbox.until(lambda: sandbox.pending_updates == 0)
    assert hook.got[-1].update == second.update


async def test_going_back_to_polling_loses_nothing(sandbox, bot, north, hook):
    hook.gate.clear()
    await bot.set_webhook(hook.url)
    north.start()
    await sandbox.until(lambda: hook.got)
    with refused("can't use getUpdates method while webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert len(await bot.get_updates()) == 1
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == []


async def test_targets_take_deliveries_in_turn_and_a_method_in_the_reply_runs(sandbox, bot, north, hook):
    sandbox.webhook.targets = [f"{hook.url}-a", f"{hook.url}-b"]
    hook.reply = {"method": "sendMessage", "chat_id": north.id, "text": "Hello"}
    await bot.set_webhook(hook.url)
    north.start()
    north.start()
    await sandbox.until(lambda: sandbox.pending_updates == 0)
    assert [got.path for got in hook.got] == ["/hook-a", "/hook-b"]
    assert texts(north.sees()).count("Hello") == 2


async def test_a_bad_address_or_secret_is_refused(bot, hook):
    with refused("An HTTPS URL must be provided"):
        await bot.set_webhook("hook")
    with refused("secret token contains unallowed characters"):
        await bot.set_webhook(hook.url, secret_token="two words")


def test_only_loopback_addresses_count_as_local():
    assert all(map(is_loopback, ["http://127.0.0.1:1/", "http://localhost/", "http://[::1]/"]))
    assert not any(map(is_loopback, ["https://bot.invalid/", "http://127.0.0.1.invalid/", "http://[", ""]))
