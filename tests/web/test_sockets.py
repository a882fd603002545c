"""Who is let in, and what a socket may not do."""

import asyncio
import socket
from datetime import timedelta
from urllib.parse import parse_qs

import pytest
from aiohttp import WSCloseCode, WSMsgType

from bot.screens.words import words_in
from bot.storage import table_reading
from bot.web import line, sockets
from tests.support.app import Client, cards_in, key_of, launch_data
from tests.table.support import said, start_game
from tests.web.support import asked, has_ended, start_in_app


async def farewell_of(client):
    await client.closed()
    assert cards_in(client.frames[-1]) == set()
    return client.bye["text"], client.bye["retry"]


async def test_bad_launch_data_or_a_bad_key_gets_one_line_in_its_language_and_no_card(world, apps):
    game, _ = await start_in_app(apps, 1, language="en")
    person, token, now = world.sandbox.person("Гость", "uk"), world.sandbox.token, world.clock.now()
    good = launch_data(token, person, game.key, now)
    other_key = game.key[:-1] + ("0" if game.key[-1] != "0" else "1")
    cases = [
        (launch_data("2000:another", person, game.key, now), None, "launch"),
        (good.replace(str(person.id), str(game.people[0].id)), None, "launch"),
        (launch_data(token, person, game.key, now - timedelta(hours=49)), None, "expired"),
        (good, other_key, "unknown-table"),
        (good, game.key.replace(f"t{game.id}_", "t999999_"), "unknown-table"),
        (good, "<script>", "unknown-table"),
        (launch_data(token, person, None, now), None, "no-table"),
    ]
    for data, table, farewell in cases:
        client = await apps.connect(data, table)
        assert await farewell_of(client) == (words_in("uk").plain(f"app-bye-{farewell}"), False)
        assert len(client.frames) == 1
        assert parse_qs(data)["hash"][0] not in repr(world.logs)
    assert await world.sql("SELECT 1 FROM players WHERE telegram_id = :id", id=person.id) == []


async def test_with_no_key_a_player_finds_their_own_table(world, apps):
    game, _ = await start_in_app(apps, 2, on_keyboards=(0, 1))
    client = await apps.open(game.people[1])
    assert (client.view["key"], client.view["me"]) == (game.key, 1)


async def test_a_socket_that_never_signs_in_is_closed_and_the_oldest_makes_room(world, apps, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_UNSIGNED", 2)
    url = f"{world.settings.app_url}/socket"
    oldest, second, _ = [Client(await apps.session.ws_connect(url)) for _ in range(3)]
    await oldest.closed()
    assert not second.socket.closed

    monkeypatch.setattr(sockets, "SIGN_IN_SECONDS", 0.05)
    silent = Client(await apps.session.ws_connect(url))
    await silent.closed()
    assert silent.frames == []


async def test_a_frame_that_is_not_ours_closes_its_socket_and_changes_nothing(world, apps):
    game, _ = await start_in_app(apps, 1, on_keyboards=(0,))
    before, data = await game.moves(), world.sandbox.launch_data(game.people[0], game.key)
    for frame in (
        "",
        "[" * 4000,
        '{"type": "move", "id": 1, "deal": 1e99, "step": 0, "move": "pass"}',
        '{"type": "say", "id": 1, "phrase": "I hold the jack"}',
        '{"type": "hello", "launch": ""}',
        b"\0",
    ):
        client = await apps.connect(data)
        await (client.socket.send_str if isinstance(frame, str) else client.socket.send_bytes)(frame)
        assert await farewell_of(client) == (said("app-bye-bad-frame"), False)

    client = await apps.connect(data)
    for request in ({"name": "telegram_id", "value": "1"}, {"name": "language", "value": "xx"}):
        assert "refusal" in await client.request("set", **request)
    assert "refusal" in await client.request("move", deal=1, step=0, move="'; DROP TABLE moves")
    await client.socket.send_str(" " * (line.MOST_FRAME_BYTES + 1))
    assert await client.closed() == WSCloseCode.MESSAGE_TOO_BIG
    assert await game.moves() == before


@pytest.mark.parametrize(
    ("frame", "kind"),
    [
        (b'{"type": "ping", "seen": 1, "active": true}', WSMsgType.TEXT),
        (b"", WSMsgType.PING),
    ],
)
async def test_a_flood_closes_its_socket_and_a_steady_rate_does_not(world, apps, frame, kind):
    game, _ = await start_in_app(apps, 1, on_keyboards=(0,))
    client = await apps.connect(world.sandbox.launch_data(game.people[0], game.key))
    for _ in range(2 * line.FRAMES_AT_ONCE):
        world.clock.move_to(world.clock.now() + timedelta(seconds=1 / line.FRAMES_A_SECOND))
        await client.ping(active=False)
    for _ in range(line.FRAMES_AT_ONCE + 1):
        await client.socket.send_frame(frame, kind)
    assert await farewell_of(client) == (said("app-bye-flood"), True)


async def test_a_person_has_a_few_sockets_and_dead_ones_do_not_keep_them_out(world, apps):
    game, clients = await start_in_app(apps, 2, turn_seconds=0)
    data = world.sandbox.launch_data(game.people[0], game.key)
    dead, *others = [await apps.connect(data) for _ in range(sockets.SOCKETS_EACH - 1)]
    apps.active += others
    assert await farewell_of(await apps.connect(data)) == (said("app-bye-too-many"), False)

    await apps.advance(10)
    newest = await apps.connect(data)
    assert newest.view["me"] == 0
    await dead.closed()

    await apps.advance(95)
    await newest.closed()
    assert not clients[0].socket.closed


async def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(world, apps):
    game, clients = await start_in_app(apps, 1)
    await apps.play_until(lambda: has_ended(clients[0]))
    deaf = await apps.connect(world.sandbox.launch_data(game.people[0], game.key))
    transport = deaf.socket._response.connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    transport.pause_reading()
    gauge = world.app.workshop.metrics.registry.get_sample_value

    for number in range(1000):
        if gauge("debertz_app_sockets") == 1:
            break
        world.clock.move_to(world.clock.now() + timedelta(seconds=0.25))
        await deaf.socket.send_json({"type": "replay", "id": number, "deal": 1})
        await clients[0].ping()
        await world.settle()
    assert gauge("debertz_app_sockets") == 1
    assert "score" in await clients[0].request("score")


async def test_a_watcher_can_change_nothing(world, apps):
    game, clients = await start_in_app(apps, 1)
    await apps.play_until(lambda: asked(clients))
    watcher, before = await apps.open(world.sandbox.person("Watcher", "en"), game.key), await game.state()
    requests = [
        ("move", {"move": clients[0].moves[0], **clients[0].naming(clients[0].moves[0])}),
        ("choose", {"card": "7S", "deal": 1, "step": 0}),
        ("say", {"phrase": "hello"}),
        ("hint", {}),
        ("review", {}),
        ("replay", {"deal": 1}),
        ("sheet", {"deal": 1}),
        *(("act", {"act": act}) for act in ("stop", "concede", "break", "leave", "take_back", "rematch")),
    ]
    for kind, fields in requests:
        assert (await watcher.request(kind, **fields)).keys() == {"type", "id", "refusal"}, kind
    assert (await game.state()).version == before.version
    assert "refusal" in await clients[0].request("replay", deal=1)


async def test_someone_who_has_left_the_group_loses_their_hand_in_the_app(world, apps):
    game, clients = await start_in_app(apps, 2)
    game.group.kick(game.people[1])
    await apps.settle()
    assert (clients[1].view["hand"], clients[1].view["prompts"][0]["text"]) == (None, said("app-left"))
    assert (await clients[1].act("take_back"))["refusal"] == said("refused-not-seated")


async def test_a_private_bot_opens_only_its_groups_tables_and_only_to_their_members(world, apps):
    north, east, member, stranger = world.people()
    listed, other = (
        await start_game(world, [north], world.group(north, member)),
        await start_game(world, [east]),
    )
    await world.send(stranger, "/play")
    await world.stop()
    await world.start(allowed_chats=frozenset({listed.group.id}))
    listed_key, other_key = await key_of(world, listed.id), await key_of(world, other.id)

    for person, key in ((stranger, listed_key), (stranger, None), (east, other_key), (member, other_key)):
        assert await farewell_of(await apps.open(person, key)) == (said("app-bye-private-bot"), False)
    assert [(await apps.open(person, listed_key)).view["me"] for person in (north, member)] == [0, None]


async def test_pings_pile_up_no_work_behind_a_slow_database(world, apps):
    game, _ = await start_in_app(apps, 1, on_keyboards=(0,))
    client = await apps.connect(world.sandbox.launch_data(game.people[0], game.key))
    async with world.app.workshop.begin() as work:
        await table_reading.load(work, game.id, work.now, lock=True)
        await client.ping()
        await client.ping()
        tasks = len(asyncio.all_tasks())
        for _ in range(20):
            await client.ping()
        assert len(asyncio.all_tasks()) <= tasks
