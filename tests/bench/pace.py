"""How much Telegram's limits slow a deal: `python -m tests.bench.pace`.

Four scripted people play on the simulated clock, with the sandbox enforcing the limits. Each acts only once
their own panel asks, after a thinking time from a gamma distribution of shape 2. The same deals are played
with the same choices and thinking times with no limits at all, and the figure is the ratio of their lengths.
"""

import argparse
import asyncio
import random
import statistics
import sys
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.rules import Action
from bot.sandbox import Limits
from bot.services.timing import DEAL_PAUSE
from tests.support.players import seat
from tests.support.postgres import own_postgres
from tests.support.world import UNLIMITED, open_world

THINKS = (2, 4, 6)
TARGETS = {"shared": (1.7, 1.2, 1.1), "separate": (1.25, 1.1, 1.05), "private": (1.05, 1.05, 1.05)}
SHARED_WAITS = (7, 5, 4)
_PACED_METHODS = ("send", "edit", "delete")


@dataclass
class Tally:
    seconds: float = 0
    deals: int = 0
    calls: int = 0
    floods: int = 0
    waits: list = field(default_factory=list)
    board_gaps: list = field(default_factory=list)
    moves: list = field(default_factory=list)


async def play_match(postgres, place, think, seed, tally):
    settings = {"limits": Limits(ephemeral=place), "ephemeral_budget": place} if place == "separate" else {}
    if place == "unlimited":
        settings = {"limits": Limits.off(), "group_calls_per_minute": UNLIMITED}
    async with open_world(postgres.create_database(), seed=seed, **settings) as world:
        people = world.people()
        group = world.group(*people)
        scripts = await seat(world, people, group, "/play 1001")
        for person in people if place == "private" else ():
            person.open_link((await world.press(person, "Play in private", group)).url)
        await world.advance(60)
        await world.press(people[0], "Start", group)
        seen = await _play(world, scripts, think, seed)
        (record,) = await world.records()
        _count(record, seen, world.sandbox.calls, tally)


async def _play(world, scripts, think, seed):
    """Returns, for each tap that made a move, when the panel had first asked for it."""
    plans, seen = {}, {}
    while not scripts[0].final_sheet():
        now = world.clock.now()
        for seat_number, script in enumerate(scripts):
            if (panel := script.question()) is None:
                plans.pop(seat_number, None)
                continue
            # The same question gets the same answer after the same thought, whatever the pace.
            choices = [button.data.split(":", 2)[2] for button in panel.buttons if button.style == "success"]
            if plans.get(seat_number, [None])[0] != choices:
                script.random = random.Random(f"{seed} {seat_number} {choices}")
                thought = timedelta(seconds=round(script.random.gammavariate(2, think / 2), 2) + 0.01)
                plans[seat_number] = choices, now, now + thought
            if plans[seat_number][2] <= now:
                seen[seat_number, now] = plans.pop(seat_number)[1]
                await world.answer_to(script.act())
                break
        else:
            await world.step(min((plan[2] for plan in plans.values()), default=None))
    return seen


def _count(record, seen, calls, tally):
    """Leaves out the first deal, which begins with a rested budget."""
    started = datetime.fromisoformat(record.extras["started_at"])
    times = [[started + timedelta(seconds=at) for at in deal.extras["times"]] for deal in record.deals]
    begin, end = times[0][-1], times[-1][-1]
    tally.seconds += (end - begin).total_seconds()
    tally.deals += len(times) - 1
    tally.moves += [sorted(deal.moves, key=str) for deal in record.deals]
    paced = [call for call in calls if call.method.startswith(_PACED_METHODS) and begin < call.time <= end]
    tally.calls += len(paced)
    tally.floods += sum(call.status == 429 for call in calls)
    public = [call.time for call in paced if call.audience == "group"]
    for deal, made, before in zip(record.deals[1:], times[1:], times, strict=False):
        asked_at = before[-1] + timedelta(seconds=DEAL_PAUSE)
        for move, at, following in zip(deal.moves, made, [*deal.moves[1:], None], strict=True):
            if shown_at := seen.get((move.seat, at)):
                tally.waits.append((shown_at - asked_at).total_seconds())
            if shown := next((time for time in public if time >= at), None):
                tally.board_gaps.append(
                    (shown - at).total_seconds() if move.action is not Action.DECLARE else 0
                )
            if not (move.action is Action.DECLARE and following.action is Action.DECLARE):
                asked_at = at


async def measure(postgres, place, think, matches):
    tally = Tally()
    for seed in range(matches):
        await play_match(postgres, place, think, seed, tally)
    return tally


async def main(places, thinks, matches):
    sound = True
    print("hands     think  deals  s a deal  ratio (target)  95% of waits  board lag     calls a deal  429s")
    with own_postgres() as postgres:
        for think in thinks:
            free = await measure(postgres, "unlimited", think, matches)
            for place in places:
                paced = await measure(postgres, place, think, matches)
                column = THINKS.index(think)
                wait = f"{statistics.quantiles(paced.waits, n=20)[-1]:.1f} s"
                wait += f" ({SHARED_WAITS[column]})" if place == "shared" else ""
                board = f"{statistics.mean(paced.board_gaps):.0f} s, max {max(paced.board_gaps):.0f}"
                print(
                    f"{place:9} {think} s    {paced.deals:<6} {paced.seconds / paced.deals:<9.1f} "
                    f"{paced.seconds / free.seconds:.3f} ({TARGETS[place][column]:.2f})    {wait:13} "
                    f"{board:13} {paced.calls / paced.deals:<13.1f} {paced.floods}",
                    flush=True,
                )
                sound &= paced.moves == free.moves and not paced.floods
    return sound


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--think", nargs="+", type=int, choices=THINKS, default=THINKS)
    parser.add_argument("--matches", type=int, default=3)
    arguments = parser.parse_args()
    if not asyncio.run(main(arguments.hands, arguments.think, arguments.matches)):
        sys.exit("There was a 429, or the paced deals were not the same as the unpaced ones.")
