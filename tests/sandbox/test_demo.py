import asyncio

import aiohttp
import pytest
from aiogram.types import BotCommand, BufferedInputFile
from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.sandbox import Limits
from bot.sandbox.demo import PortUnavailable, cast_of, serve_demo
from tests.sandbox.support import keyboard, picture, take_updates

TOKEN = "1:demo"


@pytest.fixture
async def sandbox():
    async with serve_demo(TOKEN, limits=Limits.off()) as running:
        yield running


@pytest.fixture
async def http(sandbox):
    async with aiohttp.ClientSession(sandbox.url) as session:
        yield session


def tab(seat="north", chat="group", lang="en"):
    return {"as": seat, "chat": chat, "lang": lang}


async def test_the_first_visitor_adds_the_bot_in_their_language(bot, http):
    for seat in ("east", "north"):
        async with http.ws_connect("/demo/events", params=tab(seat, lang="uk")) as socket:
            assert (await socket.receive_json())["names"]["east"] == "Схід"
    added, _ = await take_updates(bot)
    adder = added.my_chat_member.from_user
    assert (adder.first_name, adder.language_code) == ("Схід", "uk")


async def test_a_tab_receives_only_what_its_person_may_see(bot, http):
    await bot.set_my_commands([BotCommand(command="hand", description="Cards", is_ephemeral=True)])
    north, east = [await http.ws_connect("/demo/events", params=tab(seat)) for seat in ("north", "east")]
    await http.post("/demo/send", params=tab(), json={"text": "/hand@debertz_bot"})
    command = (await take_updates(bot))[-1].message
    await bot.send_photo(
        command.chat.id,
        picture(),
        caption="A♠",
        reply_parameters={"ephemeral_message_id": command.ephemeral_message_id},
        ephemeral_message_parameters={"receiver_user_id": command.from_user.id},
    )
    await bot.send_message(command.from_user.id, "K♠")
    await command.answer("Board")
    seen = [(await north.receive_json()).get("message") for _ in range(5)][1:]
    assert [message["text"] for message in seen] == ["/hand@debertz_bot", "A♠", "K♠", "Board"]
    assert [await east.receive_json() for _ in range(2)][1]["message"]["text"] == "Board"
    async with http.ws_connect("/demo/events", params=tab("east")) as again:
        assert [message["text"] for message in (await again.receive_json())["messages"]] == ["", "Board"]
    photo = f"/demo/file/{seen[1]['key']}"
    assert await (await http.get(photo, params=tab())).read() == picture().data
    assert (await http.get(photo, params=tab("east"))).status == 404
    assert (
        await http.post(f"/demo/tap/{seen[1]['key']}", params=tab("east"), json={"data": "x"})
    ).status == 404


async def test_a_tap_returns_the_bots_answer_and_a_document_is_only_ever_downloaded(sandbox, bot, http):
    await http.post("/demo/send", params=tab(chat="private"), json={"text": "/start"})
    start = (await take_updates(bot))[-1].message
    await start.answer_document(BufferedInputFile(b"<b>", "match.html"), reply_markup=keyboard("Go"))
    key = sandbox.world.chats[start.chat.id].ordinary(start.message_id + 1).key
    download = await http.get(f"/demo/file/{key}", params=tab(chat="private"))
    assert download.content_type == "application/octet-stream"
    assert download.content_disposition.type == "attachment"
    tap = asyncio.ensure_future(
        http.post(f"/demo/tap/{key}", params=tab(chat="private"), json={"data": "go"})
    )
    (update,) = await take_updates(bot, timeout=10)
    await update.callback_query.answer("Done", show_alert=True)
    assert await (await tap).json() == {"text": "Done", "alert": True}


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"headers": {"Origin": "http://localhost:1"}, "json": {"text": "x"}}, 403),
        ({"headers": {"Origin": "null"}, "json": {"text": "x"}}, 403),
        ({"headers": {"Host": "other.invalid"}, "json": {"text": "x"}}, 403),
        ({"headers": {"Sec-Fetch-Site": "cross-site"}, "json": {"text": "x"}}, 403),
        ({"data": '{"text": "x"}'}, 415),
        ({"json": {"text": " "}}, 400),
        ({"json": {"text": "\ud83c"}}, 400),
        ({"json": {"text": "x" * 4097}}, 400),
        ({"json": ["x"]}, 400),
        ({"json": {"text": "x"}, "params": tab("nobody")}, 400),
    ],
)
async def test_a_foreign_or_malformed_request_changes_nothing(sandbox, http, request_, status):
    assert (await http.post("/demo/send", **{"params": tab(), **request_})).status == status
    assert sandbox.pending_updates == 0


async def test_launch_data_is_signed_for_the_tabs_person_and_for_the_bots_app_alone(sandbox, http):
    app = cast_of(sandbox).app_url = "http://127.0.0.1:1/app"

    def follow(link):
        return http.post("/demo/launch", params=tab("east", lang="uk"), json={"link": link})

    for link, url, start_param in [
        ("https://t.me/debertz_bot?startapp=key", app, "key"),
        (f"{app}?table=key", f"{app}?table=key", None),
    ]:
        answer = await (await follow(link)).json()
        data = safe_parse_webapp_init_data(TOKEN, answer["launch"])
        assert (answer["url"], data.start_param) == (url, start_param)
        assert (data.user.first_name, data.user.language_code) == ("Схід", "uk")
    for link in (f"{app}le", "https://t.me/other_bot?startapp=key"):
        assert (await follow(link)).status == 404


async def test_another_site_can_neither_listen_nor_frame(http):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/demo/events", params=tab(), origin="http://localhost:1")
    policy = (await http.get("/")).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert (await http.get("/static/demo.py")).status == 404


async def test_a_taken_port_gets_a_clear_message(sandbox):
    with pytest.raises(PortUnavailable, match=f"Port {sandbox.port} is already in use"):
        async with serve_demo(TOKEN, sandbox.port):
            pass


async def test_a_second_run_has_the_same_people_and_new_ids():
    async def run():
        async with serve_demo(TOKEN) as demo, aiohttp.ClientSession(demo.url) as http:
            await http.post("/demo/send", params=tab(), json={"text": "/play"})
            return (await (await http.get(f"/bot{TOKEN}/getUpdates")).json())["result"][1:]

    first = (await run())[-1]
    await asyncio.sleep(0.2)
    second = (await run())[0]
    assert all(first["message"][name] == second["message"][name] for name in ("from", "chat"))
    assert first["update_id"] < second["update_id"] < 2**31
    assert first["message"]["message_id"] < second["message"]["message_id"] < 2**31
