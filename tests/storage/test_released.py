"""What a release stored opens whole.

`released/0001.backup` was written by the release with that schema. It holds a finished match and a live one
whose reminder waits to be sent. `0001.json` has that release's export, and a card's button on the open panel.
"""

import json
from pathlib import Path

from bot.storage.backup import restore
from bot.storage.database import open_database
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
