"""The house rules that change how a match goes on, through the whole bot."""

import itertools
import json

import pytest

from bot.rules import Action, Move, Outcome, Record, replay, seat_view
from tests.support.leaks import find_leaks
from tests.support.players import play_out
from tests.table.support import said, start_game


def debertz_holders(deal):
    return [seat for seat in deal.waiting if seat_view(deal, seat).holds_debertz]


@pytest.mark.parametrize(("mode", "count"), [("pairs", 4), ("two", 2)])
async def test_a_debertz_wins_the_match_on_every_screen_and_in_the_history(world, mode, count):
    people = world.people(count)
    rules = {"mode": mode, "debertz_wins": "any", "seven_swap": False}
    game = await start_game(world, people, cards=debertz_holders, **rules)
    await game.take_turned_suit()
    (seat,) = debertz_holders(deal := await game.deal())
    holder = people[seat]

    await world.until(lambda: said("panel-debertz") in game.panel(holder).text)
    assert not any("debertz" in game.panel(other).text for other in people if other is not holder)
    for asked in deal.waiting:
        await game.make(Move(asked, Action.DECLARE))
    final = await world.until(game.scripts[0].final_sheet)

    (record,) = await world.records()
    assert replay(record).winner == seat % 2 == record.extras["winner"]
    assert holder.name in final.text.splitlines()[0] and said("final-debertz") in final.text
    assert any(f"{holder.name} declares a debertz" in message.text for message in game.group.messages)
    assert find_leaks(world.sandbox.calls, record, {p.id: n for n, p in enumerate(people)}) == []
    verdicts = await world.sql("SELECT seat, verdict, deals, declared FROM results ORDER BY seat")
    assert verdicts == [(n, "won" if n % 2 == seat % 2 else "lost", 0, 0) for n in range(count)]

    holder.start()
    for command in ("/stats", "/history"):
        await world.send(holder, command)
    await world.tap(holder, holder.last(), holder.last().buttons[0])
    assert said("final-debertz") in holder.last().text
    await world.tap(holder, holder.last(), holder.last().buttons[0])
    assert "declares a debertz" in holder.last().text


async def test_when_the_winner_deals_the_exported_shuffle_still_checks_out(world):
    game = await start_game(world, world.people(1), target=1001, next_dealer="winner", tie="keep")
    await play_out(world, game.scripts)

    (record,) = await world.records()
    results = replay(Record.from_json(json.loads(json.dumps(record.to_json())))).results
    assert record.seed and Outcome.HANGING not in {result.outcome for result in results}
    stored = await world.sql("SELECT dealer FROM deals ORDER BY number")
    assert [dealer for (dealer,) in stored] == [result.dealer for result in results]
    assert any((after.dealer - before.dealer) % 4 == 2 for before, after in itertools.pairwise(results))
