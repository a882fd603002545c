"""An attempt that the end of its day overtakes."""

import pytest

from tests.daily.support import at_random, counted, hand_of, shown
from tests.season.support import travel
from tests.support.players import Script
from tests.table.support import said


@pytest.mark.parametrize("is_put_away", [False, True])
async def test_the_hand_turns_into_a_way_to_the_results_with_no_new_message(rivals, is_put_away):
    world, north = rivals.world, rivals.north
    await rivals.begin(rivals.east)
    await rivals.finish(await rivals.begin(rivals.south), deals=1)
    await rivals.attempt(north, deals=2)
    await world.until(Script(north).question)
    if is_put_away:
        await world.send(north, "/stop")
    last = north.last().message_id

    await travel(world, "2027-03-16T00:00:01Z")
    await world.advance(60)

    assert north.last().message_id == last and said("daily-cut-short") in north.last().text
    assert "Your place" in (await rivals.tap(north, north.last(), "📊 Results")).text


async def test_a_break_after_midnight_keeps_the_overtime_and_the_next_days_message_follows(rivals):
    world, north = rivals.world, rivals.north
    await travel(world, "2027-03-15T23:58Z")
    tables = [await rivals.begin(rivals.east), await rivals.begin(north)]
    await rivals.finish(tables[0], pick=at_random(0))
    await rivals.finish(tables[1], deals=5)
    await world.advance(150)
    await world.send(rivals.south, "/daily", rivals.group)

    await world.send(north, "/stop")
    await world.advance(30)
    await rivals.tap(north, north.last(), north.last().labels[0])
    await world.advance(1)
    assert hand_of(north)
    await rivals.finish(tables[1])
    await world.advance(1)

    results = (await rivals.results())["2027-03-15"]
    assert len(results["North"]) == 6
    assert "16.03" in rivals.standings().text and shown(rivals.standings().text) == counted(results)
