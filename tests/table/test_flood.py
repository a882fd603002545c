import itertools
from datetime import UTC, datetime, timedelta

import pytest

from bot.screens.table_buttons import Ask, Decide, TableButton
from bot.telegram.budget import USUAL_CALLS
from bot.telegram.flood import FloodLimit, Verdict
from tests.table.support import north_bids_first, said, start_game

UPDATE_IDS = itertools.count()
START = datetime(2027, 1, 1, tzinfo=UTC)


def verdicts(limit, sender, seconds):
    return [limit.count(sender, next(UPDATE_IDS), START + timedelta(seconds=second)) for second in seconds]


def test_one_request_a_second_is_no_flood():
    assert set(verdicts(FloodLimit(USUAL_CALLS), 1, range(200))) == {Verdict.ALLOW}


def test_a_flood_is_warned_of_once_spares_others_and_is_forgiven():
    limit = FloodLimit(USUAL_CALLS)

    flood = verdicts(limit, 1, [tenth / 10 for tenth in range(1000)])

    assert flood == [Verdict.ALLOW] * 20 + [Verdict.WARN] + [Verdict.IGNORE] * 979
    assert verdicts(limit, 2, [100]) == verdicts(limit, 1, [131]) == [Verdict.ALLOW]


@pytest.mark.parametrize("way", ["command", "my cards", "stale move"])
async def test_a_flooder_is_told_once_and_cannot_spend_the_tables_budget(paced_world, way):
    world = paced_world
    north, east = people = world.people(2)
    game = await start_game(world, people, cards=north_bids_first, turn_seconds=0)
    await world.advance(60)
    data = TableButton(game.id, Ask.MY_CARDS) if way == "my cards" else Decide(game.id, 9, 0, "pass")

    async def flood(times, gap):
        for _ in range(times):
            if way == "command":
                east.send("/table", game.group)
            else:
                east.forge_tap(game.board(), data.pack())
            await world.advance(gap)

    await flood(25, 0.1)
    # Until the last tap that counted is no trigger any more.
    await flood(20, 0.7)
    calls = len(world.sandbox.calls)
    await flood(20, 0.7)
    assert [call for call in world.sandbox.calls[calls:] if call.chat_id and call.text] == []

    await game.press(north, "Pass")
    await world.until(game.scripts[1].question, within=2)
    await game.press(east, "Pass")
    assert [made.author for made in await game.moves()][:2] == ["person", "person"]
    assert sum(said("answer-flood") in call.text for call in world.sandbox.calls) == 1
    assert not [call for call in world.sandbox.calls if call.error]
