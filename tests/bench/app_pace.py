"""How fast four people play in the app at Telegram's limits, and how far behind the group's board is."""

import random
import statistics
from datetime import timedelta

from bot.rules import PRIVATE_PHASES
from bot.rules.deal import phase_of
from bot.sandbox import Limits
from tests.bench.pace import BOARD_LAG, CALL_SECONDS, REPORTED_SEEDS_FROM, Tally
from tests.support.app import PING_SECONDS, leaks_in, open_app_world, open_apps
from tests.support.company import move_times
from tests.support.players import seat
from tests.support.world import UNLIMITED, fixed_shuffles

THINK, MATCHES, MOST = 2, 3, 1.02


async def pace(postgres, report, first_seed=REPORTED_SEEDS_FROM):
    report.method(
        f"""Four people play {MATCHES} matches to 1001 in the app, on the simulated clock, thinking {THINK} s
        on average. Panels share the group's budget, the sandbox enforces Telegram's limits, and a call takes
        {CALL_SECONDS} s. Then the same deals with the same thoughts, with no limits and instant calls."""
    )
    seeds = range(first_seed, first_seed + MATCHES)
    paced = await _measure(postgres, seeds, limits=Limits(ephemeral="shared"), latency=CALL_SECONDS)
    free = await _measure(postgres, seeds, limits=Limits.off(), group_calls_per_minute=UNLIMITED)
    report.ratio(
        "A deal's length over no limits", paced.seconds / paced.deals, free.seconds / free.deals, "s", MOST
    )
    lags = paced.board_gaps
    report.figure("The board's lag: mean, worst", f"{statistics.mean(lags):.1f} s, {max(lags):.1f} s")
    report.figure("Deals; calls for each, deletes aside", f"{paced.deals}; {paced.calls / paced.deals:.1f}")
    found = {
        f"missed: the board is more than {BOARD_LAG} s behind": max(lags) > BOARD_LAG,
        "other moves than with no limits": paced.moves != free.moves,
        "a 429": paced.floods,
    }
    report.faults += [*paced.faults, *(fault for fault, is_so in found.items() if is_so)]


async def _measure(postgres, seeds, **settings):
    tally = Tally()
    async with open_app_world(postgres.create_database(), paced=True, **settings) as world:
        for seed in seeds:
            async with open_apps(world) as apps:
                await _play_match(apps, seed, tally)
            await world.advance(90)
        tally.floods = sum(call.status == 429 for call in world.sandbox.calls)
    return tally


async def _play_match(apps, seed, tally):
    world = apps.world
    people = world.people()
    group = world.group(*people)
    with fixed_shuffles(seed):
        await seat(world, people, group, "/play 1001")
    await world.advance(90)
    await world.press(people[0], "Start", group)
    board = await world.until(lambda: people[0].find("Open table", group))
    key = next(button.url for button in board.buttons if "Open table" in button.text).partition("=")[2]
    clients, moves_at = [await apps.open(person, key) for person in people], {}

    while clients[0].view["stage"] != "ended":
        now = world.clock.now()
        moves_at = {
            client: moves_at.get(client) or _think(client, seed, now) for client in clients if client.moves
        }
        if mover := next((client for client, at in moves_at.items() if at <= now), None):
            del moves_at[mover]
            assert "refusal" not in await mover.move()
        else:
            await _run_until(world, min([now + timedelta(seconds=PING_SECONDS), *moves_at.values()]))
        await apps.settle()
    await apps.advance(30)
    record = (await world.records())[-1]
    _count(world, group, record, tally)
    tally.faults += [
        f"a leak: {leak}" for n, c in enumerate(clients) for leak in leaks_in(c.frames, record, n)
    ]


async def _run_until(world, moment):
    """Or until the table moves by itself, since someone may then be asked."""
    (before,) = await world.sql("SELECT sum(question) FROM matches")
    while world.clock.now() < moment and [before] == await world.sql("SELECT sum(question) FROM matches"):
        await world.step(moment)


def _think(client, seed, now):
    view = client.view
    client.random = random.Random(f"{seed} {view['me']} {view['deal']['number']} {view['hand']['moves']}")
    return now + timedelta(seconds=round(client.random.gammavariate(2, THINK / 2), 2) + 0.01)


def _count(world, group, record, tally):
    """The first deal is left out: people open the app during it."""
    times = move_times(record)
    begin, end = times[0][-1], times[-1][-1]
    tally.seconds += (end - begin).total_seconds()
    tally.deals += len(times) - 1
    tally.moves += [sorted(deal.moves, key=str) for deal in record.deals]
    calls = [call for call in world.sandbox.calls if call.chat_id == group.id and call.time > begin]
    tally.calls += sum(call.method.startswith(("send", "edit")) and call.time <= end for call in calls)
    boards = [
        call.time for call in calls if call.audience == "group" and (call.text or "").startswith("Deal")
    ]
    latency = timedelta(seconds=world.sandbox.behaviour.latency_seconds)
    for deal, made in zip(record.deals[1:], times[1:], strict=True):
        for move, at in zip(deal.moves, made, strict=True):
            if phase_of(move) not in PRIVATE_PHASES:
                # A call that was already on its way cannot show the move.
                drawn = next(time for time in boards if time >= at + latency - timedelta(milliseconds=1))
                tally.board_gaps.append((drawn - at).total_seconds())
