"""Writes a release's fixture. It runs inside that release's own tree, as docs/history.md shows."""

import json
import os
from pathlib import Path

from bot.storage.backup import backup
from bot.storage.database import open_database
from tests.history.played import Club
from tests.support.players import next_question, play_until, start_match

RESULTS = """SELECT match_id, name, verdict, remark, rating_before, rating_after
    FROM results JOIN players ON players.id = player_id ORDER BY results.id"""
RATINGS = "SELECT player_id, mode, mu, sigma, matches FROM ratings ORDER BY 1, 2"


async def test_make(world, database_url, tmp_path):
    club = Club(world)
    await world.settle()
    await finish_matches(club)
    scripts = await start_match(world, club.people, club.group)
    await play_until(world, scripts, lambda: sum(call.text[:1] == "✓" for call in calls_with_text(world)) > 9)
    await next_question(world, scripts)
    await world.advance(5)
    on_turn = await next_question(world, scripts)
    panel = on_turn.question()
    facts = {
        "at": world.clock.now().isoformat(),
        "player": on_turn.person.name,
        "card": on_turn.choose(panel).data,
        "rematch": club.north.find("Rematch", club.group).button("Rematch").data,
        "look_back": club.north.find("Rematch", club.group).button("All the deals").data,
        "results": list(map(list, await world.sql(RESULTS))),
        "ratings": list(map(list, await world.sql(RATINGS))),
        "records": [record.to_json() for record in await world.records()],
    }
    await world.stop()
    path = Path(os.environ["FIXTURE"])
    async with open_database(database_url, tmp_path) as database:
        await backup(database, path.with_suffix(".backup"))
    path.with_suffix(".json").write_text(json.dumps(facts) + "\n")


def calls_with_text(world):
    return (call for call in world.sandbox.calls if call.text)


async def finish_matches(club):
    """Every ending, mode and target, and each case in which a later rule gives another verdict."""
    world, group, (north, east, south, _) = club.world, club.group, club.people

    async def after_a_deal(seats=None, **options):
        """Returns the match, and its people from the lowest total to the highest."""
        match_id = await club.start(seats, **options)
        table = await club.finish(match_id, deals=1)
        totals = (table.deal.result or table.deal).standing.totals
        sitters = sorted(table.sitters, key=lambda sitter: totals[table.mode.side_of(sitter.seat)])
        return match_id, [club.people[sitter.seat] for sitter in sitters]

    async def say(command, *people):
        for person in people:
            await world.advance(1)
            await world.send(person, command, group)

    await club.play()
    await club.play(mode="four", target=301)
    await club.play([north, None, None, None], north)

    match_id, (behind, _, _, ahead) = await after_a_deal(target=301)
    await say("/leave", behind, ahead)
    await club.finish(match_id)

    _, (_, second, leader) = await after_a_deal([north, east, south], mode="three", target=1001)
    await say("/concede", leader, second)

    await after_a_deal([north, east], mode="two", target=501)
    await say("/leave", north)
    await say("/concede", east)

    await club.start([north, east, south], mode="three", target=501)
    await say("/leave", north)
    await say("/stop", east, south)

    await after_a_deal(target=1001)
    await say("/stop", north, east)

    await after_a_deal([north, east, south], mode="three", target=501)
    await say("/leave", north, east, south)
    await world.advance(301)

    await after_a_deal([north, east], mode="two", target=301)
    await world.advance(3700)

    _, (behind, *_) = await after_a_deal(target=501)
    group.promote(behind)
    await say("/stop", behind)

    closing = world.group(*club.people)
    await club.finish(await club.start(chat=closing, target=501), deals=1)
    closing.remove_bot()
    await world.advance(700)
