"""How a match feels at Telegram's limits: `python -m tests.bench.pace`. A missed target exits non-zero.

Four scripted people play matches to 1001 on the simulated clock, with the default settings. The sandbox
enforces the limits and takes 0.3 s a call. Each person acts only once their own panel asks, after a thinking
time from a gamma distribution of shape 2, and lines of chatter come at random. A first match, which is not
counted, lets the bot learn how panels are counted.

Pace is the deals' length over that of the same deals with the same thoughts and no limits, where calls are
instant and each question costs the one call of 0.3 s that shows it.
"""

import argparse
import asyncio
import statistics
import sys
from dataclasses import dataclass, field
from datetime import timedelta

from bot.match.timing import DEAL_PAUSE
from bot.rules import PRIVATE_PHASES
from bot.rules.deal import phase_of
from bot.sandbox import Limits
from tests.support.company import IN_SIGHT, Company, move_times
from tests.support.leaks import find_leaks
from tests.support.postgres import own_postgres
from tests.support.world import UNLIMITED, open_world

CALL_SECONDS = 0.3
REPORTED_SEEDS_FROM = 1000
"""Constants are tuned on seeds below this."""
THINKS = (2, 4, 6)
TARGETS = {"shared": (1.75, 1.2, 1.1), "separate": (1.1, 1.05, 1.05), "private": (1.1, 1.05, 1.05)}
BOARD_LAG, FIRST_CARDS = 5, 7
# Lines a minute, whether the bot is an admin, the thinking time, and the least share of turns in sight.
REACH = [
    *((0, False, think, 0.97) for think in (2, 4, 8)),
    (0, True, 4, 0.97),
    *((6, True, think, 0.98) for think in (2, 4, 8)),
    (6, False, 4, 0.80),
    (6, False, 8, 0.75),
]
_PACED_METHODS = ("send", "edit", "pin", "unpin")


@dataclass
class Tally:
    seconds: float = 0
    deals: int = 0
    calls: int = 0
    floods: int = 0
    first_cards: float = 0
    waits: list = field(default_factory=list)
    board_gaps: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    turns: list = field(default_factory=list)
    faults: list = field(default_factory=list)


async def measure(postgres, place, think, matches, first_seed=REPORTED_SEEDS_FROM, **habits):
    settings = {"limits": Limits(ephemeral="separate" if place == "separate" else "shared")}
    settings["latency"] = CALL_SECONDS
    if place == "unlimited":
        settings, habits = (
            {"limits": Limits.off(), "group_calls_per_minute": UNLIMITED},
            {"delay": CALL_SECONDS},
        )
    tally = Tally()
    async with open_world(postgres.create_database(), **settings) as world:
        if place in ("shared", "separate"):
            await (await Company.sit_down(world, -1, think, target=301)).play()
            await world.advance(90)
            tally.floods = sum(call.status == 429 for call in world.sandbox.calls)
        for seed in range(first_seed, first_seed + matches):
            world.sandbox.calls.clear()
            company = await Company.sit_down(world, seed, think, in_private=place == "private", **habits)
            await company.play()
            record = await company.record()
            _count(company, record, world.sandbox.calls, tally)
            _check(company, record, world.sandbox.calls, tally)
            await world.advance(90)
    return tally


def _count(company, record, calls, tally):
    """Pace leaves out the first deal, which begins with a rested budget."""
    times = move_times(record)
    begin, end = times[0][-1], times[-1][-1]
    tally.seconds += (end - begin).total_seconds()
    tally.deals += len(times) - 1
    tally.moves += [sorted(deal.moves, key=str) for deal in record.deals]
    tally.turns += company.turns
    tally.first_cards = max(tally.first_cards, *company.first_cards.values())
    tally.calls += sum(call.method.startswith(_PACED_METHODS) and begin < call.time <= end for call in calls)
    latency = timedelta(seconds=company.world.sandbox.behaviour.latency_seconds)
    boards = [time for time, text in company.public if text.startswith("Deal")]
    shown_at = {(turn.seat, turn.taps_at): turn.shown_at for turn in company.turns}
    for deal, made, before in zip(record.deals[1:], times[1:], times, strict=False):
        asked_at = before[-1] + timedelta(seconds=DEAL_PAUSE)
        for move, at in zip(deal.moves, made, strict=True):
            if phase_of(move) not in PRIVATE_PHASES:
                if (move.seat, at) in shown_at:
                    tally.waits.append((shown_at[move.seat, at] - asked_at).total_seconds())
                # A call that was already on its way cannot show the move.
                drawn = next(time for time in boards if time >= at + latency)
                tally.board_gaps.append((drawn - at).total_seconds())
            asked_at = at


def _check(company, record, calls, tally):
    seat_of = {script.person.id: number for number, script in enumerate(company.scripts)}
    first_bidder, first_cards = record.deals[0].moves[0].seat, company.first_cards
    found = {
        "a 429 after the first match": any(call.status == 429 for call in calls),
        "a card that someone was never shown": company.unseen_cards(record),
        "a leak": find_leaks([call for call in calls if call.audience != "tapper"], record, seat_of),
        "the first bidder's cards not first": first_cards[first_bidder] > min(first_cards.values()),
        "late first cards": max(first_cards.values()) > FIRST_CARDS,
    }
    tally.faults += [fault for fault, is_so in found.items() if is_so]


def _redraw_seconds(tally):
    return [(turn.redrawn_at - turn.taps_at).total_seconds() for turn in tally.turns if turn.redrawn_at]


async def report_pace(postgres, places, thinks, **how):
    print(
        "hands     think  deals  s a deal  ratio (target)  95% of waits  board lag    "
        "calls a deal  first cards  429s"
    )
    for think in thinks:
        free = await measure(postgres, "unlimited", think, **how)
        for place in places:
            paced = await measure(postgres, place, think, **how)
            ratio, target = paced.seconds / free.seconds, TARGETS[place][THINKS.index(think)]
            lag = max(paced.board_gaps)
            board = (
                "not live" if place == "shared" else f"{statistics.mean(paced.board_gaps):.1f}, max {lag:.1f}"
            )
            print(
                f"{place:9} {think} s    {paced.deals:<6} {paced.seconds / paced.deals:<9.1f} "
                f"{ratio:.3f} ({target:.2f})    {statistics.quantiles(paced.waits, n=20)[-1]:<13.1f} "
                f"{board:12} {paced.calls / paced.deals:<13.1f} {paced.first_cards:<12.1f} {paced.floods}",
                flush=True,
            )
            missed = {
                "slow deals": ratio > target,
                "a board that lags": place != "shared" and lag > BOARD_LAG,
                "other moves than with no limits": paced.moves != free.moves,
                "more than one refusal to learn": paced.floods > 1,
            }
            for fault in [*paced.faults, *(fault for fault, is_so in missed.items() if is_so)]:
                yield f"{place}, {think} s: {fault}"


async def report_reach(postgres, thinks, **how):
    print("lines a minute  bot     think  turns  in sight when asked (target)  when tapped  own move shown")
    for lines, admin, think, target in REACH:
        if think in thinks:
            tally = await measure(postgres, "shared", think, lines_a_minute=lines, admin=admin, **how)
            asked = statistics.mean(turn.under_when_shown <= IN_SIGHT for turn in tally.turns)
            tapped = statistics.mean(turn.under_when_tapped <= IN_SIGHT for turn in tally.turns)
            bot = "admin" if admin else "member"
            print(
                f"{lines:<15} {bot:7} {think} s    {len(tally.turns):<6} {f'{asked:.1%} ({target:.0%})':29} "
                f"{tapped:<12.1%} {statistics.median(_redraw_seconds(tally)):.1f} s",
                flush=True,
            )
            for fault in [*tally.faults, *(["hands out of sight"] if asked < target else [])]:
                yield f"{lines} lines, {bot}, {think} s: {fault}"


async def main(places, thinks, matches, first_seed=REPORTED_SEEDS_FROM, reach=True):
    how, faults = {"matches": matches, "first_seed": first_seed}, []
    with own_postgres(durable=False) as postgres:
        if places:
            paced = [think for think in thinks if think in THINKS]
            faults += [fault async for fault in report_pace(postgres, places, paced, **how)]
        if reach:
            faults += [fault async for fault in report_reach(postgres, thinks, **how)]
    for fault in dict.fromkeys(faults):
        print("Missed:", fault)
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--hands", nargs="*", choices=TARGETS, default=list(TARGETS), help="none skips the pace"
    )
    parser.add_argument("--think", nargs="+", type=int, choices=(*THINKS, 8), default=(*THINKS, 8))
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=REPORTED_SEEDS_FROM, help="tune with 0")
    parser.add_argument("--no-reach", dest="reach", action="store_false", help="skips where the hands are")
    given = parser.parse_args()
    sys.exit(not asyncio.run(main(given.hands, given.think, given.matches, given.first_seed, given.reach)))
