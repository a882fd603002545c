from dataclasses import replace

import pytest

from bot.sandbox import Call, Sandbox
from bot.sandbox.messages import Button, Change, Message
from tests.bench.soak import Plan, soak
from tests.bench.soak_havoc import Stage
from tests.support.audit import audit, check_clocks, is_confirmed
from tests.support.crowd import Crowd, Stuck, Turn
from tests.support.players import YOUR_MOVE


async def test_tables_play_through_kills_a_postgres_crash_and_telegrams_faults(spare_postgres):
    plan = Plan(
        tables=4,
        kills=4,
        restarts=1,
        mean_life=0.5,
        thought=0.05,
        speed=60,
        seed=1,
        stages=(Stage("polling"),),
    )
    outcome = await soak(spare_postgres, plan)

    assert outcome.faults == []
    assert outcome.counts["kill -9 while serving"] == 4
    assert outcome.counts["Moves confirmed"] > 50
    assert outcome.counts["Put-aways held across a kill of every copy"] == 1
    assert outcome.counts["Resumes of a match that was put away"] == outcome.counts["Put-aways"] > 0


async def test_the_soaks_checks_notice_each_kind_of_fault(host, crowd):
    bot = await host.start()
    table = await crowd.table().open()
    await table.play()
    assert await audit(host, crowd) == []

    first = next(tap for tap in table.taps if is_confirmed(tap))
    table.taps.append(first)
    table.taps.remove(next(tap for tap in reversed(table.taps[:-1]) if is_confirmed(tap)))
    await host.sql("UPDATE deals SET totals = '{1, 2}'")
    await host.sql("UPDATE ratings SET matches = 2")
    public = Call(first.time, "sendMessage", chat_id=table.group.id)
    public.shows(first.message)
    host.sandbox.calls.append(public)

    faults = "\n".join(await audit(host, crowd))
    for kind in ("confirmed move is lost", "doubled", "stored score", "not counted once", "a card leaks"):
        assert kind in faults

    bid = Turn.of(first.user_id, first.data)
    table.missed_on_purpose.append(bid)
    assert "left to run out did not" in "\n".join(await check_clocks(host, crowd))
    opening_move = "deal_number = 1 AND number = (SELECT min(number) FROM moves)"
    await host.sql(f"UPDATE moves SET author = 'timeout' WHERE {opening_move}")
    assert await check_clocks(host, crowd) == []
    table.missed_on_purpose.clear()
    await host.sql("UPDATE seats SET presence = 'away' WHERE seat = 0")
    time_out, seat = await check_clocks(host, crowd)
    assert "the bot caused a time-out" in time_out and "a seat was lost" in seat

    await bot.kill()
    crowd.patience = 0.1
    with pytest.raises(Stuck):
        await crowd.table().open()


@pytest.mark.parametrize("stray_goes_first", [True, False])
async def test_people_go_back_to_their_panel_once_a_stray_below_it_is_removed(stray_goes_first):
    table = Crowd(Sandbox()).table(1)
    waiting = Message(
        table.group.id, {}, None, "Waiting", key=1, visible_to=table.people[0].id, from_bot=True
    )
    stray = replace(waiting, key=2)
    asking = replace(waiting, text=YOUR_MOVE, keyboard=((Button("Pass", "m:1:7:0:pass:0"),),))
    mending = [Change("deleted", stray), Change("edited", asking)]

    for change in (
        Change("sent", waiting),
        Change("sent", stray),
        *mending[:: 1 if stray_goes_first else -1],
    ):
        assert table.deal is None
        table.notice(change)

    assert table.deal == 7
