"""What a release stored opens whole.

`released/0001.backup` was written by the release with that schema. It holds a finished match and a live one
whose reminder waits to be sent. `0001.json` has that release's export, and a card's button on the open panel.

A fixture that is named after a commit was written by `released/make.py` in that release.
"""

import json
from datetime import datetime
from pathlib import Path

import pytest

from bot.match.final import tell
from bot.rules import Record, replay
from bot.services.history import rating
from bot.storage import table_reading
from bot.storage.backup import restore
from bot.storage.database import open_database
from bot.storage.history import endings
from tests.match.sheets import disagreements
from tests.storage.released.make import RATINGS, RESULTS
from tests.support.players import Script, play_out
from tests.support.world import open_quick_world

RELEASED = Path(__file__).parent / "released"


async def test_a_released_database_migrates_and_its_live_match_goes_on_from_an_old_button(
    empty_database_url, tmp_path
):
    old = json.loads((RELEASED / "0001.json").read_text("utf-8"))
    async with open_database(empty_database_url, tmp_path) as database:
        await restore(database, RELEASED / "0001.backup")

    async with open_quick_world(empty_database_url) as world:
        # The same people and group as then, since ids are given out in order.
        people = world.people(2)
        group = world.group(*people)
        group.chat.next_message_id = group.chat.next_ephemeral_id = 1000
        world.sandbox.restart_update_ids(1000)
        assert [record.to_json() for record in await world.records()] == old["records"]
        (on_turn,) = (person for person in people if person.name == old["player"])
        reminder = await world.until(
            lambda: next((m for m in group.messages if m.mentions == [on_turn.id]), None)
        )

        assert (await world.answer_to(on_turn.forge_tap(reminder, old["card"]))).text.startswith("✓")
        for person in people:
            await world.press(person, "My cards", group)
        await play_out(world, [Script(person, group) for person in people])

        assert [record.extras["ending"] for record in await world.records()] == ["won", "won"]
        assert not await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")


@pytest.mark.parametrize("release", ["2c49e16"])
async def test_a_releases_matches_keep_their_verdicts_and_ratings_and_play_goes_on(
    release, database_url, tmp_path
):
    old = json.loads((RELEASED / f"{release}.json").read_text("utf-8"))
    async with open_quick_world(database_url) as world:
        await world.stop()
        async with open_database(database_url, tmp_path) as database:
            await restore(database, RELEASED / f"{release}.backup", overwrite=True)
        people = world.people()
        group = world.group(*people)
        group.chat.next_message_id = group.chat.next_ephemeral_id = 10_000
        world.sandbox.restart_update_ids(10_000)
        world.clock.move_to(datetime.fromisoformat(old["at"]))
        await world.start()

        await check_verdicts(world, old)
        check_records(await world.records(), old)
        rated = await check_rebuild(world)
        assert list(map(list, await world.sql(RESULTS))) == old["results"]
        assert list(map(list, await world.sql(RATINGS))) == old["ratings"]

        (on_turn,) = (person for person in people if person.name == old["player"])
        await world.send(on_turn, "/table", group)
        board = group.messages[-1]
        assert (await world.answer_to(on_turn.forge_tap(board, old["card"]))).text.startswith("✓")
        for person in people:
            await world.press(person, "My cards", group)
        (latecomer := world.sandbox.person("Fifth", "en")).join(group)
        await world.send(latecomer, "/play", group)
        assert (await world.until(lambda: latecomer.find("Start", group))).text.startswith("Table 2")
        await world.send(latecomer, "/stop", group)
        sheet = await play_out(world, [Script(person, group) for person in people])

        assert sheet.text.startswith("Table 1\n🏆") and sheet.text.count(": rating ") == 4
        assert not await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")
        assert await check_rebuild(world) == rated + 1
        await world.answer_to(on_turn.forge_tap(sheet, old["look_back"]))
        assert on_turn.find("Review", group)
        await world.answer_to(on_turn.forge_tap(sheet, old["rematch"]))
        assert await world.until(lambda: on_turn.find("Start", group))


async def check_verdicts(world, old):
    """Sheets judge a match anew, so they have to come to what was stored."""
    async with world.app.workshop.begin() as work:
        for match in (await endings.load(work, [record["id"] for record in old["records"]])).values():
            table, results = await table_reading.load(work, match.match_id, work.now), tell(match).results
            stored = {name: verdict for key, name, verdict, *_ in old["results"] if key == table.id}
            assert {s.player.name: results[s.player.id].verdict for s in table.sitters} == stored
            assert disagreements(table, match) == []


def check_records(records, old):
    """A record may gain keys, and its winner is the side that won in people's histories."""
    for record, released in zip(records, old["records"], strict=True):
        assert replay(Record.from_json(released)) == replay(record)
        now, sides = record.to_json(), record.options.mode.sides
        for player, before in zip(now["players"], released["players"], strict=True):
            assert player.items() >= before.items()
        winners = [name for key, name, verdict, *_ in old["results"] if (key, verdict) == (now["id"], "won")]
        assert {p["seat"] % sides for p in now["players"] if p["name"] in winners} == {now["winner"]} - {None}
        assert all(now[key] == released[key] for key in released.keys() - {"players", "winner"})


async def check_rebuild(world):
    """Returns the number of rated matches."""
    stored = await world.sql(RESULTS)
    async with world.app.workshop.begin() as work:
        matches, mended = await rating.rebuild(work)
        await work.commit()
    assert (mended, await world.sql(RESULTS)) == (0, stored)
    return matches
