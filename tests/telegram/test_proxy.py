import asyncio
import ssl
import traceback

import pytest
from aiogram import methods
from aiogram.exceptions import TelegramNetworkError
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from pydantic import SecretStr

from bot.app import open_app
from bot.config import Settings
from bot.doctor import run_doctor
from bot.errors import SetupError
from bot.sandbox import Sandbox
from bot.screens.screen import Screen
from bot.telegram.client import new_bot, why_unreachable
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.wire import Attachment, Place, Wire
from tests.support import caches
from tests.support.proxies import NAME, LoopbackProxy, by_name

TOKEN = "1000:token"


@pytest.fixture(params=["http", "socks5"])
async def proxy(request):
    async with LoopbackProxy(request.param) as running:
        yield running


def through(address, url=f"https://{NAME}", **more):
    return Settings(**{"bot_token": TOKEN, "telegram_api_url": url, "telegram_proxy": address} | more)


async def test_polling_sends_and_uploads_go_through_the_proxy(world, proxy):
    await world.stop()
    await world.start(telegram_api_url=by_name(world.sandbox.url), telegram_proxy=SecretStr(proxy.url()))
    (north,) = world.people(1)

    await world.send(north, "/help")
    await world.app.wire.post(Place(north.id), Screen("Here"), attachment=Attachment(b"a,b", "matches.csv"))

    *answers, upload = [message for message in north.sees() if message.text != "/help"]
    assert answers
    assert upload.document.data == b"a,b"
    for method in (b"/getMe", b"/getUpdates", b"/sendMessage", b"/sendDocument"):
        assert method in proxy.carried
    await world.stop()


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("dead", "cannot be reached"),
        ("wrong password", "refused the user and password"),
        ("no password", "asks for a user and password"),
        ("silent", f"opened no connection to {NAME} in time"),
        ("hangs_up", "broke off"),
        ("babbles", "broke off"),
        ("forbids", f"would not connect to {NAME}"),
    ],
)
async def test_a_failing_proxy_is_named_and_the_call_is_known_not_to_have_left(proxy, fault, finding):
    proxy.fault = fault
    if fault == "dead":
        await proxy.stop()
    address = {"wrong password": proxy.url("hunter2"), "no password": proxy.url(None)}.get(fault, proxy.url())
    bot = new_bot(through(address), answer_seconds=0.1 if fault == "silent" else 60)
    wire = Wire(bot)

    async with await wire.client():
        for call in (lambda: wire.call(methods.GetMe()), lambda: wire.post(Place(1), Screen("Hello"))):
            with pytest.raises(CallFailed) as failed:
                await call()
            assert (failed.value.failure, failed.value.may_have_worked) == (Failure.TRANSIENT, False)
            message = why_unreachable(failed.value)
            assert f"The proxy {proxy.url(None)} (from TELEGRAM_PROXY)" in message
            assert finding in message
            assert "hunter2" not in message
        with pytest.raises(TelegramNetworkError) as raw:
            await bot.get_me()
    assert "hunter2" not in "".join(traceback.format_exception(raw.value)) + repr(raw.value.__cause__)


async def test_a_call_that_the_proxy_loses_on_its_way_back_may_have_worked(proxy):
    async def cut_off(_request):
        await proxy.stop()
        return web.Response()

    async with RawTestServer(cut_off) as server:
        wire = Wire(new_bot(through(proxy.url(), f"http://{NAME}:{server.port}")))
        async with await wire.client():
            with pytest.raises(CallFailed) as failed:
                await wire.post(Place(1), Screen("Hello"))
    assert failed.value.may_have_worked


async def test_a_proxy_puts_no_limit_on_the_calls_in_flight():
    """aiohttp's default is 100."""
    calls = 110
    everyone = asyncio.Barrier(calls)

    async def answer_when_all_are_here(_request):
        await everyone.wait()
        return web.json_response({"ok": True, "result": True})

    async with LoopbackProxy("socks5", None) as proxy, RawTestServer(answer_when_all_are_here) as server:
        address = proxy.url(None).replace("socks5", "socks5h")
        wire = Wire(new_bot(through(address, f"http://{NAME}:{server.port}")))
        async with await wire.client():
            await asyncio.gather(*(wire.delete(Place(1), number) for number in range(calls)))
    assert proxy.tunnels == calls


async def test_a_proxy_keeps_the_certificates_that_a_direct_call_trusts():
    async def trusted(address):
        async with await Wire(new_bot(through(address))).client() as client:
            context = client.connector._ssl
        return context.verify_mode, context.get_ca_certs()

    assert await trusted("http://127.0.0.1:1") == await trusted(None) != (ssl.CERT_NONE, [])


async def test_the_doctor_goes_through_the_proxy_and_says_when_it_fails(proxy, database_url):
    caches.install()

    async def examine(address):
        lines = []
        settings = through(address, by_name(sandbox.url), bot_token=sandbox.token, database_url=database_url)
        return await run_doctor(settings, None, lines.append), "\n".join(lines)

    async with Sandbox() as sandbox:
        healthy, printed = await examine(proxy.url())
        assert healthy
        assert f"Proxy: calls to Telegram go through {proxy.url(None)} (from TELEGRAM_PROXY)." in printed
        assert b"/getWebhookInfo" in proxy.carried
        healthy, printed_too = await examine(proxy.url("hunter2"))
    assert not healthy
    assert f"FIX   Proxy: The proxy {proxy.url(None)} (from TELEGRAM_PROXY) refused" in printed_too
    assert "hunter2" not in printed + printed_too


async def test_the_start_says_that_it_is_the_proxy_that_failed():
    async with LoopbackProxy("http") as proxy:
        with pytest.raises(SetupError, match=f"The proxy {proxy.url(None)} .* refused the user and password"):
            async with open_app(through(proxy.url("hunter2"))):
                pass
