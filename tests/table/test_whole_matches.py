import pytest

from bot.rules import replay
from bot.screens.names import SIDE_MARKS
from tests.support.leaks import cards_in, find_leaks
from tests.support.players import Script, play_out, start_match


async def check_match(world, people, final):
    (record,) = await world.records()
    played = replay(record)
    assert played.winner is not None
    scores = final.text.split("\n\n")[1].splitlines()
    shown = {
        side: int(line.split()[-1]) for line in scores for side, mark in enumerate(SIDE_MARKS) if mark in line
    }
    assert shown == dict(enumerate(played.standing.totals))
    # The one refusal is the price of learning that panels share the group's budget.
    assert [call.status for call in world.sandbox.calls if call.error] in ([], [429])
    assert sum(call.status == 429 for call in world.sandbox.calls) <= len(
        await world.sql("SELECT 1 FROM findings")
    )
    seat_of = {person.id: seat for seat, person in enumerate(people)}
    assert sum(bool(cards_in(call)) for call in world.sandbox.calls) > 10
    assert find_leaks(world.sandbox.calls, record, seat_of) == []
    return record


@pytest.mark.parametrize("count", [4, 2, 1])
async def test_people_and_computers_finish_a_match_within_telegrams_limits(paced_world, count):
    world = paced_world
    people = world.people(count)
    scripts = await start_match(world, people, world.group(*people), "/play 301")

    record = await check_match(world, people, await play_out(world, scripts, think=2))

    assert [player["name"] for player in record.extras["players"]] == [p.name for p in people]
    assert "timeout" not in {author for deal in record.deals for author in deal.extras["authors"]}


async def test_play_in_a_private_chat_starts_a_match_against_three_computers(paced_world):
    world = paced_world
    (north,) = world.people(1)
    north.start()
    await world.send(north, "/play 101")

    await check_match(world, [north], await play_out(world, [Script(north)], think=2))


@pytest.mark.parametrize(("label", "count"), [("Two", 2), ("Three", 2), ("Four", 3)])
async def test_each_mode_is_played_to_its_end(paced_world, label, count):
    world = paced_world
    people = world.people(count)
    rules = ["House rules", "Must overtrump", "Scoring", "Penalty for no tricks", "Back"]
    scripts = await start_match(world, people, world.group(*people), options=[label, *rules, "Done"])

    record = await check_match(world, people, await play_out(world, scripts, think=2))

    assert (record.options.mode, record.options.overtrump) == (label.lower(), "trump_lead")


async def test_the_leak_check_notices_a_hand_that_reaches_the_wrong_person(world):
    people = world.people(2)
    await play_out(world, await start_match(world, people, world.group(*people)))
    (record,) = await world.records()

    assert find_leaks(world.sandbox.calls, record, {people[0].id: 1, people[1].id: 0})
