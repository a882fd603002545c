"""Computer players against each other on duplicate deals: `python -m tests.bench.arena strong normal`.

Each deal is played once with the first player on each side, so the luck of the cards cancels. The figure is
its written points less its opponents' average, for a deal, with a 95% interval. Search is seeded, so the
result does not depend on the machine or its load.
"""

import argparse
import hashlib
import json
import random
import statistics
import sys
import time
from importlib.metadata import version
from pathlib import Path

from bot.computer import Level, choose
from bot.computer.levels import prepare
from bot.rules import PACK, Deal, Layout, Mode, Options, Standing, seat_view
from tests.bench.arena_styles import STYLES

PLAYERS = (*Level, *STYLES)
TARGETS = {"strong against normal, pairs": 18, "normal against random, pairs": 40}
_ROOT = Path(__file__).parents[2]
_SOURCES = ("bot/computer/**/*.py", "bot/computer/**/*.npz", "bot/rules/**/*.py", "tests/bench/arena*.py")


class Player:
    """Keeps the processor time of each decision."""

    def __init__(self, name):
        self.name, self.seconds = name, []

    def __call__(self, view, seed):
        start = time.process_time()
        move = STYLES[self.name](view, seed) if self.name in STYLES else choose(view, self.name, seed=seed)
        self.seconds.append(time.process_time() - start)
        return move


def dealt(options, lot, dealer, standing=None):
    return Deal.start(options, dealer, Layout.from_pack(lot.sample(PACK, 32), options.mode, dealer), standing)


def play_deal(deal, players, seed):
    while deal.result is None:
        seat = deal.waiting[0]
        legal = deal.legal_moves(seat)
        move_seed = 64 * seed + len(deal.moves)
        deal = deal.apply(legal[0] if len(legal) == 1 else players[seat](seat_view(deal, seat), move_seed))
    return deal


def seatings(mode, hero, rival, partner=None):
    """The hero's side and who sits where, for each way round the table."""
    seats = range(mode.seats)
    for place in seats if partner else range(mode.sides):
        side = mode.side_of(place)
        ours = [hero if seat == place else partner or hero for seat in seats]
        yield side, [ours[seat] if mode.side_of(seat) == side else rival for seat in seats]


def deal_margin(options, number, tables):
    deal = dealt(options, random.Random(number), number % options.mode.seats)
    margins = []
    for side, players in tables:
        written = play_deal(deal, players, number).result.written
        margins.append(written[side] - (sum(written) - written[side]) / (len(written) - 1))
    return statistics.mean(margins)


def match_share(options, number, tables):
    """The percentage of whole matches won, each dealt the same cards."""
    wins = []
    for side, players in tables:
        lot, standing, dealer = random.Random(number), Standing.opening(options.mode), number
        while standing.winner(options.target) is None:
            deal = dealt(options, lot, dealer % options.mode.seats, standing)
            standing, dealer = play_deal(deal, players, dealer).result.standing, dealer + 1
        wins.append(100 * (standing.winner(options.target) == side))
    return statistics.mean(wins)


def interval(values):
    """The mean, and half the width of its 95% interval."""
    return statistics.mean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5


def code_digest():
    """Of all that a result depends on: the players, their weights, the rules, the arena and the compiler."""
    digest = hashlib.sha256(f"{sys.version_info[:2]} {version('numba')} {version('numpy')}".encode())
    for path in sorted(path for pattern in _SOURCES for path in _ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def logged_results(log, title, code):
    """A line from other code, or one that names no code, is passed over."""
    lines = log.read_text().splitlines() if log and log.exists() else []
    entries = map(json.loads, lines)
    return {number: value for name, number, value, *made_by in entries if (name, made_by) == (title, [code])}


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hero", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--partner", choices=PLAYERS, help="the hero's partner, if not another like it")
    parser.add_argument("--mode", type=Mode, default=Mode.PAIRS)
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as in a record's options")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first deal's number, to split a run")
    parser.add_argument("--matches", action="store_true", help="play whole matches, and count wins")
    parser.add_argument("--log", type=Path, help="keeps each result, so that a run resumes and parts add up")
    parser.add_argument("--target", type=float, help=f"exit with 1 below this figure; by default {TARGETS}")
    return parser.parse_args()


def main():
    args, code = _arguments(), code_digest()
    options = Options.from_json({**args.rules, "mode": args.mode})
    if args.hero == Level.STRONG:
        prepare()
    hero = Player(args.hero)
    tables = list(seatings(args.mode, hero, Player(args.rival), args.partner and Player(args.partner)))
    title = (
        f"{args.hero}{f' beside {args.partner}' if args.partner else ''} against {args.rival}, {args.mode}"
    )
    title += f" {json.dumps(args.rules)}" * bool(args.rules) + ", matches" * args.matches
    results = logged_results(args.log, title, code)
    numbers = range(args.first, args.first + args.deals)
    for number in numbers:
        if number not in results:
            results[number] = (match_share if args.matches else deal_margin)(options, number, tables)
            if args.log:
                with args.log.open("a") as log:
                    print(json.dumps([title, number, results[number], code]), file=log)
    mean, half = interval([results[number] for number in numbers])
    unit = "% won" if args.matches else " points a deal"
    print(f"{title}: {mean:.1f} ± {half:.1f}{unit} over {len(numbers)}, each played {len(tables)} ways")
    if hero.seconds:
        print(f"  a decision: {statistics.mean(hero.seconds):.3f} s, at most {max(hero.seconds):.3f} s")
    target = TARGETS.get(title) if args.target is None else args.target
    if target is not None and mean < target:
        sys.exit(f"The target of {target:g}{unit} is missed.")


if __name__ == "__main__":
    main()
