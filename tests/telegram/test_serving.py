"""The webhook, the health and metrics pages, and a private bot."""

import json
import socket

import aiohttp
import pytest

from bot.errors import SetupError
from bot.telegram.webhook import MAX_BODY_BYTES
from tests.support.postgres import own_postgres
from tests.support.world import open_quick_world

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "s3cret"}


def webhook_settings():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return {"port": port, "webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_secret": "s3cret"}


async def fetch(world, path, body=None, headers=None):
    url = f"http://127.0.0.1:{world.app.port}{path}"
    async with aiohttp.request(
        "GET" if body is None else "POST", url, data=body, headers=headers
    ) as response:
        return response.status, await response.text()


async def test_a_match_is_played_by_webhook_and_the_pages_show_no_name_or_card(database_url, begin_match):
    async with open_quick_world(database_url, **webhook_settings()) as world:
        match = await begin_match(world)
        await match.goes_on()
        (health_status, health), (_, metrics) = await fetch(world, "/healthz"), await fetch(world, "/metrics")
        by_people = await world.sql("SELECT count(*) FROM moves WHERE author = 'person'")

    assert (health_status, json.loads(health)["ok"]) == (200, True)
    assert "debertz_live_tables 1.0" in metrics
    assert f'debertz_moves_total{{author="person"}} {by_people[0][0]}.0' in metrics
    for name in (
        "tap_answer_seconds",
        "delivery_lag_seconds",
        "telegram_429",
        "queue_depth",
        "search_seconds",
    ):
        assert f"debertz_{name}" in metrics
    assert not any(
        word in health + metrics for word in ("North", "East", "♠", "♥", "♦", "♣", str(match.group.id))
    )


async def test_the_webhook_refuses_what_is_not_an_update_from_telegram(database_url):
    update = json.dumps({"update_id": 1})

    async def in_chunks():
        for _ in range(3):
            yield b" " * (MAX_BODY_BYTES // 2)

    async with open_quick_world(database_url, **webhook_settings()) as world:
        for body, headers, status in [
            (update, {}, 403),
            (update, {"X-Telegram-Bot-Api-Secret-Token": "s3creт"}, 403),
            ("{", SECRET, 400),
            (b"\xff\xfe\xfd", SECRET, 400),
            ("[" * 100_000, SECRET, 400),
            ('{"update_id": true}', SECRET, 400),
            ('{"update_id": 99999999999999999999}', SECRET, 400),
            (update + " " * MAX_BODY_BYTES, SECRET, 413),
            (in_chunks(), SECRET, 413),
        ]:
            assert (await fetch(world, "/hook", body, headers))[0] == status
        assert await world.sql("SELECT update_id FROM inbox") == []
        assert (await fetch(world, "/hook", update, SECRET))[0] == 200
        assert await world.sql("SELECT update_id FROM inbox") == [(1,)]


async def test_without_the_database_the_webhook_confirms_nothing_and_health_says_so():
    with own_postgres(durable=False) as postgres:
        async with open_quick_world(postgres.create_database(), **webhook_settings()) as world:
            postgres.stop()
            hook, health = (
                await fetch(world, "/hook", '{"update_id": 1}', SECRET),
                await fetch(world, "/healthz"),
            )
            postgres.start()

            assert (hook[0], health[0], json.loads(health[1])["database"]) == (503, 503, "failing")
            assert (await fetch(world, "/healthz"))[0] == 200


async def test_a_taken_port_stops_the_start_with_advice(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SetupError, match="Set another PORT"):
        async with open_quick_world(database_url, port=taken.getsockname()[1]):
            pass


async def test_a_private_bot_serves_only_its_groups_and_their_members(world):
    member, stranger = world.people(2)
    listed, other = world.group(member, kind="group"), world.group(stranger)
    await world.stop()
    await world.start(allowed_chats=frozenset({listed.id}))

    for person, group in ((member, listed), (stranger, other), (member, None), (stranger, None)):
        await world.send(person, "/play", group)

    assert member.find("Join", listed)
    assert member.find("Card values")
    assert str(other.id) in stranger.last(other).text
    assert "private bot" in stranger.last().text
    assert await world.sql("SELECT count(*) FROM matches") == [(2,)]

    listed.migrate()
    await world.settle()
    assert "seated" in (await world.press(member, "Join", listed)).text
