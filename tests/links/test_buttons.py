"""The chat's ways into the app, on the running bot."""

import json
import re
from datetime import timedelta

import pytest

from bot.match.keys import key_of
from bot.screens.screen import Button, Screen
from bot.telegram.replies import Reply
from tests.history.played import Club
from tests.support.players import Script
from tests.support.world import open_quick_world
from tests.table.support import said, start_game

APP = "https://cards.example.org/app"
BOT = "https://t.me/debertz_bot"


@pytest.fixture
async def app_world(database_url):
    async with open_quick_world(database_url, app_url=APP, port=0) as opened:
        yield opened


async def test_the_board_links_to_the_main_app_and_a_hand_in_private_opens_the_app_itself(app_world):
    north, east = app_world.people(2)
    game = await start_game(app_world, [north, east])
    key = key_of(await game.state())
    await app_world.until(lambda: game.panel(north) and game.panel(east))
    ((link, *_), _) = game.board().keyboard
    assert (link.text, link.url) == ("📱 Open table", f"{BOT}?startapp={key}")
    assert not any("📱" in label for label in game.panel(east).labels)

    north.open_link((await app_world.tap(north, game.board(), "Play in private")).url)
    panel = await app_world.until(lambda: north.find("Open table"))
    assert panel.button("Open table").web_app == f"{APP}?table={key}"

    await app_world.send(east, "/play")
    alone = await app_world.until(Script(east).panel)
    assert re.fullmatch(rf"{APP}\?table=t{game.id + 1}_\w+", alone.button("Open table").web_app)


async def test_with_no_main_app_the_link_leads_through_the_private_chat(app_world):
    await app_world.stop()
    app_world.sandbox.behaviour.has_main_web_app = False
    await app_world.start()
    north, watcher = app_world.people(2)
    game = await start_game(app_world, [north], app_world.group(north, watcher))
    key = key_of(await game.state())
    await app_world.until(lambda: north.find("Open table", game.group))
    link = game.board().button("Open table").url
    assert link == f"{BOT}?start={key}"

    for ending, text in (("", "offer-table"), ("_r", "offer-replay")):
        watcher.open_link(link + ending)
        await app_world.advance(1)
        assert watcher.last().text == said(text)
        assert [button.web_app for button in watcher.last().buttons] == [f"{APP}?table={key}{ending}"]
    for wrong in (key[:-1], key[:-24] + "0" * 24, f"t{'9' * 18}_{key[-24:]}", f"t{'9' * 30}_"):
        asked = watcher.start(wrong)
        await app_world.advance(1)
        assert watcher.last().key > asked.key
        assert (watcher.last().text, watcher.last().buttons) == (said("answer-wrong-link"), [])


async def test_a_change_at_botfather_is_noticed_within_a_day(app_world):
    app_world.sandbox.behaviour.has_main_web_app = False
    app_world.clock.move_to(app_world.clock.now() + timedelta(days=1))
    game = await start_game(app_world, app_world.people(1))
    board = await app_world.until(lambda: game.people[0].find("Open table", game.group))
    assert board.button("Open table").url.startswith(f"{BOT}?start=")


async def test_a_finished_match_opens_its_replay_and_help_names_the_app(app_world):
    club = Club(app_world)
    key = key_of(await club.play(target=101))
    ways = []
    for group in (None, club.group):
        listing = await club.ask(club.north, "/history", group)
        match = next(button for button in listing.buttons if button.data.startswith("hm:"))
        replay = (await club.tap(club.north, listing, match.text, group=group)).button("replay")
        ways.append((replay.web_app, replay.url))
    assert ways == [(f"{APP}?table={key}_r", None), (None, f"{BOT}?startapp={key}_r")]
    assert said("help-app") in (await club.ask(club.north, "/help")).text


async def test_a_bot_with_no_app_never_speaks_of_one(world):
    (north,) = world.people(1)
    game = await start_game(world, [north])
    await world.send(north, f"/start {key_of(await game.state())}")
    assert north.last().button("Play against computers")
    await world.send(north, "/help")
    north.open_link((await game.press(north, "Play in private")).url)
    await world.until(Script(north).panel)
    assert not re.search("📱|web_app|startapp", str([call.params for call in world.sandbox.calls]))


def test_a_stored_button_has_a_fifth_field_only_if_it_opens_the_app():
    reply = Reply(Screen("Text", [[Button("Old", "data"), Button("New", web_app=APP)]]))
    stored = json.loads(json.dumps(reply.to_json()))
    assert stored["screen"] == [
        "Text",
        [[["Old", "data", None, None], ["New", None, None, None, APP]]],
        False,
    ]
    assert Reply.from_json(stored) == reply
